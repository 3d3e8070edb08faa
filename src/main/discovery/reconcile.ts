import { indexOfLargest } from '../maths/largest.ts';
import { NEARLY_ALL } from './topic-keywords.ts';

export interface Group {
  photos: number[];
  words: string[];
}

export interface EarlierTopic extends Group {
  id: number;
  /** Someone has edited it or decided on it, so it keeps its photos. */
  isCurated: boolean;
}

export interface Match {
  /** The group's photos that no curated topic holds. */
  photos: number[];
  /** The curated topic that they belong with. */
  home?: number;
  /** An untouched proposal whose id they take over. */
  id?: number;
}

const SHARE_OF_GROUP = 0.25;
const SHARE_OF_TOPIC = 0.5;
const SHARE_OF_WORDS = 0.5;

/** For each group of a new run, how it stands to the topics of the last one. */
export function reconcile(earlier: EarlierTopic[], groups: Group[]): Match[] {
  const curated = earlier.filter(({ isCurated }) => isCurated);
  const taken = new Set(curated.flatMap(({ photos }) => photos));
  const shared = (photos: Set<number>, topic: EarlierTopic) =>
    topic.photos.filter((photo) => photos.has(photo)).length;

  const matches = groups.map((group): Match => {
    const photos = new Set(group.photos);
    const claims = curated.map((topic) => {
      const count = shared(photos, topic);
      // A topic that has grown tenfold is still the one with the same words.
      const words =
        topic.words.filter((word) => group.words.includes(word)).length / (group.words.length || 1);
      const isSame =
        count >= SHARE_OF_GROUP * photos.size ||
        words >= SHARE_OF_WORDS ||
        (count >= SHARE_OF_TOPIC * topic.photos.length && words >= SHARE_OF_WORDS / 2);
      return isSame ? count + words : 0;
    });
    const best = indexOfLargest(claims);
    return {
      photos: group.photos.filter((photo) => !taken.has(photo)),
      home: claims[best] ? curated[best]!.id : undefined,
    };
  });

  const pairs = matches.flatMap((match) => {
    const photos = new Set(match.photos);
    return earlier
      .filter(({ isCurated }) => !isCurated)
      .map((topic) => ({ match, topic, count: shared(photos, topic), size: photos.size }));
  });
  const used = new Set<number>();
  for (const { match, topic, count, size } of pairs.sort((a, b) => b.count - a.count)) {
    if (
      match.id !== undefined ||
      used.has(topic.id) ||
      count === 0 ||
      count < SHARE_OF_TOPIC * Math.min(topic.photos.length, size)
    )
      continue;
    used.add((match.id = topic.id));
  }
  return matches;
}

const isMostlyIn = (photos: Set<number>, topic: EarlierTopic, share: number) =>
  topic.photos.filter((photo) => photos.has(photo)).length >= share * topic.photos.length;

/** Untouched proposals that a new group would fuse with a curated topic. Nobody judged the two to be one. */
export function wouldBeSwallowed(earlier: EarlierTopic[], groups: Group[]): number[] {
  return groups.flatMap((group) => {
    const photos = new Set(group.photos);
    const inside = earlier.filter((topic) => isMostlyIn(photos, topic, SHARE_OF_TOPIC));
    return inside.some(({ isCurated }) => isCurated)
      ? inside.filter(({ isCurated }) => !isCurated).map(({ id }) => id)
      : [];
  });
}

export const isFoundAgain = (topic: EarlierTopic, groups: Group[]): boolean =>
  groups.some(({ photos }) => isMostlyIn(new Set(photos), topic, NEARLY_ALL));
