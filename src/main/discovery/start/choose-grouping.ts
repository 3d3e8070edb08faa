import { indexOfLargest } from '../../maths/largest.ts';
import type { ClusteringOptions } from '../material.ts';
import { entropy, groupCount, type Partition } from '../partition.ts';

export interface Candidate {
  partition: Partition;
  overlap: number;
}

// Set on corpora of one to 25 subjects, with long texts, a few tags or no text: bench/discovery.ts.
/** Groups that overlap more than this are one subject. */
const MOST_OVERLAP = 0.67;
const MOST_OVERLAP_OF_SUBTOPICS = 0.8;
/** One step coarser or finer changes the number of topics by at least this factor. */
const DETAIL_STEP = 1.4;

const countOf = (candidate: Candidate | undefined) => (candidate ? groupCount(candidate.partition) : 1);

/**
 * Detail is good and overlap is bad. A large corpus gives evidence for finer distinctions, but also offers many
 * small groups to split off, so there detail is worth more and each topic has a price.
 */
function meritOf({ partition, overlap }: Candidate): number {
  const largeness = Math.min(Math.max(Math.log(partition.length / 100) / Math.log(5), 0), 1);
  const detail = entropy(partition) - 0.8 * largeness * Math.log(groupCount(partition));
  // Once groups are plainly apart, being further apart counts for a fifth.
  const plainlyApart = 0.5 + 0.1 * largeness;
  return (0.1 + 0.2 * largeness) * detail - overlap + 0.8 * Math.min(overlap - plainlyApart, 0);
}

const best = (candidates: Candidate[]): Candidate | undefined =>
  candidates[indexOfLargest(candidates.map(meritOf))];

/** Undefined means one topic. */
export function chooseGrouping(
  candidates: Candidate[],
  { detail = 0, topicCount, isSubdivision }: ClusteringOptions,
): Candidate | undefined {
  if (topicCount !== undefined) {
    const distanceOf = (candidate?: Candidate) => Math.abs(countOf(candidate) - topicCount);
    const nearest = Math.min(...candidates.map(distanceOf));
    return topicCount === 1
      ? undefined
      : best(candidates.filter((candidate) => distanceOf(candidate) === nearest));
  }

  let chosen = best(
    candidates.filter(({ overlap }) => overlap < (isSubdivision ? MOST_OVERLAP_OF_SUBTOPICS : MOST_OVERLAP)),
  );
  for (let step = 0; step < Math.abs(detail); step++) {
    const factorOf = (candidate: Candidate) => (countOf(candidate) / countOf(chosen)) ** Math.sign(detail);
    const beyond = candidates.filter((candidate) => factorOf(candidate) >= DETAIL_STEP);
    const next =
      best(beyond.filter((candidate) => factorOf(candidate) <= DETAIL_STEP ** 2.1)) ?? best(beyond);
    chosen = next ?? (detail > 0 ? chosen : undefined);
  }
  return chosen;
}
