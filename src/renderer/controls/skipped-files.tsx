import { useState } from 'react';
import type { Skipped } from '../../shared/domain.ts';
import { plural } from '../../shared/plural.ts';
import { Dialog } from './dialog.tsx';

/** A link to a list of files, with what happened to each. */
export function FileList({ label, title, files }: { label: string; title: string; files: Skipped[] }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button className="link" onClick={() => setOpen(true)}>
        {label}
      </button>
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <dl className="skipped">
            {files.map(({ file, reason }) => (
              <div key={file + reason}>
                <dt>{file}</dt>
                <dd>{reason}</dd>
              </div>
            ))}
          </dl>
        </Dialog>
      )}
    </>
  );
}

export const SkippedFiles = ({ skipped }: { skipped: Skipped[] }) => (
  <FileList
    label="See what was skipped"
    title={`${plural(skipped.length, 'item')} skipped`}
    files={skipped}
  />
);
