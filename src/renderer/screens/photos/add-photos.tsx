import { ChevronDown, FolderPlus } from 'lucide-react';
import { useId } from 'react';
import { act } from '../../engine/requests.ts';

export function AddPhotos() {
  const menuId = useId();
  const item = (label: string, hint: string, what: 'folderWithTable' | 'corpus') => (
    <button popoverTarget={menuId} onClick={() => act('choose', what)}>
      {label}
      <small>{hint}</small>
    </button>
  );
  return (
    <div className="split-button">
      <button className="button" onClick={() => act('choose', 'folder')}>
        <FolderPlus /> Add folder
      </button>
      <button className="button" popoverTarget={menuId} aria-label="More ways to add photos">
        <ChevronDown />
      </button>
      <div id={menuId} className="menu" popover="auto">
        {item(
          'Folder with a keyword table…',
          'A CSV file with the columns “file” and “keywords”',
          'folderWithTable',
        )}
        {item('Corpus…', 'A .jsonl file of pictures and their texts', 'corpus')}
      </div>
    </div>
  );
}
