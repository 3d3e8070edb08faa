import { seededRandom } from './random.ts';
import { rowAt, type Rows } from './rows.ts';

// Each vector gets a signature: the side that it lies on of 256 random planes (Charikar 2002).
const HALF_WORDS = 16;
const BITS = 16;
const COMPARED_IN_ORDER = 8;
/** Vectors with a cosine of 0.93 differ in about 35 bits, and strangers in 128. */
const MOST_DIFFERING = 60;
const ROW_BITS = 2 ** 26;

function countBits(word: number): number {
  const pairs = word - ((word >> 1) & 0x5555);
  const fours = (pairs & 0x3333) + ((pairs >> 2) & 0x3333);
  const bytes = (fours + (fours >> 4)) & 0x0f0f;
  return (bytes + (bytes >> 8)) & 0x1f;
}

async function signaturesOf({ count, width, products, pause }: Vectors): Promise<Uint16Array> {
  const signatures = new Uint16Array(count * HALF_WORDS);
  const random = seededRandom(0);
  for (let word = 0; word < HALF_WORDS; word++) {
    await pause?.();
    const heights = await products({
      data: Float32Array.from({ length: BITS * width }, () => random() - 0.5),
      width,
    });
    for (let bit = 0; bit < BITS; bit++) {
      const row = rowAt(heights, bit);
      let mean = 0;
      for (let i = 0; i < count; i++) mean += row[i]! / count;
      // In a small set the mean may lie among the copies themselves.
      const level = count > 1000 ? mean : 0;
      for (let i = 0; i < count; i++) if (row[i]! > level) signatures[i * HALF_WORDS + word]! |= 1 << bit;
    }
  }
  return signatures;
}

interface Vectors {
  count: number;
  width: number;
  /** Each given row's dot product with every vector. */
  products: (rows: Rows) => Promise<Rows>;
  pause?: () => unknown;
}

/**
 * For each vector, the first one of its group of near copies. Only those with like signatures are compared, and each
 * is tied to its group's first, so a slow pan does not chain.
 */
export async function firstCopies(
  vectors: Vectors,
  isCopy: (first: number, other: number) => boolean,
): Promise<Int32Array> {
  const { count } = vectors;
  if (count === 0) return new Int32Array();
  const signatures = await signaturesOf(vectors);
  const earlier = new Map<number, Set<number>>();
  for (let word = 0; word < HALF_WORDS; word++) {
    await vectors.pause?.();
    const keys = new Float64Array(count);
    for (let i = 0, at = 0; i < count; i++, at += HALF_WORDS)
      keys[i] =
        (signatures[at + word]! * 1024 + (signatures[at + ((word + 7) % HALF_WORDS)]! >> 6)) * ROW_BITS + i;
    const order = Int32Array.from(keys.sort(), (key) => key % ROW_BITS);
    for (let i = 0; i < count; i++) {
      for (let j = i + 1; j <= i + COMPARED_IN_ORDER && j < count; j++) {
        const a = Math.min(order[i]!, order[j]!);
        const b = Math.max(order[i]!, order[j]!);
        let differing = 0;
        for (let k = 0; k < HALF_WORDS && differing <= MOST_DIFFERING; k++)
          differing += countBits(signatures[a * HALF_WORDS + k]! ^ signatures[b * HALF_WORDS + k]!);
        if (differing <= MOST_DIFFERING) earlier.set(b, (earlier.get(b) ?? new Set<number>()).add(a));
      }
    }
  }
  const firsts = Int32Array.from({ length: count }, (_, i) => i);
  for (let i = 0; i < count; i++) {
    const heads = [
      ...new Set(
        earlier
          .get(i)
          ?.values()
          .map((other) => firsts[other]!),
      ),
    ].sort((a, b) => a - b);
    firsts[i] = heads.find((head) => isCopy(head, i)) ?? i;
  }
  return firsts;
}
