import { aboveUnrelated } from '../../descriptors/likeness.ts';
import { sampleIndices, type Random } from '../../maths/random.ts';
import { dotProducts } from '../../maths/rows.ts';
import { partOf, type ClusteringOptions, type Material } from '../material.ts';
import { groupCount, type Partition } from '../partition.ts';
import { chooseGrouping } from './choose-grouping.ts';
import { blend, textCosines } from './affinity.ts';
import { extendGrouping, UNPLACED } from './extend-grouping.ts';
import { mergeSequence, overlap, settle } from './overlap.ts';
import { spectralPartitions } from './spectral.ts';

const PIXELS_IN_GRAPH = 0.4;
const PIXELS_IN_GROUPS = 0.2;
/** All its pairs are compared, so the sample is bounded. */
const SAMPLE_SIZE = 1200;
const FEWEST_PHOTOS = 6;
const MOST_TOPICS = 40;
const MOST_SUBTOPICS = 8;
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

/** 2, 3, … and then in steps of a sixth. */
function countsToTry(photos: number, { detail = 0, topicCount, isSubdivision }: ClusteringOptions): number[] {
  const usual = Math.min(1.2 * Math.sqrt(photos), isSubdivision ? MOST_SUBTOPICS : MOST_TOPICS);
  const most = Math.min(
    Math.max(Math.round(usual * (1 + Math.max(detail, 0) / 4)), topicCount ?? 0),
    Math.floor(photos / 2),
  );
  const counts: number[] = [];
  for (let count = 2; count < most; count += Math.ceil((count + 1) / 7)) counts.push(count);
  return [...counts, most];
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

  const { bags, vectors } = partOf(material, sample);
  const cosines = await dotProducts(vectors, vectors);
  // Any two photos are somewhat alike; the cube keeps real resemblance only.
  const resemblance = {
    ...cosines,
    data: cosines.data.map((cosine) => Math.max(aboveUnrelated(cosine, material.likeness), 0) ** 3),
  };
  // Rare words tell who belongs together. Common ones tell whether two groups are about different things at all.
  const rareWords = textCosines(bags, 1);
  const byRareWords = blend(rareWords, resemblance, PIXELS_IN_GROUPS);
  if (isExtension)
    return {
      sample,
      grouping: extendGrouping(
        byRareWords,
        sample.map((photo) => earlier[photo]!),
      ),
    };
  const byAllWords = blend(textCosines(bags, 0), resemblance, PIXELS_IN_GROUPS);

  const spectral = await spectralPartitions(
    blend(rareWords, cosines, PIXELS_IN_GRAPH),
    countsToTry(bags.length, options),
    random,
  );
  const candidates = [...spectral, ...mergeSequence(byAllWords, spectral.at(-1)!)]
    .map((partition) => settle(byRareWords, partition))
    .filter((partition) => groupCount(partition) > 1)
    .map((partition) => ({ partition, overlap: overlap(byAllWords, partition) }));
  return { sample, grouping: chooseGrouping(candidates, options)?.partition ?? together };
}
