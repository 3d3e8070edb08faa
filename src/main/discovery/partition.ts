/** Each item's group, numbered from 0 with no gaps. */
export type Partition = Int32Array;

export const groupCount = (partition: Partition): number =>
  partition.reduce((most, group) => Math.max(most, group), -1) + 1;

export function groupSizes(partition: Partition, count = groupCount(partition)): number[] {
  const sizes = Array.from({ length: count }, () => 0);
  for (const group of partition) sizes[group]!++;
  return sizes;
}

/** Numbers the groups in the order in which they first occur. */
export function renumber(labels: Iterable<number>): Partition {
  const numbers = new Map<number, number>();
  return Int32Array.from(labels, (label) => {
    if (!numbers.has(label)) numbers.set(label, numbers.size);
    return numbers.get(label)!;
  });
}

function entropy(partition: Partition): number {
  const shares = groupSizes(partition).map((size) => size / partition.length);
  return -shares.reduce((sum, share) => sum + share * Math.log(share), 0);
}

/** Normalised mutual information with the geometric mean: Wang Eq. 10, with its missing factor n. */
export function nmi(a: Partition, b: Partition): number {
  const ofA = entropy(a);
  const ofB = entropy(b);
  const width = groupCount(b);
  if (ofA === 0 || ofB === 0) return ofA === ofB ? 1 : 0;
  const joint = entropy(renumber(Array.from(a, (group, i) => group * width + b[i]!)));
  return (ofA + ofB - joint) / Math.sqrt(ofA * ofB);
}

/** The items of each group. */
export function membersOf(partition: Partition): number[][] {
  const members = groupSizes(partition).map((): number[] => []);
  partition.forEach((group, item) => members[group]!.push(item));
  return members;
}
