import { plural } from '../../../shared/plural.ts';
import { topicLabel, type TopicTree } from '../../../shared/topics.ts';
import { Dialog } from '../../controls/dialog.tsx';
import { TopicCard } from './topic-card.tsx';

export function PickTopic({
  title,
  topics,
  onPick,
  onClose,
}: {
  title: string;
  topics: TopicTree[];
  onPick: (id: number) => void;
  onClose: () => void;
}) {
  return (
    <Dialog title={title} onClose={onClose}>
      {topics.length === 0 && <p className="muted">This corpus has no other open topic.</p>}
      <div className="topic-choices">
        {topics.map((topic) => (
          <TopicCard
            key={topic.id}
            photos={topic.photos}
            name={topicLabel(topic)}
            detail={`${plural(topic.photoCount, 'photo')}${topic.parentId === null ? '' : ' · sub-topic'}`}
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
