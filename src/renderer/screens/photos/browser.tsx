import { useQuery } from '@tanstack/react-query';
import { CheckCheck, SearchX } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { Found, PhotoFilter } from '../../../shared/photo-filter.ts';
import { plural } from '../../../shared/plural.ts';
import { EmptyState } from '../../controls/empty-state.tsx';
import { useKeys } from '../../controls/use-keys.ts';
import { useRested } from '../../controls/use-rested.ts';
import { answerQuery, keptQuery, useSteadyAnswer } from '../../engine/answers.ts';
import { FilterBar } from './filter-bar.tsx';
import { Grid } from './grid.tsx';
import { Inspector } from './inspector.tsx';
import { Loupe } from './loupe.tsx';
import { PhotoCells } from './photo-cells.tsx';
import { useSelection } from './use-selection.ts';

const TYPING_REST_MS = 30;

function Results({
  found,
  hasTrainingSet,
  onLike,
}: {
  found: Found;
  hasTrainingSet: boolean;
  onLike: (id: number) => void;
}) {
  const ids = useMemo(() => Array.from(found.ids), [found.ids]);
  const selection = useSelection(ids);
  const { cursor, chosen, select } = selection;
  const [hasLoupe, setLoupe] = useState(false);
  const stacks = useMemo(() => new Map(found.stacks.map((stack) => [stack[0]!, stack])), [found.stacks]);
  const photoIds = useMemo(() => [...chosen].flatMap((id) => stacks.get(id) ?? id), [chosen, stacks]);
  const { data: [shown, next] = [] } = useSteadyAnswer(
    'photos',
    hasLoupe ? ids.slice(cursor, cursor + 2) : [],
  );
  // So that the next photo's suggestions are there before the key is pressed.
  const nextId = ids[cursor + 1];
  useQuery({
    ...answerQuery('suggestions', stacks.get(nextId ?? 0) ?? [nextId ?? 0]),
    enabled: nextId !== undefined && hasTrainingSet,
  });
  useKeys({
    l: () => setLoupe(!hasLoupe),
    m: () => onLike(ids[cursor]!),
    'mod+a': selection.selectAll,
    escape: hasLoupe ? undefined : () => select(cursor),
  });
  return (
    <>
      <div className="stage">
        <Grid
          label="Photo grid"
          count={ids.length}
          cursor={cursor}
          onMove={select}
          row={(start, end) => (
            <PhotoCells
              ids={ids.slice(start, end)}
              start={start}
              selection={selection}
              stacks={stacks}
              onOpen={() => setLoupe(true)}
            />
          )}
        />
        {hasLoupe && shown && <Loupe photo={shown} next={next} onClose={() => setLoupe(false)} />}
      </div>
      <Inspector
        photoId={ids[cursor]!}
        photoIds={photoIds}
        hasTrainingSet={hasTrainingSet}
        onLoupe={() => setLoupe(!hasLoupe)}
        onLike={() => onLike(ids[cursor]!)}
        onNext={() => select(cursor + 1)}
      />
    </>
  );
}

/** Review by photo. A search's results hold still while they are worked through. */
export function Browser({ start, hasTrainingSet }: { start: PhotoFilter; hasTrainingSet: boolean }) {
  const [typed, setFilter] = useState(start);
  const filter = { ...typed, text: useRested(typed.text, TYPING_REST_MS) };
  const isSearch = Object.entries(filter).some(([name, value]) => name !== 'corpusId' && value !== undefined);
  const query = (isSearch ? keptQuery : answerQuery)('findPhotos', filter);
  const {
    data: found,
    error,
    isPlaceholderData,
  } = useQuery({ ...query, placeholderData: (earlier) => earlier });
  const [shownKey, setShownKey] = useState('');
  const key = JSON.stringify(filter);
  if (found && !isPlaceholderData && key !== shownKey) setShownKey(key);
  const isSearching = !error && (isPlaceholderData || !found);
  const change = (changes: PhotoFilter) => setFilter((earlier) => ({ ...earlier, ...changes }));

  return (
    <div className="browser" aria-busy={isSearching}>
      <FilterBar filter={typed} onChange={change} />
      {found && found.ids.length > 0 && (
        <Results
          key={shownKey}
          found={found}
          hasTrainingSet={hasTrainingSet}
          onLike={(like) => change({ like })}
        />
      )}
      {found?.ids.length === 0 && (
        <EmptyState
          icon={filter.state === 'bare' ? CheckCheck : SearchX}
          title={
            !isSearch
              ? 'Nothing is here yet'
              : filter.state === 'bare'
                ? 'Every photo here has keywords'
                : 'No photo matches'
          }
        >
          <p>
            {isSearch
              ? 'Try fewer words, or clear a filter.'
              : 'Add a folder of photos, and Tagwright suggests keywords for them.'}
          </p>
        </EmptyState>
      )}
      {error && (
        <EmptyState icon={SearchX} title="The search failed">
          <p>{error.message}</p>
        </EmptyState>
      )}
      <footer className="status-bar">
        <output>
          {isSearching
            ? 'Searching…'
            : found && plural(found.ids.length, filter.isStacked ? 'stack' : 'photo')}
        </output>
        <span className="keys">
          <kbd>L</kbd> loupe <kbd>M</kbd> more like this <kbd>/</kbd> search <kbd>Shift</kbd> select many
        </span>
      </footer>
    </div>
  );
}
