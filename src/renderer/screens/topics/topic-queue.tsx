import type { MouseEvent } from 'react';
import { leafOf } from '../../../shared/keyword-path.ts';
import { plural } from '../../../shared/plural.ts';
import {
  topicLabel,
  withDescendants,
  type RunDetail,
  type TopicState,
  type TopicTree,
  TOPIC_STATES,
} from '../../../shared/topics.ts';
import { photoDropTarget } from './photo-drag.ts';
import { TopicCard } from './topic-card.tsx';

export type Selection = number | 'left out';

type Entry = TopicTree & { section: TopicState };

/** By state. Sub-topics show under the selected topic only. */
export function queueOf(topics: TopicTree[], selection: Selection | undefined): Entry[] {
  const ordered = Object.keys(TOPIC_STATES).flatMap((state) =>
    topics.filter((topic) => topic.state === state),
  );
  return ordered.flatMap((topic) => {
    const family = withDescendants([topic]);
    const isOpened = family.some(({ id }) => id === (selection ?? ordered[0]!.id));
    return (isOpened ? family : [topic]).map((member) => ({ ...member, section: topic.state }));
  });
}

function keepInView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

function detailOf({ photoCount, parentId, state, section, corpus }: Entry): string {
  const more = parentId === null ? corpus : state !== section && state !== 'proposed' && state;
  return [plural(photoCount, 'photo'), more].filter(Boolean).join(' · ');
}

export function TopicQueue({
  queue,
  run,
  selection,
  marked,
  onMark,
  onSelect,
}: {
  queue: Entry[];
  run?: RunDetail;
  selection: Selection;
  /** Those that are to be decided on together. */
  marked: number[];
  onMark: (ids: number[]) => void;
  onSelect: (selection: Selection) => void;
}) {
  const card = (which: Selection) => ({
    ref: which === selection ? keepInView : undefined,
    'aria-current': marked.length > 0 ? marked.includes(which as number) : which === selection,
    onClick: (event: MouseEvent) => {
      const isMarking = event.shiftKey || event.ctrlKey || event.metaKey;
      if (!isMarking || which === 'left out' || selection === 'left out') return onSelect(which);
      const ends = [selection, which].map((id) => queue.findIndex((topic) => topic.id === id));
      const between = queue
        .slice(Math.min(...ends), Math.max(...ends) + 1)
        .filter(({ id, parentId }) => parentId === null || id === which || id === selection);
      onMark(
        event.shiftKey
          ? between.map(({ id }) => id)
          : [...new Set(marked.length > 0 ? marked : [selection]).symmetricDifference(new Set([which]))],
      );
    },
  });
  return (
    <nav className="topic-queue" aria-label="Topics">
      <div>
        {[...Map.groupBy(queue, ({ section }) => section)].map(([state, group]) => (
          <section key={state} aria-label={TOPIC_STATES[state]}>
            <h2>
              {TOPIC_STATES[state]}{' '}
              <span className="count">{group.filter(({ parentId }) => parentId === null).length}</span>
            </h2>
            {group.map((topic) => (
              <TopicCard
                key={topic.id}
                className={topic.parentId === null ? '' : 'sub-topic'}
                photos={topic.photos}
                name={leafOf(topicLabel(topic))}
                detail={detailOf(topic)}
                heat={topic.heat}
                title={topic.heat?.reason}
                {...card(topic.id)}
                {...photoDropTarget(topic.discoveryId, topic.id)}
              />
            ))}
          </section>
        ))}
      </div>
      {run && (
        <footer>
          <small>Ctrl-click or Shift-click to decide on several.</small>
          <TopicCard
            photos={run.leftOut}
            name="Left out"
            detail={`${plural(run.leftOut.length, 'photo')} · ${run.name}`}
            {...card('left out')}
            {...photoDropTarget(run.id, null)}
          />
        </footer>
      )}
    </nav>
  );
}
