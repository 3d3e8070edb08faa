import type { ComponentType } from 'react';
import type { Dialog } from '../../shared/contract.ts';
import { useAnswer } from '../engine/answers.ts';
import { ExportDialog } from '../screens/photos/files/export-dialog.tsx';
import { FoldersDialog } from '../screens/photos/files/folders-dialog.tsx';
import { TableDialog } from '../screens/photos/files/table-dialog.tsx';
import { WriteDialog } from '../screens/photos/files/write-dialog.tsx';
import { closeDialog, useDialog } from './dialog-store.ts';
import { Palette } from './palette.tsx';
import type { GoTo } from './place.ts';
import { SettingsDialog } from './settings-dialog.tsx';

const DIALOGS: Record<Dialog, ComponentType<{ onClose: () => void; goTo: GoTo }>> = {
  write: WriteDialog,
  export: ExportDialog,
  folders: FoldersDialog,
  settings: SettingsDialog,
  palette: Palette,
};

export function Dialogs({ goTo }: { goTo: GoTo }) {
  const name = useDialog();
  const { data: table } = useAnswer('pendingTable');
  const Shown = name && DIALOGS[name];
  return table ? <TableDialog table={table} /> : Shown && <Shown onClose={closeDialog} goTo={goTo} />;
}
