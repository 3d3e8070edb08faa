import { topicLabel, type TopicState, type TopicWithPhotos } from '../../../shared/domain.ts';
import { plural } from '../../../shared/plural.ts';
import { keywordLabel } from '../../controls/format.ts';
import { Thumbnail } from '../../controls/thumbnail.tsx';

export const STATE_LABELS: Record<TopicState, string> = {
  proposed: 'Proposed',
  approved: 'Approved',
  rejected: 'Rejected',
  replaced: 'Replaced',
};

export const inQueueOrder = (topics: TopicWithPhotos[]): TopicWithPhotos[] =>
  Object.keys(STATE_LABELS).flatMap((state) => topics.filter((topic) => topic.state === state));

function keepInView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

interface Props {
  topics: TopicWithPhotos[];
  selectedId: number;
  onSelect: (id: number) => void;
}

export function TopicQueue({ topics, selectedId, onSelect }: Props) {
  return (
    <nav className="topic-queue" aria-label="Topics">
      {[...Map.groupBy(topics, ({ state }) => state)].map(([state, group]) => (
        <section key={state} aria-label={STATE_LABELS[state]}>
          <h2>
            {STATE_LABELS[state]} <span className="count">{group.length}</span>
          </h2>
          {group.map((topic) => (
            <button
              key={topic.id}
              ref={topic.id === selectedId ? keepInView : undefined}
              aria-current={topic.id === selectedId}
              onClick={() => onSelect(topic.id)}
            >
              <span className="cover" aria-hidden>
                {topic.photos.map((photo) => (
                  <Thumbnail key={photo.id} photo={photo} />
                ))}
              </span>
              <strong className="one-line">{keywordLabel(topicLabel(topic))}</strong>
              <small className="one-line">
                {plural(topic.photoCount, 'photo')} · {topic.corpus}
              </small>
            </button>
          ))}
        </section>
      ))}
    </nav>
  );
}
