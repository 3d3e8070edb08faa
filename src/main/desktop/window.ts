import { join } from 'node:path';
import { app, BrowserWindow, nativeTheme, screen, session, type Rectangle } from 'electron';
import { SCHEME } from '../../shared/addresses.ts';
import { logError } from '../files/log.ts';
import { changeSettings, settings } from './settings.ts';

/** The page shows text and pictures from strangers, so it may reach nothing and go nowhere. */
function confine({ webContents }: BrowserWindow): void {
  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, _permission, grant) => grant(false));
  defaultSession.setPermissionCheckHandler(() => false);
  defaultSession.webRequest.onBeforeRequest(({ url }, decide) =>
    decide({ cancel: !url.startsWith(`${SCHEME}:`) }),
  );
  // With any language set, Chromium would download its dictionary.
  defaultSession.setSpellCheckerLanguages([]);
  webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  webContents.on('will-navigate', (event) => event.preventDefault());
  webContents.on('will-attach-webview', (event) => event.preventDefault());
}

/** The display that it was on may be gone. */
function isOnScreen(bounds: Rectangle): boolean {
  const area = screen.getDisplayMatching(bounds).workArea;
  return (
    bounds.x < area.x + area.width &&
    bounds.x + bounds.width > area.x &&
    bounds.y >= area.y &&
    bounds.y < area.y + area.height
  );
}

export function createWindow(): BrowserWindow {
  const { theme, bounds, isMaximised } = settings();
  nativeTheme.themeSource = theme;
  const window = new BrowserWindow({
    title: 'Tagwright',
    width: 1360,
    height: 860,
    ...(bounds && isOnScreen(bounds) && bounds),
    minWidth: 960,
    minHeight: 600,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#141517' : '#ffffff',
    icon: join(app.getAppPath(), 'resources', 'icon.png'),
    webPreferences: {
      preload: join(app.getAppPath(), 'out', 'preload', 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  confine(window);
  if (isMaximised) window.maximize();
  window.on('close', () =>
    changeSettings({ bounds: window.getNormalBounds(), isMaximised: window.isMaximized() }),
  );
  window.webContents.on(
    'console-message',
    ({ level, message }) => level === 'error' && logError('The page', message),
  );
  // A page that has crashed has lost nothing, since every decision is the engine's.
  window.webContents.on(
    'render-process-gone',
    (_event, { reason }) =>
      reason !== 'clean-exit' && reason !== 'launch-failed' && window.webContents.reload(),
  );
  return window;
}
