import { useQuery } from '@tanstack/react-query';
import { CheckCheck, SearchX } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { PhotoFilter } from '../../../shared/photo-filter.ts';
import { plural } from '../../../shared/plural.ts';
import type { Scope } from '../../../shared/queue.ts';
import { EmptyState } from '../../controls/empty-state.tsx';
import { useKeys } from '../../controls/use-keys.ts';
import { answerQuery, useSteadyAnswer } from '../../engine/answers.ts';
import { useOfferForExport } from './files/on-screen.ts';
import { FilterBar } from './filter-bar.tsx';
import { Grid } from './grid.tsx';
import { Inspector } from './inspector.tsx';
import { Loupe } from './loupe.tsx';
import { PhotoCells } from './photo-cells.tsx';
import { PhraseBar } from './phrase-bar.tsx';
import { AcceptDialog } from './review/accept-dialog.tsx';
import { ThumbnailSize } from './thumbnail-size.tsx';
import { type Results, useSearch } from './use-search.ts';
import { useSelection } from './use-selection.ts';

function Photos({
  results: { ids, stacks, matches },
  onLike,
  onAccept,
}: {
  results: Results;
  onLike: (id: number) => void;
  onAccept: (photoIds: number[]) => void;
}) {
  const selection = useSelection(ids);
  const { cursor, chosen, select } = selection;
  const [hasLoupe, setLoupe] = useState(false);
  const photoIds = useMemo(() => [...chosen].flatMap((id) => stacks.get(id) ?? id), [chosen, stacks]);
  useOfferForExport(ids, stacks, photoIds);
  const { data: [shown, next] = [] } = useSteadyAnswer(
    'photos',
    hasLoupe ? ids.slice(cursor, cursor + 2) : [],
  );
  // So that the next photo's suggestions are there before the key is pressed.
  const nextId = ids[cursor + 1];
  useQuery({
    ...answerQuery('suggestions', stacks.get(nextId ?? 0) ?? [nextId ?? 0]),
    enabled: nextId !== undefined,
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
          lines={2}
          onMove={select}
          row={(start, end) => (
            <PhotoCells
              ids={ids.slice(start, end)}
              start={start}
              selection={selection}
              stacks={stacks}
              matches={matches}
              onOpen={() => setLoupe(true)}
            />
          )}
        />
        {hasLoupe && shown && <Loupe photo={shown} next={next} onClose={() => setLoupe(false)} />}
      </div>
      <Inspector
        photoId={ids[cursor]!}
        photoIds={photoIds}
        onAcceptEach={chosen.size > 1 ? () => onAccept(photoIds) : undefined}
        onLoupe={() => setLoupe(!hasLoupe)}
        onLike={() => onLike(ids[cursor]!)}
        onNext={() => select(cursor + 1)}
      />
    </>
  );
}

interface Props {
  scope: Scope;
  start: PhotoFilter;
  hasWordModel: boolean;
  onReviewKeyword: (path: string) => void;
}

/** Review by photo. */
export function Browser({ scope, start, hasWordModel, onReviewKeyword }: Props) {
  const [filter, setFilter] = useState(start);
  const [toAccept, setToAccept] = useState<number[]>();
  const [weakFor, setWeakFor] = useState<string>();
  const withWeak = weakFor === filter.text;
  const { results, key, error, isSearch, isSearching, phrase } = useSearch(
    {
      ...filter,
      corpusId: scope.corpusId,
      folder: filter.folder ?? scope.folder,
      withCollected: filter.keyword ? true : undefined,
    },
    {
      hasWordModel,
      withWeak,
    },
  );
  const change = (changes: PhotoFilter) => setFilter((earlier) => ({ ...earlier, ...changes }));
  const acceptShown = results?.ids.length
    ? () => setToAccept(results.ids.flatMap((id) => results.stacks.get(id) ?? id))
    : undefined;
  useKeys({ 'shift+s': acceptShown });

  return (
    <div className="browser" aria-busy={isSearching || phrase?.isSearching}>
      <FilterBar filter={filter} hasWordModel={hasWordModel} onChange={change}>
        {phrase && filter.text && (
          <PhraseBar
            words={filter.text}
            outcome={phrase}
            withWeak={withWeak}
            onWeak={(isOn) => setWeakFor(isOn ? filter.text : undefined)}
            onKeyword={onReviewKeyword}
          />
        )}
      </FilterBar>
      {results && results.ids.length > 0 && (
        <Photos key={key} results={results} onLike={(like) => change({ like })} onAccept={setToAccept} />
      )}
      {results?.ids.length === 0 && !phrase?.isSearching && (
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
              ? `Try fewer words, or clear a filter.${filter.text && !hasWordModel ? ' Only texts and keywords were searched. With the word model, which Settings turns on, photos are found by what they show.' : ''}`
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
            : results && plural(results.ids.length, filter.isStacked ? 'stack' : 'photo')}
        </output>
        {acceptShown && (
          <button className="link" title="For all that are shown (Shift+S)" onClick={acceptShown}>
            Accept the sure suggestions…
          </button>
        )}
        <span className="keys">
          <kbd>L</kbd> loupe <kbd>M</kbd> more like this <kbd>/</kbd> search <kbd>Shift</kbd> select many
        </span>
        <ThumbnailSize />
      </footer>
      {toAccept && <AcceptDialog of={{ photoIds: toAccept }} onClose={() => setToAccept(undefined)} />}
    </div>
  );
}
