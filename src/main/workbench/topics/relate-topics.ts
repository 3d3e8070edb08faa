import { leafOf, LEVEL_SEPARATOR, withoutSense } from '../../../shared/keyword-path.ts';
import type { Relation } from '../../../shared/topics.ts';
import { Vocabulary } from '../../annotation/vocabulary.ts';
import { DESCRIPTOR_KINDS, fromBytes } from '../../descriptors/descriptors.ts';
import { comparable, DESCRIPTORS_OF_SIGHT, type Sight } from '../../descriptors/sight.ts';
import type { FoundTopic } from '../../discovery/discover.ts';
import { NEARLY_ALL } from '../../discovery/topic-keywords.ts';
import { findKeyword, keywordPath, listKeywords } from '../../library/keywords.ts';
import type { Library } from '../../library/library.ts';
import { keywordsOfPhoto, photoCountsByKeyword, photoIdsWith } from '../../library/photo-keywords.ts';
import { getPhotos } from '../../library/photos.ts';
import { meanOfTopic } from '../../library/topic-means.ts';
import { approvedTopics } from '../../library/topics.ts';
import { largest } from '../../maths/largest.ts';
import { dot, meanVector, scaleToLength } from '../../maths/rows.ts';
import { storedVector } from '../pictures.ts';

export interface Standing {
  relation: Relation;
  targetId: number | null;
  name: string | null;
}

/** Cosines of mean vectors. With words in common, less likeness is needed. */
const SAME_LOOKS = 0.92;
const SIMILAR_LOOKS = 0.7;
const SAME_WORDS = 0.3;
const LIKE_A_SENSE = 0.55;
const PHOTOS_FOR_A_MEAN = 200;

function meanOf(library: Library, photoIds: number[], sight: Sight): Float32Array {
  const photos = getPhotos(library, photoIds.slice(0, PHOTOS_FOR_A_MEAN));
  return scaleToLength(
    meanVector(photos.flatMap(({ contentId }) => storedVector(library, contentId, sight) ?? [])),
  );
}

/** "Food|apple" and "Steve Jobs" give "Food|apple (Steve Jobs)". */
export const senseName = (keyword: string, sense: string | null): string | null =>
  sense && `${withoutSense(keyword)} (${sense.replaceAll(LEVEL_SEPARATOR, ' ')})`;

/**
 * Compares a run's topics, whose photos are given by id, with the training set (Wang §4.4). A keyword that nearly
 * all the photos of several topics have or name is ambiguous, if it names an approved topic or is what the whole
 * corpus is about. `ambiguousId` is one that the user asked about.
 */
