import { createElement, type ComponentType } from 'react';
import type { DialogName } from '../../shared/places.ts';
import { GuidesDialog, KeysDialog } from '../help/help-dialog.tsx';
import { ExportDialog } from '../screens/photos/files/export-dialog.tsx';
import { FoldersDialog } from '../screens/photos/files/folders-dialog.tsx';
import { TableDialog } from '../screens/photos/files/table-dialog.tsx';
import { WriteDialog } from '../screens/photos/files/write-dialog.tsx';
import { closeDialog, useDialog } from './dialog-store.ts';
import { Palette } from './palette.tsx';
import type { GoTo } from './place.ts';
import { SettingsDialog } from './settings-dialog.tsx';

const DIALOGS: Record<DialogName, ComponentType<{ onClose: () => void; goTo: GoTo }>> = {
  write: WriteDialog,
  export: ExportDialog,
  folders: FoldersDialog,
  settings: SettingsDialog,
  palette: Palette,
  guides: GuidesDialog,
  keys: KeysDialog,
};

export function Dialogs({ goTo }: { goTo: GoTo }) {
  const dialog = useDialog();
  if (typeof dialog === 'object')
    return <TableDialog key={dialog.ticket} table={dialog} onClose={closeDialog} />;
  return dialog && createElement(DIALOGS[dialog], { onClose: closeDialog, goTo });
}
