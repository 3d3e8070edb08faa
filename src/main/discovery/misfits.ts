import { dot, meanVector, rowAt } from '../maths/rows.ts';
import { partOf, type Material } from './material.ts';
import { membersOf, type Partition } from './partition.ts';

// As shares of what is usual in the topic.
const LEAST_WORD_FIT = 0.3;
const LEAST_LOOK_FIT = 0.55;
const FEWEST_TO_JUDGE = 5;

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1]!;

/** How much of each photo's wording the rest of its topic has too. */
function wordFits({ terms, bags }: Material, photoCount: number): number[] {
  const inTopic = new Int32Array(terms.length);
  for (const bag of bags) for (const term of bag.keys()) inTopic[term]!++;
  const weightOf = (term: number) => (inTopic[term]! - 1) * Math.log(1 + photoCount / terms[term]!.textCount);
  return bags.map(
    (bag) => bag.keys().reduce((sum, term) => sum + weightOf(term), 0) / Math.sqrt(bag.size || 1),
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
    const looks = vectors.map((vector) => photos.length * dot(vector, mean) - 1);
    const usualWords = median(words);
    const usualLooks = median(looks);
    return photos.filter(
      (_, i) => words[i]! <= LEAST_WORD_FIT * usualWords && looks[i]! < LEAST_LOOK_FIT * usualLooks,
    );
  });
  return new Set(unfit);
}
