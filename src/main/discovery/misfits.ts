import { aboveUnrelated } from '../descriptors/likeness.ts';
import { dot, meanVector, rowAt } from '../maths/rows.ts';
import { partOf, type Material } from './material.ts';
import { membersOf, type Partition } from './partition.ts';

// As shares of what is usual in the topic.
const LEAST_WORD_FIT = 0.3;
const LEAST_LOOK_FIT = 0.55;
const FEWEST_TO_JUDGE = 5;

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1]!;

/** How much of each photo's wording the rest of its topic has too. */
function wordFits({ phrases, bags }: Material, photoCount: number): number[] {
  const inTopic = new Int32Array(phrases.length);
  for (const bag of bags) for (const phrase of bag.keys()) inTopic[phrase]!++;
  const weightOf = (phrase: number) =>
    (inTopic[phrase]! - 1) * Math.log(1 + photoCount / phrases[phrase]!.textCount);
  return bags.map(
    (bag) => bag.keys().reduce((sum, phrase) => sum + weightOf(phrase), 0) / Math.sqrt(bag.size || 1),
  );
}

/** The photos that are like their topic neither in words nor in looks. */
export function misfits(material: Material, topics: Partition): Set<number> {
  const unfit = membersOf(topics).flatMap((photos) => {
    if (photos.length < FEWEST_TO_JUDGE) return [];
    const own = partOf(material, photos);
    const vectors = photos.map((_, i) => rowAt(own.vectors, i));
    const mean = meanVector(vectors);
    const words = wordFits(own, topics.length);
    const looks = vectors.map((vector) =>
      aboveUnrelated((photos.length * dot(vector, mean) - 1) / (photos.length - 1), material.likeness),
    );
    const usualWords = median(words);
    const usualLooks = median(looks);
    return photos.filter(
      (_, i) => words[i]! <= LEAST_WORD_FIT * usualWords && looks[i]! < LEAST_LOOK_FIT * usualLooks,
    );
  });
  return new Set(unfit);
}
