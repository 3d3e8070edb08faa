import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { app } from 'electron';
import { APP_ORIGIN } from '../../shared/addresses.ts';
import type { WindowEvent } from '../../shared/contract/contract.ts';
import { logNote, logError } from '../files/log.ts';
import { defaultLibrary } from '../files/user-folders.ts';
import { answerWindow, desktopHandlers } from './ipc.ts';
import { setMenu } from './menu.ts';
import { OpenLibraries } from './open-libraries.ts';
import { registerScheme, serveScheme } from './protocol.ts';
import { replyOf } from './reply.ts';
import { recentLibraries } from './settings.ts';
import { prepareWebEnvironment } from './web-environment.ts';
import { createWindow } from './window.ts';

const { library } = parseArgs({
  args: process.argv,
  options: { library: { type: 'string' } },
  strict: false,
}).values;

async function start(): Promise<void> {
  logNote(`Tagwright ${app.getVersion()} started on ${process.platform} ${process.arch}.`);
  const window = createWindow();
  const send = (event: WindowEvent) => {
    if (event.type === 'libraryOpened') showMenu();
    if (!window.isDestroyed()) window.webContents.send('event', event);
  };
  await prepareWebEnvironment();
  const libraries = new OpenLibraries(
    typeof library === 'string' ? resolve(library) : (recentLibraries()[0] ?? defaultLibrary()),
    send,
  );
  const desktop = desktopHandlers(window, libraries);
  serveScheme(() => libraries.shown);
  answerWindow(window, libraries, desktop);
  function showMenu(): void {
    const openRecent = (index: number) =>
      void replyOf(() => desktop.openLibrary(index)).then(
        (reply) => 'error' in reply && send({ type: 'problem', message: reply.error }),
      );
    setMenu(send, libraries.recent, openRecent);
  }
  showMenu();
  app.setAboutPanelOptions({
    applicationName: 'Tagwright',
    applicationVersion: app.getVersion(),
    iconPath: join(app.getAppPath(), 'resources', 'icon.png'),
  });

  app.on('window-all-closed', () => app.quit());
  app.once('will-quit', (event) => {
    event.preventDefault();
    void libraries.close().finally(() => app.quit());
  });
  await window.loadURL(`${APP_ORIGIN}/index.html`);
}

// The Linux package carries a plain Node for the vision workers.
if (app.isPackaged && process.platform === 'linux')
  process.env.TAGWRIGHT_NODE ||= join(process.resourcesPath, 'node');
process.on('uncaughtExceptionMonitor', (error) => logError('The main process', error));
registerScheme();
void app.whenReady().then(start);
