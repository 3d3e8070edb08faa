type Accepts = (index: number) => boolean;

const SAMPLE_EVERY = 32;
const MANY_TIMES = 16;

/** Kept apart so that it only ever sees one kind of array, which makes it several times as fast. */
function indicesAbove(values: Float32Array, floor: number, step: number, accepts?: Accepts): number[] {
  const indices: number[] = [];
  for (let i = 0, end = values.length; i < end; i += step)
    if (values[i]! > floor && (!accepts || accepts(i))) indices.push(i);
  return indices;
}

function valuesAt(values: Float32Array, indices: number[]): Float32Array {
  const chosen = new Float32Array(indices.length);
  for (let i = 0; i < indices.length; i++) chosen[i] = values[indices[i]!]!;
  return chosen;
}

/** The value that would be at `place` if they were sorted (Hoare's selection). It reorders them. */
function select(values: Float32Array, place: number): number {
  for (let low = 0, high = values.length - 1; low < high;) {
    const pivot = values[place]!;
    let i = low;
    let j = high;
    while (i <= j) {
      while (values[i]! < pivot) i++;
      while (values[j]! > pivot) j--;
      if (i > j) break;
      const value = values[i]!;
      values[i++] = values[j]!;
      values[j--] = value;
    }
    if (j < place) low = i;
    if (place < i) high = j;
  }
  return values[place]!;
}

/** The same indices as `largest` gives, in rising order. A sample tells about how large they are, so one pass finds them. */
export function largestUnsorted(
  values: Float32Array,
  count: number,
  floor = -Infinity,
  accepts?: Accepts,
): number[] {
  // Asking about an index costs far more than comparing its value, so the largest are tried first.
  if (accepts && values.length > MANY_TIMES * count) {
    const best = largestUnsorted(values, 2 * count, floor).filter((index) => accepts(index));
    if (best.length >= count) return largestUnsorted(valuesAt(values, best), count).map((i) => best[i]!);
  }
  const sample = valuesAt(values, indicesAbove(values, floor, SAMPLE_EVERY, accepts));
  const expected = count / SAMPLE_EVERY;
  const place = sample.length - Math.ceil(expected + 3 * Math.sqrt(expected) + 3);
  // A little lower, so that those which tie with the sampled value are among them.
  const justBelow = (value: number) => Math.max(value - 1e-6 * Math.abs(value), floor);
  const likely = place > 0 ? indicesAbove(values, justBelow(select(sample, place)), 1, accepts) : [];
  const indices = likely.length >= count ? likely : indicesAbove(values, floor, 1, accepts);
  if (indices.length <= count) return indices;
  const least = select(valuesAt(values, indices), indices.length - count);
  let ties = count - indices.filter((index) => values[index]! > least).length;
  return indices.filter((index) => values[index]! > least || (values[index] === least && ties-- > 0));
}

/** The indices of the `count` largest values above `floor` that `accepts` allows, largest first. Ties go to the lower index. */
export function largest(
  values: ArrayLike<number>,
  count: number,
  floor = -Infinity,
  accepts?: Accepts,
): number[] {
  if (count < 1) return [];
  const descending = (a: number, b: number) => values[b]! - values[a]! || a - b;
  if (values instanceof Float32Array && values.length > 2 * count)
    return largestUnsorted(values, Math.floor(count), floor, accepts).sort(descending);
  const kept: number[] = [];
  let threshold = floor;
  for (let i = 0; i < values.length; i++) {
    if (!(values[i]! > threshold) || (accepts && !accepts(i))) continue;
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
