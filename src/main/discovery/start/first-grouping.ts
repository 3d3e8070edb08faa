import { indexOfLargest } from '../../maths/largest.ts';
import type { Random } from '../../maths/random.ts';
import { dotProducts, type Rows } from '../../maths/rows.ts';
import { entropy, groupCount, type Partition } from '../partition.ts';
import type { Bag } from '../../text/terms.ts';
import { blend, textCosines } from './affinity.ts';
import { mergeSequence, overlap, settle } from './overlap.ts';
import { spectralPartitions } from './spectral.ts';

// Set on corpora of one to 25 subjects, with long texts, a few tags or no text: bench/discovery.js.
const PIXELS_IN_GRAPH = 0.4;
const PIXELS_IN_GROUPS = 0.2;
/** Groups that overlap more than this are one subject. */
const MOST_OVERLAP = 0.67;
/** Below this, groups are plainly apart, and being further apart counts for a fifth. */
const PLAINLY_APART = 0.5;
/** The overlap that one more nat of detail is worth. */
const WORTH_OF_DETAIL = 0.1;
const FEWEST_PHOTOS = 6;
const MOST_TOPICS = 40;

/** 2, 3, … and then in steps of a sixth. */
function countsToTry(photos: number): number[] {
  const most = Math.min(Math.round(1.2 * Math.sqrt(photos)), MOST_TOPICS);
  const counts: number[] = [];
  for (let count = 2; count < most; count += Math.ceil((count + 1) / 7)) counts.push(count);
  return [...counts, most];
}

/**
 * Chooses the number of topics, one included, and a start for the complex graph; the paper fixes the first and
 * leaves the second open. It compares all pairs, so it is given a sample of bounded size.
 */
export async function firstGrouping(bags: Bag[], vectors: Rows, random: Random): Promise<Partition> {
  const together = new Int32Array(bags.length);
  if (bags.length < FEWEST_PHOTOS) return together;

  const cosines = await dotProducts(vectors, vectors);
  // Any two photos are somewhat alike; the cube keeps real resemblance only.
  const resemblance = {
    ...cosines,
    data: cosines.data.map((cosine) => (cosine > 0 ? cosine * cosine * cosine : 0)),
  };
  // Rare words tell who belongs together. Common ones tell whether two groups are about different things at all.
  const rareWords = textCosines(bags, 1);
  const byRareWords = blend(rareWords, resemblance, PIXELS_IN_GROUPS);
  const byAllWords = blend(textCosines(bags, 0), resemblance, PIXELS_IN_GROUPS);

  const spectral = await spectralPartitions(
    blend(rareWords, cosines, PIXELS_IN_GRAPH),
    countsToTry(bags.length),
    random,
  );
  const candidates = [...spectral, ...mergeSequence(byAllWords, spectral.at(-1)!)]
    .map((partition) => settle(byRareWords, partition))
    .filter((partition) => groupCount(partition) > 1)
    .map((partition) => ({ partition, overlap: overlap(byAllWords, partition) }))
    .filter((candidate) => candidate.overlap < MOST_OVERLAP);

  const merits = candidates.map(
    (one) =>
      WORTH_OF_DETAIL * entropy(one.partition) - one.overlap + 0.8 * Math.min(one.overlap - PLAINLY_APART, 0),
  );
  return candidates[indexOfLargest(merits)]?.partition ?? together;
}
