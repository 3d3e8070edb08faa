import { ancestorsOf } from '../../../shared/plots/groups.ts';
import { plural } from '../../../shared/plural.ts';
import { isOpen, topicLabel, type RunDetail, type TopicTree } from '../../../shared/topics.ts';
import { Dialog } from '../../controls/dialog.tsx';
import { decideInTurn } from '../../engine/requests.ts';
import { TopicCard } from './topic-card.tsx';

export function PickTopic({
  run,
  title,
  topics,
  onPick,
  onClose,
}: {
  run: RunDetail;
  title: string;
  topics: TopicTree[];
  onPick: (id: number) => void;
  onClose: () => void;
}) {
  const parentsOf = (id: number) => ancestorsOf(run, id).map(topicLabel).join(' › ');
  return (
    <Dialog title={title} onClose={onClose}>
      {topics.length === 0 && <p className="muted">This corpus has no other open topic.</p>}
      <div className="topic-choices">
        {topics.map((topic) => (
          <TopicCard
            key={topic.id}
            photos={topic.photos}
            name={topicLabel(topic)}
            detail={`${plural(topic.photoCount, 'photo')}${topic.parentId === null ? '' : ` · in ${parentsOf(topic.id)}`}`}
            onClick={() => {
              onPick(topic.id);
              onClose();
            }}
          />
        ))}
      </div>
    </Dialog>
  );
}

/** Whatever is under an approved or a rejected topic is settled with it. */
const takingPhotos = (topics: TopicTree[]): TopicTree[] =>
  topics
    .filter((topic) => isOpen(topic) && topic.state !== 'rejected')
    .flatMap((topic) => [topic, ...takingPhotos(topic.children)]);

/** `from` is the topic that has all the photos already. */
export function MoveTo({
  run,
  photoIds,
  from,
  onClose,
}: {
  run: RunDetail;
  photoIds: number[];
  from?: number;
  onClose: () => void;
}) {
  return (
    <PickTopic
      run={run}
      title="Move to"
      topics={takingPhotos(run.topics).filter(({ id }) => id !== from)}
      onPick={(topicId) =>
        decideInTurn('Moving the photos', 'movePhotos', { runId: run.id, topicId, photoIds })
      }
      onClose={onClose}
    />
  );
}
