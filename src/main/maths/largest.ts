/**
 * The indices of the `count` largest values above `floor` that `accepts` allows, largest first. Ties go to the lower
 * index. It keeps them in a heap, so most values cost one comparison.
 */
export function largest(
  values: ArrayLike<number>,
  count: number,
  floor = -Infinity,
  accepts?: (index: number) => boolean,
): number[] {
  const room = Math.min(Math.floor(count), values.length);
  if (room <= 0) return [];
  const [kept, keys] = [new Int32Array(room), new Float64Array(room)];
  const isWorse = (a: number, b: number) =>
    keys[a]! < keys[b]! || (keys[a] === keys[b] && kept[a]! > kept[b]!);

  function sink(start: number, size: number): void {
    for (let at = start, child = 2 * at + 1; child < size; at = child, child = 2 * at + 1) {
      if (child + 1 < size && isWorse(child + 1, child)) child++;
      if (!isWorse(child, at)) return;
      swap(at, child);
    }
  }
  function swap(a: number, b: number): void {
    const index = kept[a]!;
    const key = keys[a]!;
    kept[a] = kept[b]!;
    keys[a] = keys[b]!;
    kept[b] = index;
    keys[b] = key;
  }

  let [size, next] = [0, 0];
  for (; next < values.length && size < room; next++) {
    if (!(values[next]! > floor) || (accepts && !accepts(next))) continue;
    keys[size] = values[next]!;
    kept[size++] = next;
  }
  for (let at = (size >> 1) - 1; at >= 0; at--) sink(at, size);
  for (let least = keys[0]!; next < values.length; next++) {
    if (!(values[next]! > least) || (accepts && !accepts(next))) continue;
    keys[0] = values[next]!;
    kept[0] = next;
    sink(0, size);
    least = keys[0];
  }
  for (let end = size - 1; end > 0; end--) {
    swap(0, end);
    sink(0, end);
  }
  return Array.from(kept.subarray(0, size));
}

export function indexOfLargest(values: ArrayLike<number>): number {
  let best = 0;
  for (let i = 1; i < values.length; i++) if (values[i]! > values[best]!) best = i;
  return best;
}
