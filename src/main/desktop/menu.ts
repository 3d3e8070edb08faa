import { Menu, type MenuItemConstructorOptions } from 'electron';
import { COMMANDS, keyOfCommand, type Command } from '../../shared/commands.ts';
import type { WindowEvent } from '../../shared/contract/contract.ts';

const isMac = process.platform === 'darwin';
const separator = { type: 'separator' } as const;

export function setMenu(
  send: (event: WindowEvent) => void,
  recent: string[],
  openRecent: (index: number) => void,
): void {
  // The page listens for these keys itself, since only it knows whether someone is typing.
  const item = (command: Command): MenuItemConstructorOptions => ({
    label: COMMANDS[command].label,
    accelerator: keyOfCommand(command)?.replace('mod', 'CmdOrCtrl'),
    registerAccelerator: false,
    click: () => send({ type: 'command', command }),
  });
  const items = (...commands: Command[]) => commands.map(item);
  const roles = (...names: MenuItemConstructorOptions['role'][]) => names.map((role) => ({ role }));
  const recentItems = recent.map((folder, index) => ({
    label: folder.replaceAll('&', '&&'),
    click: () => openRecent(index),
  }));

  const template: MenuItemConstructorOptions[] = [
    {
      label: '&File',
      submenu: [
        ...items('addFolder', 'addFolderWithTable', 'addCorpus', 'importVocabulary', 'folders'),
        separator,
        ...items('write', 'export'),
        separator,
        item('openLibrary'),
        { label: 'Recent Libraries', enabled: recent.length > 0, submenu: recentItems },
        ...items('backUp', 'openSample', 'useModel'),
        separator,
        ...(isMac ? roles('close') : [item('settings'), ...roles('quit')]),
      ],
    },
    {
      label: '&Edit',
      submenu: [...items('undo', 'redo'), separator, ...roles('cut', 'copy', 'paste', 'selectAll')],
    },
    {
      label: '&View',
      submenu: [
        item('palette'),
        separator,
        ...items('photos', 'topics', 'explore', 'sources', 'keywords', 'evaluate', 'history'),
        separator,
        ...items('queue', 'reviewByKeyword', 'reviewDoubts'),
        separator,
        ...roles('zoomIn', 'zoomOut', 'resetZoom', 'togglefullscreen'),
      ],
    },
  ];
  const help = [...items('guides', 'keys'), separator, item('showLog')];
  const appMenu = {
    role: 'appMenu',
    submenu: [
      ...roles('about'),
      separator,
      item('settings'),
      separator,
      ...roles('hide', 'hideOthers', 'quit'),
    ],
  } as const;
  Menu.setApplicationMenu(
    Menu.buildFromTemplate(
      isMac
        ? [
            { ...appMenu, submenu: [...appMenu.submenu] },
            ...template,
            { role: 'windowMenu' },
            { role: 'help', submenu: help },
          ]
        : [...template, { role: 'help', submenu: [...help, separator, ...roles('about')] }],
    ),
  );
}
