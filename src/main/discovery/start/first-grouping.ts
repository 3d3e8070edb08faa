import { sampleIndices, type Random } from '../../maths/random.ts';
import { partOf, type ClusteringOptions, type Material } from '../material.ts';
import { groupCount, type Partition } from '../partition.ts';
import { blend, type Affinities, affinitiesOf } from './affinity.ts';
import { extendGrouping, UNPLACED } from './extend-grouping.ts';
import { settle } from './group-links.ts';
import { type Level, mergeLevels } from './merge-groups.ts';
import { spectralPartition } from './spectral.ts';

/** All its pairs are compared, so the sample is bounded. */
const SAMPLE_SIZE = 1200;
const FEWEST_PHOTOS = 6;
const MOST_TOPICS = 40;
const MOST_SUBTOPICS = 8;
/** Sub-topics are one subject by definition, so they stay apart up to these log-odds. */
const SUBTOPICS_APART = 4;
/** One step coarser or finer changes the number of topics by this factor. */
const DETAIL_STEP = 1.4;
/** Among this many groups or fewer, a few misplaced photos can hide a difference. */
const FEW_GROUPS = 6;
/** Settling dissolves groups of two, so it would empty a cut whose groups average fewer photos than this. */
const SMALLEST_TO_SETTLE = 4;
/** Where more of a corpus than this is new, being new tells nothing, and it is grouped afresh. */
const MOST_NEW_SHARE = 0.6;

/** A sample that is up to half new photos. */
function newestFirst(earlier: number[], random: Random): number[] {
  const some = (isNew: boolean, count: number) => {
    const photos = [...earlier.keys()].filter((photo) => (earlier[photo] === UNPLACED) === isNew);
    return sampleIndices(photos.length, count, random).map((i) => photos[i]!);
  };
  const fresh = some(true, SAMPLE_SIZE / 2);
  return [...fresh, ...some(false, SAMPLE_SIZE - fresh.length)].sort((a, b) => a - b);
}

function finestCount(
  photos: number,
  { detail = 0, topicCount = 0, isSubdivision }: ClusteringOptions,
): number {
  const usual = Math.min(1.4 * Math.sqrt(photos), isSubdivision ? MOST_SUBTOPICS : MOST_TOPICS);
  return Math.max(
    2,
    Math.min(
      Math.round(Math.max(usual * (1 + Math.max(detail, 0) / 4), 1.5 * topicCount)),
      Math.max(Math.floor(photos / 3), topicCount),
    ),
  );
}

/** The finest level whose groups are different subjects, or the one that the options ask for. Undefined means one topic. */
function chooseLevel(
  affinities: Affinities,
  levels: Level[],
  settled: (partition: Partition) => Partition,
  { detail = 0, topicCount, isSubdivision }: ClusteringOptions,
): Partition | undefined {
  const bar = isSubdivision ? SUBTOPICS_APART : 0;
  function isApart({ partition, logOdds }: Level): boolean {
    if (logOdds < bar || groupCount(partition) > FEW_GROUPS) return logOdds < bar;
    const [afterSettling] = mergeLevels(affinities, settled(partition));
    return afterSettling !== undefined && afterSettling.logOdds < bar;
  }
  let count = topicCount ?? groupCount(levels.find(isApart)?.partition ?? Int32Array.of(0));
  for (let step = 0; topicCount === undefined && step < Math.abs(detail); step++)
    count = detail > 0 ? Math.ceil(count * DETAIL_STEP) : Math.floor(count / DETAIL_STEP);
  return count > 1 ? levels.find(({ partition }) => groupCount(partition) <= count)?.partition : undefined;
}

/**
 * Chooses the number of topics, one included, and a start for the complex graph on a sample of the photos. The paper
 * fixes the first and leaves the second open.
 */
export async function firstGrouping(
  material: Material,
  options: ClusteringOptions,
  random: Random,
): Promise<{ sample: number[]; grouping: Partition }> {
  const earlier = options.earlier ?? [];
  const isExtension =
    earlier.length > 0 &&
    earlier.filter((topic) => topic === UNPLACED).length <= MOST_NEW_SHARE * earlier.length;
  const sample = isExtension
    ? newestFirst(earlier, random)
    : sampleIndices(material.bags.length, SAMPLE_SIZE, random);
  const together = new Int32Array(sample.length);
  if (sample.length < FEWEST_PHOTOS) return { sample, grouping: together };

  const affinities = await affinitiesOf(partOf(material, sample));
  const { looks } = affinities;
  // Any two photos are somewhat alike, and the square keeps real resemblance only.
  const belonging = blend(affinities, {
    ...looks,
    data: looks.data.map((cosine) => Math.max(cosine, 0) ** 2),
  });
  if (isExtension)
    return {
      sample,
      grouping: extendGrouping(
        belonging,
        sample.map((photo) => earlier[photo]!),
      ),
    };

  const settled = (partition: Partition) => settle(belonging, partition);
  const count = finestCount(sample.length, options);
  const cut = await spectralPartition(blend(affinities, looks), count, random);
  const finest = sample.length / count < SMALLEST_TO_SETTLE ? cut : settled(cut);
  const chosen = chooseLevel(affinities, [...mergeLevels(affinities, finest)], settled, options);
  return { sample, grouping: chosen ? settled(chosen) : together };
}
