import { indexOfLargest } from '../../maths/largest.ts';
import { rowAt, subtractMultiple, zeroRows, type Rows } from '../../maths/rows.ts';
import { groupCount, groupSizes, renumber, type Partition } from '../partition.ts';

const MOST_ROUNDS = 10;
const TINY = 1e-4;

/** Groups × items: each item's total affinity with each group. */
export function linksToGroups(affinity: Rows, partition: Partition): Rows {
  const links = zeroRows(groupCount(partition), partition.length);
  partition.forEach((group, item) => subtractMultiple(rowAt(links, group), rowAt(affinity, item), -1));
  return links;
}

/** Total affinities between groups, and the groups' sizes. */
export class GroupLinks {
  readonly totals: number[][];
  readonly sizes: number[];

  constructor(links: Rows, partition: Partition) {
    const sizes = (this.sizes = groupSizes(partition, links.data.length / links.width));
    this.totals = sizes.map((_, group) => {
      const totals = sizes.map(() => 0);
      rowAt(links, group).forEach((link, item) => (totals[partition[item]!]! += link));
      return totals;
    });
  }

  /** The mean over pairs of different items, which unlike a centroid's cosine does not depend on the sizes. */
  mean(a: number, b: number): number {
    return (
      Math.max(this.totals[a]![b]!, 0) / Math.max(this.sizes[a]! * (this.sizes[b]! - Number(a === b)), 1) +
      TINY
    );
  }

  /** Near 0 two groups have nothing in common. At 1, an item is as like the other group as it is like its own. */
  overlap(a: number, b: number): number {
    return Math.min(this.mean(a, b) / Math.sqrt(this.mean(a, a) * this.mean(b, b)), 1.2);
  }

  merge(kept: number, gone: number): void {
    this.totals[gone]!.forEach((total, other) => (this.totals[kept]![other]! += total));
    for (const row of this.totals) row[kept]! += row[gone]!;
    this.sizes[kept]! += this.sizes[gone]!;
  }
}

/** Moves each item to the group that it is most like, leaving itself out. Groups of one or two dissolve. */
export function settle(affinity: Rows, start: Partition): Partition {
  const links = linksToGroups(affinity, start);
  let labels = start;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const { totals, sizes } = new GroupLinks(links, labels);
    const next = labels.map((own, item) =>
      indexOfLargest(
        sizes.map((size, group) => {
          const link = links.data[group * links.width + item]!;
          const [others, total] =
            group === own ? [size - 1, totals[own]![own]! - 2 * link] : [size, totals[group]![group]!];
          return others < 2 || size < 3
            ? -1
            : link / others / Math.sqrt(Math.max(total / (others * (others - 1)), TINY));
        }),
      ),
    );
    const moved = [...labels.keys()].filter((item) => next[item] !== labels[item]);
    if (moved.length === 0) break;
    for (const item of moved) {
      subtractMultiple(rowAt(links, labels[item]!), rowAt(affinity, item), 1);
      subtractMultiple(rowAt(links, next[item]!), rowAt(affinity, item), -1);
    }
    labels = next;
  }
  return renumber(labels);
}
