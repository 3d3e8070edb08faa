import { wordsOf } from '../../../shared/topics.ts';
import { Vocabulary } from '../../annotation/vocabulary.ts';
import { standingsOf, type Taught, type Standing, type TopicToRelate } from '../../discovery/standing.ts';
import type { FoundTopic } from '../../discovery/discover.ts';
import { NEARLY_ALL } from '../../discovery/topic-keywords.ts';
import { findKeyword, listKeywords } from '../../library/keywords.ts';
import type { Library } from '../../library/library.ts';
import { photoCountsByKeyword, photoIdsWith, keywordCountsAmong } from '../../library/photo-keywords.ts';
import { getPhotos } from '../../library/photos.ts';
import { approvedTopics } from '../../library/topics.ts';
import { largest } from '../../maths/largest.ts';
import { dot, meanVector, scaleToLength } from '../../maths/rows.ts';
import type { Space } from '../../spaces/space.ts';
import { storedVector } from '../pictures.ts';
import { storedMean } from './topic-means.ts';

const PHOTOS_FOR_A_MEAN = 200;

function meanOf(library: Library, photoIds: number[], space: Space): Float32Array {
  const photos = getPhotos(library, photoIds.slice(0, PHOTOS_FOR_A_MEAN));
  return scaleToLength(
    meanVector(photos.flatMap(({ contentId }) => storedVector(library, contentId, space) ?? [])),
  );
}

function taughtIn(library: Library, space: Space): Taught {
  const keywords = listKeywords(library);
  return {
    vocabulary: new Vocabulary(keywords),
    paths: new Map(keywords.map(({ id, path }) => [id, path])),
    keywordIds: new Set(photoCountsByKeyword(library).keys()),
    approved: approvedTopics(library).flatMap((topic) => {
      const keywordId = findKeyword(library, topic.name!);
      const mean = storedMean(library, topic.id, space);
      return keywordId && mean ? { keywordId, mean, words: wordsOf(topic) } : [];
    }),
  };
}

/** How a run's topics, whose photos are given by id, stand to the training set. It only reads. */
export function relateTopics(
  library: Library,
  found: FoundTopic[],
  space: Space,
  askedId: number | null,
): Standing[] {
  const taught = taughtIn(library, space);
  const topics = found.map((topic): TopicToRelate => {
    const {
      names: [name],
      photos,
    } = topic;
    const keywordId = name === undefined ? undefined : findKeyword(library, name);
    const hasNamesake = keywordId !== undefined && taught.keywordIds.has(keywordId);
    return {
      ...topic,
      photoCount: photos.length,
      words: wordsOf(topic),
      mean: meanOf(library, photos, space),
      held: keywordCountsAmong(library, photos)
        .flatMap(({ id, count }) => (count >= NEARLY_ALL * photos.length ? id : []))
        .sort((a, b) => a - b),
      namesake: hasNamesake
        ? { keywordId, mean: meanOf(library, photoIdsWith(library, keywordId), space) }
        : undefined,
    };
  });
  return standingsOf(topics, taught, space.likeness, askedId);
}

/**
 * The photos that have an ambiguous keyword but are not in the corpus go, each, to the sense that it looks most like,
 * so that the senses replace the keyword everywhere. Adds them to `found`, and returns them.
 */
export function withEarlierExamples(
  library: Library,
  found: FoundTopic[],
  standings: Standing[],
  space: Space,
): number[] {
  const inCorpus = new Set(found.flatMap(({ photos }) => photos));
  const splits = Map.groupBy(found, (_, i) =>
    standings[i]!.relation === 'split' ? standings[i]!.targetId : null,
  );
  return [...splits].flatMap(([keywordId, senses]) => {
    const means = senses.map(({ photos }) => meanOf(library, photos, space));
    const outside =
      keywordId === null ? [] : photoIdsWith(library, keywordId).filter((id) => !inCorpus.has(id));
    return getPhotos(library, outside).flatMap(({ id, contentId }) => {
      const vector = storedVector(library, contentId, space);
      const [best] = largest(
        vector ? means.map((mean) => dot(mean, vector)) : [],
        1,
        space.likeness.joinsSense,
      );
      if (best === undefined) return [];
      inCorpus.add(id);
      senses[best]!.photos.push(id);
      return [id];
    });
  });
}
