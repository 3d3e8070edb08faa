import { Pause, Play, RefreshCw, Rss, Search, X } from 'lucide-react';
import type { Corpus } from '../../../shared/domain.ts';
import { plural } from '../../../shared/plural.ts';
import { sourceLabel, type Watch } from '../../../shared/sources.ts';
import { CorpusActions } from '../../controls/corpus-actions.tsx';
import { EmptyState } from '../../controls/empty-state.tsx';
import { timeLabel } from '../../controls/format.ts';
import { IconButton } from '../../controls/icon-button.tsx';
import { SkippedFiles } from '../../controls/skipped-files.tsx';
import { Thumbnail } from '../../controls/thumbnail.tsx';
import { useAnswer } from '../../engine/answers.ts';
import { act, decide } from '../../engine/requests.ts';
import type { GoTo } from '../../shell/place.ts';

const NEWEST_SHOWN = 7;

function WatchRow({ watch }: { watch: Watch }) {
  const { id, kind, isPaused, isChecking, everyHours, check } = watch;
  const label = sourceLabel(watch);
  const Icon = kind === 'address' ? Rss : Search;
  const hasFailed = check && (check.problem !== null || check.skipped.length > 0);
  return (
    <li aria-label={label}>
      <Icon />
      <div>
        <p className="one-line" title={label}>
          {label}
        </p>
        <small>
          {isPaused ? 'Paused' : `Every ${everyHours === 1 ? 'hour' : `${everyHours} hours`}`} ·{' '}
          {isChecking
            ? 'Checking…'
            : check
              ? `${plural(check.added, 'new picture')} on ${timeLabel(check.at)}`
              : 'Not checked yet'}
        </small>
        {hasFailed && !isChecking && (
          <div className="failure">
            <span className="problem">
              {check.problem ?? `${plural(check.skipped.length, 'item')} failed.`}
            </span>
            {check.skipped.length > 0 && <SkippedFiles skipped={check.skipped} />}
            <button className="link" onClick={() => act('checkWatch', id)}>
              Retry
            </button>
          </div>
        )}
      </div>
      {isChecking ? (
        <progress aria-label="Checking" />
      ) : (
        <IconButton icon={RefreshCw} label="Check now" onClick={() => act('checkWatch', id)} />
      )}
      <IconButton
        icon={isPaused ? Play : Pause}
        label={isPaused ? 'Resume' : 'Pause'}
        onClick={() => decide('changeWatch', { id, change: isPaused ? 'resume' : 'pause' })}
      />
      <IconButton
        icon={X}
        label="Stop watching"
        onClick={() => decide('changeWatch', { id, change: 'remove' })}
      />
    </li>
  );
}

function CollectedCorpus({ corpus, watches, goTo }: { corpus: Corpus; watches: Watch[]; goTo: GoTo }) {
  const { id: corpusId, name } = corpus;
  const { data: { ids } = { ids: new Int32Array() } } = useAnswer('findPhotos', { corpusId });
  const { data: newest = [] } = useAnswer('photos', [...ids.subarray(-NEWEST_SHOWN)].reverse());
  return (
    <section aria-label={name}>
      <header>
        <h2 className="one-line">{name}</h2>
        <button className="link" onClick={() => goTo({ screen: 'photos', corpusId })}>
          {plural(ids.length, 'picture')}
        </button>
        <button className="link" onClick={() => goTo({ screen: 'topics', corpusId })}>
          Review topics
        </button>
        <CorpusActions corpus={corpus} />
      </header>
      <div className="picture-row">
        {newest.map((photo) => (
          <Thumbnail key={photo.id} photo={photo} />
        ))}
      </div>
      <ul>
        {watches.map((watch) => (
          <WatchRow key={watch.id} watch={watch} />
        ))}
      </ul>
    </section>
  );
}

/** The watched corpora come before those that were collected once. */
export function CorpusList({ corpora, watches, goTo }: { corpora: Corpus[]; watches: Watch[]; goTo: GoTo }) {
  if (corpora.length === 0) {
    return (
      <EmptyState icon={Rss} title="Nothing is watched yet">
        <p>
          Watch a feed or a search. While Tagwright is open it fetches what is new, and proposes topics with
          the hottest first.
        </p>
        <small>Nothing is learned until you approve it, and your own photos are never sent anywhere.</small>
      </EmptyState>
    );
  }
  const byCorpus = Map.groupBy(watches, ({ corpusId }) => corpusId);
  return corpora
    .toSorted((a, b) => Number(byCorpus.has(b.id)) - Number(byCorpus.has(a.id)))
    .map((corpus) => (
      <CollectedCorpus key={corpus.id} corpus={corpus} watches={byCorpus.get(corpus.id) ?? []} goTo={goTo} />
    ));
}
