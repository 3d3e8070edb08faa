import { Dialog } from '../controls/dialog.tsx';
import './help.css';
import { ArrowLeft } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { GUIDES } from './guides.ts';

const GuidePage = lazy(() => import('./guide-page.tsx'));

function Help({ start, onClose }: { start: keyof typeof GUIDES; onClose: () => void }) {
  const [visited, setVisited] = useState<string[]>([start]);
  const address = visited.at(-1)!;
  const open = (next: string) => setVisited([...visited, next]);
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
          <button
            className="back"
            disabled={visited.length === 1}
            onClick={() => setVisited(visited.slice(0, -1))}
          >
            <ArrowLeft /> Back
          </button>
        </nav>
        <Suspense>
          <GuidePage key={visited.length} address={address} onOpen={open} />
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
