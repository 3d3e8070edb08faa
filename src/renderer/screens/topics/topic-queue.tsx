import { plural } from '../../../shared/plural.ts';
import {
  topicLabel,
  withDescendants,
  type RunDetail,
  type TopicState,
  type TopicTree,
} from '../../../shared/topics.ts';
import { photoDropTarget } from './photo-drag.ts';
import { TopicCard } from './topic-card.tsx';

export type Selection = number | 'left out';

export const STATE_LABELS: Record<TopicState, string> = {
  proposed: 'Proposed',
  deferred: 'Deferred',
  approved: 'Approved',
  rejected: 'Rejected',
  replaced: 'Replaced',
};

type Entry = TopicTree & { section: TopicState };

/** By state. Sub-topics show under the selected topic only. */
export function queueOf(topics: TopicTree[], selection: Selection | undefined): Entry[] {
  const ordered = Object.keys(STATE_LABELS).flatMap((state) =>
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
  const more = parentId === null ? corpus : state !== section && state;
  return [plural(photoCount, 'photo'), more].filter(Boolean).join(' · ');
}

export function TopicQueue({
  queue,
  run,
  selection,
  onSelect,
}: {
  queue: Entry[];
  run?: RunDetail;
  selection: Selection;
  onSelect: (selection: Selection) => void;
}) {
  const card = (which: Selection) => ({
    ref: which === selection ? keepInView : undefined,
    'aria-current': which === selection,
    onClick: () => onSelect(which),
  });
  return (
    <nav className="topic-queue" aria-label="Topics">
      <div>
        {[...Map.groupBy(queue, ({ section }) => section)].map(([state, group]) => (
          <section key={state} aria-label={STATE_LABELS[state]}>
            <h2>
              {STATE_LABELS[state]}{' '}
              <span className="count">{group.filter(({ parentId }) => parentId === null).length}</span>
            </h2>
            {group.map((topic) => (
              <TopicCard
                key={topic.id}
                className={topic.parentId === null ? '' : 'sub-topic'}
                photos={topic.photos}
                name={topicLabel(topic)}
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
