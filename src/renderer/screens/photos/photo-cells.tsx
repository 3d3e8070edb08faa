import { CloudOff, Eye, Layers } from 'lucide-react';
import { fileName } from '../../../shared/file-name.ts';
import { leafOf } from '../../../shared/keyword-path.ts';
import type { WaitingKeyword } from '../../../shared/queue.ts';
import { Thumbnail } from '../../controls/thumbnail.tsx';
import { useAnswer, useSteadyAnswer } from '../../engine/answers.ts';
import type { Match } from './use-search.ts';
import type { Selection } from './use-selection.ts';

interface Props {
  ids: number[];
  /** The index of the first. */
  start: number;
  selection: Selection;
  stacks: Map<number, number[]>;
  /** Of the photos that a search found by what they show. */
  matches: Map<number, Match>;
  onOpen: () => void;
}

/** The sure ones by name, and a count of the others. */
function Waiting({ keywords }: { keywords: WaitingKeyword[] }) {
  const names = (some: WaitingKeyword[]) => some.map(({ keyword }) => leafOf(keyword)).join(', ');
  const sure = keywords.filter((one) => one.sure);
  const others = keywords.length - sure.length;
  return (
    <span
      className="one-line waiting"
      title={keywords.length > 0 ? `Waiting: ${names(keywords)}` : undefined}
    >
      {sure.length > 0 && <b>+ {names(sure)} </b>}
      {others > 0 && `${others} possible`}
    </span>
  );
}

/** One row of the grid. Only its own photos are asked for. */
export function PhotoCells({ ids, start, selection, stacks, matches, onOpen }: Props) {
  const { data: photos } = useSteadyAnswer('photos', ids);
  const { data: waiting } = useAnswer('waitingOn', ids);
  return ids.map((id, i) => {
    const photo = photos?.find((one) => one.id === id);
    const stack = stacks.get(id);
    return (
      <button
        key={id}
        className={`photo-cell ${matches.get(id) ?? ''}`}
        aria-pressed={selection.chosen.has(id)}
        aria-label={photo ? undefined : 'Loading'}
        tabIndex={-1}
        onClick={(event) =>
          selection.select(start + i, { extend: event.shiftKey, toggle: event.ctrlKey || event.metaKey })
        }
        onDoubleClick={onOpen}
      >
        {photo ? <Thumbnail photo={photo} /> : <span className="thumbnail" />}
        {photo && (
          <span className={`one-line ${photo.keywords.length > 0 ? '' : 'muted'}`}>
            {photo.keywords.map(leafOf).join(', ') || fileName(photo.file)}
          </span>
        )}
        {photo && <Waiting keywords={waiting?.[i] ?? []} />}
        <span className="marks">
          {matches.has(id) && (
            <span title="Found by what it shows, not by its texts">
              <Eye /> {matches.get(id) === 'weak' ? 'Weak match' : 'Shows it'}
            </span>
          )}
          {stack && (
            <span title="A burst, or duplicates">
              <Layers /> {stack.length}
            </span>
          )}
          {photo?.offline && (
            <span>
              <CloudOff /> Offline
            </span>
          )}
        </span>
      </button>
    );
  });
}
