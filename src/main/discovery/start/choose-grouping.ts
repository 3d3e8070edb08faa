import { indexOfLargest } from '../../maths/largest.ts';
import type { ClusteringOptions } from '../material.ts';
import { entropy, groupCount, type Partition } from '../partition.ts';

export interface Grouping {
  partition: Partition;
  overlap: number;
}

// Set on corpora of one to 25 subjects, with long texts, a few tags or no text: bench/discovery.ts.
/** Groups that overlap more than this are one subject. */
const MOST_OVERLAP = 0.67;
const MOST_OVERLAP_OF_SUBTOPICS = 0.8;
/** One step coarser or finer changes the number of topics by at least this factor. */
const DETAIL_STEP = 1.4;

/** A corpus counts as small up to this many photos, as large from the second figure, and as in between otherwise. */
const PHOTOS = { small: 100, large: 500 };
/** What a unit of entropy is worth, in units of overlap. A large corpus gives evidence for finer distinctions. */
const WORTH_OF_DETAIL = { small: 0.1, large: 0.3 };
/** The entropy that the logarithm of the number of topics costs. A large corpus offers many small groups to split off. */
const PRICE_OF_TOPICS = { small: 0, large: 0.8 };
/** Below this overlap, groups are plainly apart. */
const PLAINLY_APART = { small: 0.5, large: 0.6 };
/** How much it counts to be further apart than that. Otherwise the two most distant halves would always win. */
const WORTH_OF_FURTHER_APART = 0.2;

const countOf = (grouping: Grouping | undefined) => (grouping ? groupCount(grouping.partition) : 1);

/** Detail is good and overlap is bad. */
function meritOf({ partition, overlap }: Grouping): number {
  const growth = Math.log(partition.length / PHOTOS.small) / Math.log(PHOTOS.large / PHOTOS.small);
  const bySize = ({ small, large }: typeof PHOTOS) =>
    small + Math.min(Math.max(growth, 0), 1) * (large - small);
  const detail = entropy(partition) - bySize(PRICE_OF_TOPICS) * Math.log(groupCount(partition));
  const further = Math.max(bySize(PLAINLY_APART) - overlap, 0);
  return bySize(WORTH_OF_DETAIL) * detail - overlap - (1 - WORTH_OF_FURTHER_APART) * further;
}

const best = (groupings: Grouping[]): Grouping | undefined =>
  groupings[indexOfLargest(groupings.map(meritOf))];

/** Undefined means one topic. */
export function chooseGrouping(
  groupings: Grouping[],
  { detail = 0, topicCount, isSubdivision }: ClusteringOptions,
): Grouping | undefined {
  if (topicCount !== undefined) {
    const distanceOf = (grouping?: Grouping) => Math.abs(countOf(grouping) - topicCount);
    const nearest = Math.min(...groupings.map(distanceOf));
    return topicCount === 1
      ? undefined
      : best(groupings.filter((grouping) => distanceOf(grouping) === nearest));
  }

  let chosen = best(
    groupings.filter(({ overlap }) => overlap < (isSubdivision ? MOST_OVERLAP_OF_SUBTOPICS : MOST_OVERLAP)),
  );
  for (let step = 0; step < Math.abs(detail); step++) {
    const factorOf = (grouping: Grouping) => (countOf(grouping) / countOf(chosen)) ** Math.sign(detail);
    const beyond = groupings.filter((grouping) => factorOf(grouping) >= DETAIL_STEP);
    const next = best(beyond.filter((grouping) => factorOf(grouping) <= DETAIL_STEP ** 2.1)) ?? best(beyond);
    chosen = next ?? (detail > 0 ? chosen : undefined);
  }
  return chosen;
}
