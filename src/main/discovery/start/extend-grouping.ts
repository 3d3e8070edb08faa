import { indexOfLargest, largest } from '../../maths/largest.ts';
import { rowAt, type Rows } from '../../maths/rows.ts';
import { renumber, type Partition } from '../partition.ts';

/** In place of a topic, for a photo that has none yet. */
export const UNPLACED = -1;

const FEWEST_IN_BURST = 4;
const MOST_OLD_SHARE = 0.25;
/** Beyond the logarithm of the number of seeds tried. */
const LEAST_EVIDENCE = 1.5;
const VOTERS = 3;

/** Kulldorff's scan statistic: the log likelihood ratio of a group's own share of new photos against the usual one. */
function evidenceOf(fresh: number, size: number, usual: number): number {
  const part = (count: number, share: number) => count && count * Math.log(count / size / share);
  return part(fresh, usual) + part(size - fresh, 1 - usual);
}

/** Takes each photo's mean affinity off, or those that are like everything would join every group first. */
function withoutHubs(affinity: Rows): Rows {
  const { data, width } = affinity;
  const means = Array.from(
    { length: width },
    (_, photo) => rowAt(affinity, photo).reduce((a, b) => a + b) / width,
  );
  return { data: data.map((value, i) => value - means[i % width]!), width };
}

/** Grows a group from one photo by average linkage, and returns it as it was when it was most surprisingly new. */
function grow(affinity: Rows, labels: number[], seed: number, usual: number) {
  const pulls = Float32Array.from(labels, () => 0);
  const fresh: number[] = [];
  let best = { evidence: 0, count: 0 };
  for (
    let next = seed, size = 1;
    size - fresh.length <= 3 + MOST_OLD_SHARE * size && size <= labels.length;
    size++
  ) {
    if (labels[next] === UNPLACED) fresh.push(next);
    const isBurst = fresh.length >= Math.max(FEWEST_IN_BURST, (1 - MOST_OLD_SHARE) * size, usual * size);
    const evidence = isBurst ? evidenceOf(fresh.length, size, usual) : 0;
    if (evidence > best.evidence) best = { evidence, count: fresh.length };
    const row = rowAt(affinity, next);
    for (let i = 0; i < row.length; i++) pulls[i]! += row[i]!;
    pulls[next] = -Infinity;
    next = indexOfLargest(pulls);
  }
  return { evidence: best.evidence, photos: fresh.slice(0, best.count) };
}

/**
 * Keeps the earlier topics. New photos that resemble each other, and too few old ones for chance, start a topic. Each of
 * the rest joins the topic that has its nearest photos.
 */
export function extendGrouping(affinity: Rows, earlier: number[]): Partition {
  const labels = [...earlier];
  const fresh = [...earlier.keys()].filter((photo) => earlier[photo] === UNPLACED);
  const centred = withoutHubs(affinity);
  const bursts = fresh.map((seed) => grow(centred, earlier, seed, fresh.length / earlier.length));
  let topic = Math.max(...earlier);
  for (const { evidence, photos } of bursts.sort((a, b) => b.evidence - a.evidence)) {
    const isApart = photos.every((photo) => labels[photo] === UNPLACED);
    if (evidence < Math.log(fresh.length) + LEAST_EVIDENCE || !isApart) continue;
    topic++;
    for (const photo of photos) labels[photo] = topic;
  }

  const topics = [...Map.groupBy(labels.keys(), (photo) => labels[photo]!)].filter(
    ([label]) => label !== UNPLACED,
  );
  const nearestTopic = (row: Float32Array) =>
    indexOfLargest(
      topics.map(([, photos]) => {
        const own = photos.map((photo) => row[photo]!);
        return largest(own, VOTERS).reduce((sum, i) => sum + own[i]!, 0);
      }),
    );
  return renumber(
    labels.map((label, photo) =>
      label === UNPLACED ? topics[nearestTopic(rowAt(affinity, photo))]![0] : label,
    ),
  );
}
