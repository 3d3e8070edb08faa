import type { Overview } from '../../shared/domain.ts';
import { fileName } from '../../shared/file-name.ts';
import { plural } from '../../shared/plural.ts';
import { act } from '../engine/requests.ts';
import { showDialog } from './dialog-store.ts';

export function OfflineBanner({ roots }: { roots: Overview['offlineRoots'] }) {
  const [first] = roots;
  if (!first) return null;
  return (
    <div className="banner">
      <strong className="one-line">
        {roots.length > 1 ? `${plural(roots.length, 'folder')} are` : `“${fileName(first.path)}” is`} offline
      </strong>
      <span>Nothing is lost. Plug the drive in, or say where it is now.</span>
      <button
        className="link"
        onClick={() => (roots.length > 1 ? showDialog('folders') : act('relinkRoot', first.id))}
      >
        Relink…
      </button>
    </div>
  );
}
