// Wang §4.4: whether a topic that was found is new, more of a keyword, or one sense of it.
import { withoutSense, leafOf } from '../../shared/keyword-path.ts';
import { type Relation, wordsOf } from '../../shared/topics.ts';
import { Vocabulary } from '../annotation/vocabulary.ts';
import type { Likeness } from '../descriptors/likeness.ts';
import { indexOfLargest } from '../maths/largest.ts';
import { dot } from '../maths/rows.ts';
import type { FoundTopic } from './discover.ts';
import { NEARLY_ALL } from './topic-keywords.ts';

export interface Standing {
  relation: Relation;
  targetId: number | null;
  /** The best first. */
  names: string[];
}

export interface TopicToRelate extends Pick<FoundTopic, 'names' | 'commonPhrases'> {
  photoCount: number;
  /** Its χ² words, the most telling first. */
  words: string[];
  mean: Float32Array;
  /** The keywords that nearly all its photos have. */
  held: number[];
  /** The keyword that has its name and some examples, with their mean. */
  namesake?: { keywordId: number; mean: Float32Array };
}

/** What the library has been taught. */
export interface Taught {
  vocabulary: Vocabulary;
  /** The path of each keyword. */
  paths: Map<number, string>;
  /** The keywords that have examples. */
  keywordIds: Set<number>;
  approved: { keywordId: number; mean: Float32Array; words: string[] }[];
}

/** The share of a topic's words that an approved one must have for less likeness to be enough. */
const SAME_WORDS = 0.3;

/** "Food|apple" and "Steve Jobs" give "Food|apple (Steve Jobs)". A name that has the keyword's own word says nothing. */
export function senseNames(keyword: string, names: string[]): string[] {
  const own = new Vocabulary([{ id: 0, name: leafOf(keyword), kind: 'subjects' }]);
  const senses = names
    .map((name) => withoutSense(leafOf(name)))
    .filter((sense) => own.mentions(sense).size === 0);
  return [...new Set(senses)].map((sense) => `${withoutSense(keyword)} (${sense})`);
}

/** The keywords that nearly all of a topic's photos have, or that nearly all their texts name. */
function keywordsOnAll(
  { held, commonPhrases }: TopicToRelate,
  { vocabulary, paths, keywordIds }: Taught,
): Set<number> {
  // A text's "apple" does not name "apple (fruit)", and is no longer ambiguous on photos that have that sense.
  const settled = held.map((id) => withoutSense(paths.get(id)!));
  const named = [...vocabulary.mentions(commonPhrases.join('\n')).keys()].filter((id) => {
    const path = paths.get(id)!;
    return keywordIds.has(id) && path === withoutSense(path) && !settled.includes(path);
  });
  return new Set([...held, ...named]);
}

/** For each topic, a keyword that it shares with another, and that names an approved topic or the whole corpus. */
function ambiguousKeywords(topics: TopicToRelate[], taught: Taught): (number | undefined)[] {
  const onAll = topics.map((topic) => keywordsOnAll(topic, taught));
  const photosIn = (some: TopicToRelate[]) => some.reduce((sum, { photoCount }) => sum + photoCount, 0);
  function isAmbiguous(keywordId: number): boolean {
    const senses = topics.filter((_, i) => onAll[i]!.has(keywordId));
    const namesTopic = taught.approved.some((topic) => topic.keywordId === keywordId);
    // A keyword that the whole corpus was given, such as a collection's name, is not thereby ambiguous.
    const isQuery =
      photosIn(senses) >= NEARLY_ALL * photosIn(topics) &&
      !topics.every(({ held }) => held.includes(keywordId));
    return senses.length > 1 && (namesTopic || isQuery);
  }
  return onAll.map((keywordIds) => [...keywordIds].find(isAmbiguous));
}

/** The keyword of the approved topic that it is most like, if it is the same as any. */
function sameAsApproved(topic: TopicToRelate, { approved }: Taught, likeness: Likeness): number | undefined {
  const words = topic.words.map((word) => word.toLowerCase());
  const claims = approved.map((other) => {
    const looks = dot(topic.mean, other.mean);
    const shared =
      other.words.filter((word) => words.includes(word.toLowerCase())).length / (words.length || 1);
    const isWordless = words.length === 0 || other.words.length === 0;
    const isSame =
      topic.held.includes(other.keywordId) ||
      (isWordless ? looks >= likeness.sameGroup : shared >= SAME_WORDS && looks >= likeness.similarGroup);
    return isSame ? looks + shared : 0;
  });
  const best = indexOfLargest(claims);
  return claims[best] ? approved[best]!.keywordId : undefined;
}

/** `askedId` is a keyword whose senses the user asked for. */
export function standingsOf(
  topics: TopicToRelate[],
  taught: Taught,
  likeness: Likeness,
  askedId: number | null,
): Standing[] {
  const { paths } = taught;
  const moreOf = (targetId: number): Standing => ({
    relation: 'more',
    targetId,
    names: [paths.get(targetId)!],
  });
  if (askedId !== null && topics.length === 1) return [moreOf(askedId)];
  const ambiguous = ambiguousKeywords(topics, taught);

  return topics.map((topic, i) => {
    const asSenseOf = (keywordId: number) =>
      senseNames(paths.get(keywordId)!, [...topic.names, ...topic.words]).slice(0, topic.names.length);
    const targetId = askedId ?? ambiguous[i];
    if (targetId !== undefined) {
      const names = asSenseOf(targetId);
      return names[0] === paths.get(targetId) ? moreOf(targetId) : { relation: 'split', targetId, names };
    }
    const sameId = sameAsApproved(topic, taught, likeness);
    if (sameId !== undefined) return moreOf(sameId);

    // If the photos of the keyword with its name look otherwise, this is another sense of the word.
    const { namesake, mean, names, words } = topic;
    if (namesake && dot(mean, namesake.mean) >= likeness.similarGroup) return moreOf(namesake.keywordId);
    // A term that was chosen for its meaning, and not as the texts' most telling word, is meant as it stands.
    const senses = namesake && names[0] === words[0] ? asSenseOf(namesake.keywordId) : [];
    return {
      relation: 'new',
      targetId: null,
      names: senses.length > 0 ? [senses[0]!, ...names.slice(1)] : names,
    };
  });
}

/** Pictures that were fetched for a keyword replace nothing: the curator picks the sense that is meant. */
export function asSensesToTeach(found: FoundTopic[], keyword: string): Standing[] {
  return found.map((topic) => {
    const senses =
      found.length > 1
        ? senseNames(keyword, [...topic.names, ...wordsOf(topic)]).slice(0, topic.names.length)
        : [];
    return { relation: 'new', targetId: null, names: [...senses, keyword] };
  });
}
