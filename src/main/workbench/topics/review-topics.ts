import {
  topicLabel,
  type Decided,
  type Topic,
  type TopicDetail,
  type TopicWithPhotos,
} from '../../shared/domain.ts';
import { tidyKeyword } from '../../shared/keyword-path.ts';
import { UserError } from '../../shared/user-error.ts';
import { decide } from '../library/decisions.ts';
import type { Library } from '../library/library.ts';
import {
  getTopic,
  graphOfDiscovery,
  listTopics,
  photosOfTopic,
  setTopicName,
  setTopicState,
  topicsOfDiscovery,
} from '../library/topics.ts';
import type { Workbench } from './workbench.ts';

export const withPhotos = (library: Library, topic: Topic, limit?: number): TopicWithPhotos => ({
  ...topic,
  photos: photosOfTopic(library, topic.id, limit),
});

/** `photoLimit` keeps each topic's most typical photos only. */
export function topicQueue({ library }: Workbench, photoLimit?: number): TopicWithPhotos[] {
  return library.read(() => listTopics(library).map((topic) => withPhotos(library, topic, photoLimit)));
}

export function topicDetail({ library }: Workbench, id: number): TopicDetail {
  return library.read(() => {
    const topic = withPhotos(library, getTopic(library, id));
    const siblings = topicsOfDiscovery(library, topic.discoveryId).map((other) =>
      withPhotos(library, other, 4),
    );
    return { topic, graph: graphOfDiscovery(library, topic.discoveryId), siblings };
  });
}

/** A topic that has not entered the training set, and so may still be changed. */
export function openTopic(library: Library, id: number): Topic {
  const topic = getTopic(library, id);
  if (topic.state === 'proposed' || topic.state === 'rejected') return topic;
  throw new UserError(`Topic ${id}, “${topicLabel(topic)}”, is already ${topic.state}.`);
}

export function rejectTopics({ library }: Workbench, ids: number[]): Decided {
  return decide(library, 'reject', () => {
    const topics = [...new Set(ids)].map((id) => openTopic(library, id));
    for (const { id } of topics) setTopicState(library, id, 'rejected');
    return `Rejected ${topics.map((topic) => `“${topicLabel(topic)}”`).join(', ')}`;
  });
}

export function renameTopic({ library }: Workbench, id: number, name: string): Decided {
  return decide(library, 'rename', () => {
    const topic = openTopic(library, id);
    setTopicName(library, id, tidyKeyword(name));
    return `Renamed “${topicLabel(topic)}” to “${tidyKeyword(name)}”`;
  });
}
