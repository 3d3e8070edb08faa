import { FolderInput } from 'lucide-react';
import { useEffect, useState } from 'react';
import { importDropped } from '../engine/requests.ts';

/** The whole window takes dropped folders and files. */
export function DropZone() {
  const [isOver, setOver] = useState(false);

  useEffect(() => {
    const listening = new AbortController();
    const on = (type: 'dragover' | 'dragleave' | 'drop', listener: (event: DragEvent) => void) =>
      window.addEventListener(type, listener, { signal: listening.signal });
    on('dragover', (event) => {
      event.preventDefault();
      const isOverSearch = event.target instanceof Element && event.target.closest('search');
      setOver(!isOverSearch && (event.dataTransfer?.types.includes('Files') ?? false));
    });
    on('dragleave', (event) => event.relatedTarget === null && setOver(false));
    on('drop', (event) => {
      const isTaken = event.defaultPrevented;
      event.preventDefault();
      setOver(false);
      if (!isTaken && event.dataTransfer?.files.length) importDropped([...event.dataTransfer.files]);
    });
    return () => listening.abort();
  }, []);

  return (
    isOver && (
      <div className="drop-zone">
        <FolderInput />
        <strong>Drop to add to your library</strong>
        <span>
          Folders, pictures, saved pages, a .jsonl corpus, or a folder together with its catalogue table
        </span>
      </div>
    )
  );
}
