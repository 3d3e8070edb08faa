import { useState } from 'react';
import type { Skipped } from '../../shared/domain.ts';
import { plural } from '../../shared/plural.ts';
import { Dialog } from './dialog.tsx';

export function SkippedFiles({ skipped }: { skipped: Skipped[] }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button className="link" onClick={() => setOpen(true)}>
        See what was skipped
      </button>
      {isOpen && (
        <Dialog title={`${plural(skipped.length, 'item')} skipped`} onClose={() => setOpen(false)}>
          <dl className="skipped">
            {skipped.map(({ file, reason }) => (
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
