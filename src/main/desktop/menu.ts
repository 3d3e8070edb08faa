import { Menu, type MenuItemConstructorOptions } from 'electron';
import type { Screen, WindowEvent } from '../../shared/contract.ts';
import type { DesktopHandlers } from './ipc.ts';
import { replyOf } from './reply.ts';

export function setMenu(desktop: DesktopHandlers, send: (event: WindowEvent) => void): void {
  const action = (label: string, act: () => unknown, accelerator?: string): MenuItemConstructorOptions => ({
    label,
    accelerator,
    click: () =>
      void replyOf(act).then((reply) => 'error' in reply && send({ type: 'problem', message: reply.error })),
  });
  // The page listens for these keys itself, since only it knows whether someone is typing.
  const command = (
    label: string,
    name: Screen | 'undo',
    accelerator: string,
  ): MenuItemConstructorOptions => ({
    ...action(label, () => send({ type: 'command', command: name }), accelerator),
    registerAccelerator: false,
  });
  const separator = { type: 'separator' } as const;

  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(process.platform === 'darwin' ? [{ role: 'appMenu' } as const] : []),
      {
        label: '&File',
        submenu: [
          action('Add Folder…', () => desktop.choose('folder'), 'CmdOrCtrl+O'),
          action(
            'Add Folder with Keyword Table…',
            () => desktop.choose('folderWithTable'),
            'CmdOrCtrl+Shift+O',
          ),
          action('Add Corpus…', () => desktop.choose('corpus')),
          separator,
          action('Try the Sample', () => desktop.openSample(undefined)),
          action('Use Model from Folder…', () => desktop.choose('model')),
          separator,
          { role: 'quit' },
        ],
      },
      {
        label: '&Edit',
        submenu: [
          command('Undo', 'undo', 'CmdOrCtrl+Z'),
          separator,
          { role: 'cut' },
          { role: 'copy' },
          { role: 'paste' },
          { role: 'selectAll' },
        ],
      },
      {
        label: '&View',
        submenu: [
          command('Photos', 'photos', 'CmdOrCtrl+1'),
          command('Topics', 'topics', 'CmdOrCtrl+2'),
          command('Explore', 'explore', 'CmdOrCtrl+3'),
          command('Sources', 'sources', 'CmdOrCtrl+4'),
          command('Keywords', 'keywords', 'CmdOrCtrl+5'),
          command('Evaluate', 'evaluate', 'CmdOrCtrl+6'),
          command('History', 'history', 'CmdOrCtrl+7'),
          separator,
          { role: 'zoomIn' },
          { role: 'zoomOut' },
          { role: 'resetZoom' },
          { role: 'togglefullscreen' },
        ],
      },
    ]),
  );
}
