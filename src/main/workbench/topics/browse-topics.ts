import { plainPhoto } from '../../../shared/domain.ts';
import {
  type Passage,
  type Run,
  type RunDetail,
  type TopicNote,
  type TopicTree,
} from '../../../shared/topics.ts';
import { Vocabulary } from '../../annotation/vocabulary.ts';
import { textsOfPhoto } from '../../library/corpora.ts';
import type { Library } from '../../library/library.ts';
import { getRun, listRuns, photosOfRun } from '../../library/runs.ts';
import {
  getTopic,
  listTopics,
  notesOfTopic,
  photosOfTopic,
  topicsOfRun,
  type StoredTopic,
} from '../../library/topics.ts';
import { proseOf } from '../../annotation/index/text-index.ts';
import { sentencesOf } from '../../text/sentences.ts';
import type { Workbench } from '../workbench.ts';
import { byHeat } from './topic-heat.ts';

const PASSAGES_SHOWN = 5;
const LONGEST_PASSAGE = 400;
const LEAD_IN = 30;

function trees(library: Library, topics: StoredTopic[], photoLimit?: number): TopicTree[] {
  const byParent = Map.groupBy(topics, ({ parentId }) => parentId);
  const under = (id: number | null): TopicTree[] =>
    (byParent.get(id) ?? []).map((topic) => ({
      ...topic,
      photos: photosOfTopic(library, topic.id, photoLimit).map(plainPhoto),
      children: under(topic.id),
    }));
  return under(null);
}

/** `photoLimit` keeps each topic's most typical photos only. */
export const topicQueue = ({ library }: Workbench, photoLimit?: number): TopicTree[] =>
  library.read(() => byHeat(library, trees(library, listTopics(library), photoLimit)));

export const runs = ({ library }: Workbench): Run[] => listRuns(library);

export const topicNotes = ({ library }: Workbench, id: number): TopicNote[] => notesOfTopic(library, id);

/** An approved topic shares its photos with the senses that would replace it. Each is shown in the newer, unless that was rejected. */
function withoutOverlap(topics: TopicTree[]): TopicTree[] {
  const rank = ({ id, state }: TopicTree) => (state === 'rejected' ? -id : id);
  const owners = new Map(
    topics
      .toSorted((a, b) => rank(a) - rank(b))
      .flatMap(({ id, photos }) => photos.map((photo) => [photo.id, id])),
  );
  const narrow = (topic: TopicTree, topId: number): TopicTree[] => {
    const photos = topic.photos.filter(({ id }) => owners.get(id) === topId);
    // The sub-topics of one that was split have become its siblings.
    const children = topic.children.flatMap((child) =>
      child.state === 'replaced' ? [] : narrow(child, topId),
    );
    return photos.length > 0 ? [{ ...topic, photos, photoCount: photos.length, children }] : [];
  };
  return topics.flatMap((topic) => narrow(topic, topic.id));
}

/** A run as it stands now, after any edits. */
export function runDetail({ library }: Workbench, id: number): RunDetail {
  return library.read(() => {
    const run = getRun(library, id);
    const topics = withoutOverlap(
      trees(library, topicsOfRun(library, id)).filter(({ state }) => state !== 'replaced'),
    );
    const placed = new Set(topics.flatMap(({ photos }) => photos.map((photo) => photo.id)));
    const leftOut = photosOfRun(library, id).filter((photo) => !placed.has(photo.id));
    return { ...run, topics, leftOut: leftOut.map(plainPhoto) };
  });
}

/** A long sentence starts shortly before the keyword, so that the keyword is in view. */
function excerpt(sentence: string, keyword: string): string {
  const at = sentence.toLowerCase().indexOf(keyword.toLowerCase());
  const start =
    at > 2 * LEAD_IN ? Math.min(at, sentence.indexOf(' ', at - LEAD_IN) + 1 || at - LEAD_IN / 2) : 0;
  return (start > 0 ? '…' : '') + sentence.slice(start, start + LONGEST_PASSAGE);
}

/** The sentences behind a topic's keyword, from its most typical photos. */
export function passagesBehind({ library }: Workbench, topicId: number, keyword: string): Passage[] {
  const { corpusId, name } = getRun(library, getTopic(library, topicId).discoveryId);
  const finder = new Vocabulary([{ id: 0, name: keyword, kind: 'subjects' }]);
  const passages = new Map<string, Passage>();
  for (const photo of photosOfTopic(library, topicId)) {
    for (const appearance of textsOfPhoto(library, photo.id, corpusId ?? undefined)) {
      const sentences = sentencesOf(
        `${proseOf(appearance)}\n${appearance.tags?.replaceAll('\n', ', ') ?? ''}`,
      );
      const having = sentences.filter(
        (sentence) => !passages.has(sentence) && finder.mentions(sentence).size > 0,
      );
      // A heading says less than a sentence does.
      const sentence = having.find(({ length }) => length > keyword.length + 25) ?? having[0];
      const source = appearance.page ?? appearance.title ?? name;
      if (sentence)
        passages.set(sentence, { sentence: excerpt(sentence, keyword), source, photo: plainPhoto(photo) });
    }
    if (passages.size >= PASSAGES_SHOWN) break;
  }
  return [...passages.values()];
}
