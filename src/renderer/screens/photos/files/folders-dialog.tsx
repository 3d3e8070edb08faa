import { CloudOff, Folder, Lock } from 'lucide-react';
import { plural } from '../../../../shared/plural.ts';
import { Dialog } from '../../../controls/dialog.tsx';
import { useAnswer } from '../../../engine/answers.ts';
import { act, decide } from '../../../engine/requests.ts';
import { RemoveFolder } from './remove-folder.tsx';

export function FoldersDialog({ onClose }: { onClose: () => void }) {
  const { data: roots } = useAnswer('roots');
  return (
    <Dialog title="Folders" onClose={onClose}>
      <ul className="roots">
        {roots?.map(({ id, path, photoCount, missingCount, isOffline, isProtected }) => (
          <li key={id}>
            {isOffline ? <CloudOff /> : isProtected ? <Lock /> : <Folder />}
            <div>
              <p>{path}</p>
              <small>
                {plural(photoCount, 'photo')}
                {isOffline
                  ? ' · offline; nothing is lost'
                  : missingCount > 0 && ` · ${missingCount.toLocaleString('en')} missing`}
              </small>
            </div>
            <label>
              <input
                type="checkbox"
                checked={isProtected}
                onChange={() => decide('protectRoot', { id, isProtected: !isProtected })}
              />{' '}
              Never write here
            </label>
            {!isOffline && (
              <button className="button" onClick={() => act('rescanRoot', id)}>
                Rescan
              </button>
            )}
            <button className={isOffline ? 'button primary' : 'button'} onClick={() => act('relinkRoot', id)}>
              Relink…
            </button>
            <RemoveFolder path={path} photoCount={photoCount} />
          </li>
        ))}
      </ul>
      <footer>
        <p className="muted">
          {roots?.length === 0
            ? 'No folder has been added yet.'
            : 'Folders are watched while the window is open.'}
        </p>
        <button className="button" onClick={() => act('choose', 'protectedFolder')}>
          <Lock /> Protect a subfolder…
        </button>
      </footer>
    </Dialog>
  );
}
