import { join } from 'node:path';
import { app, BrowserWindow, nativeTheme, session } from 'electron';
import { SCHEME } from '../../shared/addresses.ts';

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
}

export function createWindow(): BrowserWindow {
  const window = new BrowserWindow({
    title: 'Tagwright',
    width: 1360,
    height: 860,
    minWidth: 960,
    minHeight: 600,
    autoHideMenuBar: true,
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
  return window;
}
