import { Dialog } from '../controls/dialog.tsx';
import './help.css';
import { lazy, Suspense, useState } from 'react';
import { GUIDES } from './guides.ts';

const GuidePage = lazy(() => import('./guide-page.tsx'));

function Help({ start, onClose }: { start: keyof typeof GUIDES; onClose: () => void }) {
  const [address, open] = useState<string>(start);
  const current = address in GUIDES ? address : address.split('#')[0];
  return (
    <Dialog title="Help" onClose={onClose}>
      <div className="help">
        <nav aria-label="Guides">
          {Object.entries(GUIDES).map(([guide, label]) => (
            <button key={guide} aria-current={guide === current && 'page'} onClick={() => open(guide)}>
              {label}
            </button>
          ))}
        </nav>
        <Suspense>
          <GuidePage address={address} onOpen={open} />
        </Suspense>
      </div>
    </Dialog>
  );
}

export const GuidesDialog = ({ onClose }: { onClose: () => void }) => (
  <Help start="archivists.md" onClose={onClose} />
);

export const KeysDialog = ({ onClose }: { onClose: () => void }) => (
  <Help start="window.md#keys" onClose={onClose} />
);