export function relateTopics(
  library: Library,
  found: FoundTopic[],
  sight: Sight,
  ambiguousId: number | null,
): Standing[] {
  const vocabulary = new Vocabulary(listKeywords(library));
  const taught = photoCountsByKeyword(library);
  const approved = approvedTopics(library).flatMap((topic) => {
    const keywordId = findKeyword(library, topic.name!);
    const means = DESCRIPTORS_OF_SIGHT[sight].flatMap((name) => {
      const bytes = meanOfTopic(library, topic.id, DESCRIPTOR_KINDS[name]);
      return bytes ? [[name, fromBytes(name, bytes)] as const] : [];
    });
    const mean = comparable(sight, Object.fromEntries(means));
    return keywordId && mean
      ? [{ keywordId, mean, words: topic.keywords.map(({ keyword }) => keyword.toLowerCase()) }]
      : [];
  });

  const signs = found.map(({ photos, commonTerms }) => {
    const held = Map.groupBy(
      photos.flatMap((id) => keywordsOfPhoto(library, id).filter(({ state }) => state === 'accepted')),
      (row) => row.keywordId,
    );
    const common = [...held]
      .filter(([, { length }]) => length >= NEARLY_ALL * photos.length)
      .map(([id]) => id);
    // A text's "apple" does not name "apple (fruit)", and is no longer ambiguous on photos that have that sense.
    const settled = common.map((id) => withoutSense(keywordPath(library, id)));
    const named = [...vocabulary.mentions(commonTerms.join('\n')).keys()].filter((id) => {
      const path = keywordPath(library, id);
      return taught.has(id) && path === withoutSense(path) && !settled.includes(path);
    });
    return { held: common, all: new Set([...common, ...named]) };
  });
  const photoCount = (topics: FoundTopic[]) => topics.reduce((sum, { photos }) => sum + photos.length, 0);
  function isAmbiguous(keywordId: number): boolean {
    const senses = found.filter((_, i) => signs[i]!.all.has(keywordId));
    const namesTopic = approved.some((topic) => topic.keywordId === keywordId);
    // A keyword that the whole corpus was given, such as a collection's name, is not thereby ambiguous.
    const isQuery =
      photoCount(senses) >= NEARLY_ALL * photoCount(found) &&
      !signs.every(({ held }) => held.includes(keywordId));
    return senses.length > 1 && (namesTopic || isQuery);
  }

  return found.map((topic, i): Standing => {
    const as = (relation: Relation, targetId: number, name = keywordPath(library, targetId)) => ({
      relation,
      targetId,
      name,
    });
    const senseOf = (keywordId: number) => {
      const other = topic.keywords.find(({ keyword }) => !vocabulary.mentions(keyword).has(keywordId));
      return senseName(keywordPath(library, keywordId), other?.keyword ?? null);
    };
    if (ambiguousId !== null && found.length === 1) return as('more', ambiguousId);
    const ambiguous = ambiguousId ?? [...signs[i]!.all].find(isAmbiguous);
    if (ambiguous !== undefined) {
      const name = senseOf(ambiguous);
      return name === keywordPath(library, ambiguous)
        ? as('more', ambiguous)
        : { ...as('split', ambiguous), name };
    }

    const mean = meanOf(library, topic.photos, sight);
    const words = topic.keywords.map(({ keyword }) => keyword.toLowerCase());
    const likenesses = approved.map((other) => {
      const looks = dot(mean, other.mean);
      const shared = words.filter((word) => other.words.includes(word)).length / (words.length || 1);
      const isWordless = words.length === 0 || other.words.length === 0;
      const isSame =
        signs[i]!.held.includes(other.keywordId) ||
        (isWordless ? looks >= SAME_LOOKS : shared >= SAME_WORDS && looks >= SIMILAR_LOOKS);
      return { ...other, likeness: isSame ? looks + shared : 0 };
    });
    const [closest] = likenesses.sort((a, b) => b.likeness - a.likeness);
    if (closest?.likeness) return as('more', closest.keywordId);

    // Its name may be a keyword already. If that one's photos look otherwise, this is another sense of the word.
    const namesake = topic.name === null ? undefined : findKeyword(library, topic.name);
    if (namesake === undefined || !taught.has(namesake))
      return { relation: 'new', targetId: null, name: topic.name };
    if (dot(mean, meanOf(library, photoIdsWith(library, namesake), sight)) >= SIMILAR_LOOKS)
      return as('more', namesake);
    return { relation: 'new', targetId: null, name: senseOf(namesake) ?? topic.name };
  });
}

/**
 * The photos that have an ambiguous keyword but are not in the corpus go, each, to the sense that it looks most like,
 * so that the senses replace the keyword everywhere. Adds them to `found`, and returns them.
 */
export function withEarlierExamples(
  library: Library,
  found: FoundTopic[],
  standings: Standing[],
  sight: Sight,
): number[] {
  const inCorpus = new Set(found.flatMap(({ photos }) => photos));
  const splits = Map.groupBy(found, (_, i) =>
    standings[i]!.relation === 'split' ? standings[i]!.targetId : null,
  );
  return [...splits].flatMap(([keywordId, senses]) => {
    const means = senses.map(({ photos }) => meanOf(library, photos, sight));
    const outside =
      keywordId === null ? [] : photoIdsWith(library, keywordId).filter((id) => !inCorpus.has(id));
    return getPhotos(library, outside).flatMap(({ id, contentId }) => {
      const vector = storedVector(library, contentId, sight);
      const [best] = largest(vector ? means.map((mean) => dot(mean, vector)) : [], 1, LIKE_A_SENSE);
      if (best === undefined) return [];
      inCorpus.add(id);
      senses[best]!.photos.push(id);
      return [id];
    });
  });
}

/** Pictures that were fetched for a keyword replace nothing: the curator picks the sense that is meant. */
export function asSensesToTeach(found: FoundTopic[], keyword: string): Standing[] {
  const own = new Vocabulary([{ id: 0, name: leafOf(keyword), kind: 'subjects' }]);
  return found.map(({ keywords }) => {
    const word =
      found.length > 1 ? keywords.find((one) => own.mentions(one.keyword).size === 0)?.keyword : undefined;
    return { relation: 'new', targetId: null, name: senseName(keyword, word ?? null) ?? keyword };
  });
}
