import { CircleHelp, Command, FileText, Folder, Globe, Settings, type LucideIcon } from 'lucide-react';
import { Fragment } from 'react';
import logo from '../../../resources/icon.svg';
import type { Overview } from '../../shared/domain.ts';
import { keyOfCommand } from '../../shared/commands.ts';
import type { Screen } from '../../shared/places.ts';
import { keyLabel } from '../controls/format.ts';
import { IconButton } from '../controls/icon-button.tsx';
import { showDialog } from './dialog-store.ts';
import { Activity } from './activity.tsx';
import { FolderTree, useSubfolders } from './folder-tree.tsx';
import type { GoTo, Place } from './place.ts';
import { SCREENS } from './screens.ts';

interface LinkProps {
  icon: LucideIcon;
  label: string;
  hint?: string;
  count?: number;
  to: Place;
}

export function Sidebar({ place, overview, goTo }: { place: Place; overview?: Overview; goTo: GoTo }) {
  const counts: Partial<Record<Screen, number>> = {
    photos: overview?.photoCount,
    topics: overview?.proposalCount,
  };
  const subfolders = useSubfolders();
  // The queue stays open from one folder to the next.
  const review = place.review === 'queue' ? place.review : undefined;

  const link = ({ icon: Icon, label, hint, count, to }: LinkProps) => (
    <button
      key={`${to.screen}${to.corpusId}`}
      title={hint}
      aria-current={
        place.screen === to.screen &&
        (to.screen !== 'photos' || (place.corpusId === to.corpusId && !place.folder)) &&
        'page'
      }
      onClick={() => goTo(to)}
    >
      <Icon />
      <span className="one-line">{label}</span>
      {Boolean(count) && <span className="count">{count?.toLocaleString('en')}</span>}
    </button>
  );

  return (
    <aside className="sidebar" aria-label="Library">
      <div className="brand">
        <img src={logo} alt="" />
        Tagwright
      </div>
      <nav aria-label="Screens">
        {(Object.keys(SCREENS) as Screen[]).map((screen) =>
          link({ ...SCREENS[screen], count: counts[screen], to: { screen } }),
        )}
      </nav>
      <nav className="corpora" aria-label="Corpora">
        {[
          ...Map.groupBy(
            overview?.corpora.toSorted((a, b) => a.isCollected - b.isCollected) ?? [],
            ({ isCollected }) => isCollected,
          ),
        ].map(([isCollected, corpora]) => (
          <Fragment key={isCollected}>
            <h2>{isCollected ? 'From the web' : 'Corpora'}</h2>
            {corpora.map(({ id, name, source, photoCount }) => (
              <FolderTree
                key={id}
                path={source ?? name}
                subfolders={subfolders}
                current={place.screen === 'photos' && place.corpusId === id ? place.folder : undefined}
                onChoose={(folder) => goTo({ screen: 'photos', corpusId: id, folder, review })}
              >
                {link({
                  icon: isCollected ? Globe : source?.endsWith('.jsonl') ? FileText : Folder,
                  label: name,
                  hint: source ?? name,
                  count: photoCount,
                  to: { screen: 'photos', corpusId: id, review: isCollected ? undefined : review },
                })}
              </FolderTree>
            ))}
          </Fragment>
        ))}
      </nav>
      <Activity />
      <nav className="tools" aria-label="Tools">
        <button title={keyLabel(keyOfCommand('palette'))} onClick={() => showDialog('palette')}>
          <Command /> <span className="one-line">Commands</span>
        </button>
        <IconButton icon={CircleHelp} label="Help (F1)" onClick={() => showDialog('guides')} />
        <IconButton icon={Settings} label="Settings" onClick={() => showDialog('settings')} />
      </nav>
    </aside>
  );
}
