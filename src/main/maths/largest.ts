/** The indices of the `count` largest values above `floor`, largest first. Ties go to the lower index. */
export function largest(values: ArrayLike<number>, count: number, floor = -Infinity): number[] {
  const descending = (a: number, b: number) => values[b]! - values[a]! || a - b;
  const kept: number[] = [];
  let threshold = floor;
  for (let i = 0; i < values.length; i++) {
    if (!(values[i]! > threshold)) continue;
    if (kept.push(i) === 2 * count) {
      kept.sort(descending).length = count;
      threshold = values[kept[count - 1]!]!;
    }
  }
  return kept.sort(descending).slice(0, count);
}

export function indexOfLargest(values: ArrayLike<number>): number {
  let best = 0;
  for (let i = 1; i < values.length; i++) if (values[i]! > values[best]!) best = i;
  return best;
}
