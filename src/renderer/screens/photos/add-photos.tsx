import { FolderPlus } from 'lucide-react';
import { MenuButton } from '../../controls/menu-button.tsx';
import { act } from '../../engine/requests.ts';
import { showDialog } from '../../shell/dialog-store.ts';

const MORE = [
  {
    label: 'Folder with a catalogue table…',
    hint: 'A workbook or CSV file of files or identifiers, and their keywords',
    run: () => act('choose', 'folderWithTable'),
  },
  { label: 'Corpus…', hint: 'A .jsonl file of pictures and their texts', run: () => act('choose', 'corpus') },
  {
    label: 'Folders…',
    hint: 'Rescan, relink, remove, or protect from writing',
    run: () => showDialog('folders'),
  },
  {
    label: 'Export for a catalogue…',
    hint: 'Your own table, a workbook, CSV or JSON Lines',
    run: () => showDialog('export'),
  },
];

export function AddPhotos() {
  return (
    <div className="split-button">
      <button className="button" onClick={() => act('choose', 'folder')}>
        <FolderPlus /> Add folder
      </button>
      <MenuButton label="More ways to add and export" isBare items={MORE} />
    </div>
  );
}
