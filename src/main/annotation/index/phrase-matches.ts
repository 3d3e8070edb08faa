import { largest } from '../../maths/largest.ts';
import { dot } from '../../maths/rows.ts';
import type { GeneralWords } from '../names/names.ts';
import type { PictureIndex } from './picture-index.ts';

const WEAK_ONES = 60;
/** The index rounds its vectors, which is enough to swap close matches. So the best are compared again in full. */
const COMPARED_AGAIN = 200;
/** The best picture must beat by this much what all but the luckiest nonsense reaches in the same library. */
const ABOVE_CHANCE = 0.003;

/** The rows that show a phrase, the best first, and after them some weak matches, so that there are `atLeast` in all. */
export async function matchPhrase(
  index: PictureIndex,
  phrase: Float32Array,
  { nonsense, likeness: { shows } }: GeneralWords,
  {
    isShown,
    vectorAt,
    atLeast = 0,
  }: {
    isShown: (row: number) => boolean;
    vectorAt: (row: number) => Float32Array | undefined;
    atLeast?: number;
  },
): Promise<{ good: number[]; weak: number[] }> {
  const cosines = await index.words.cosinesWith(phrase, index.rowCount);
  for (const row of largest(cosines, COMPARED_AGAIN, -Infinity, isShown)) {
    const vector = vectorAt(row);
    if (vector) cosines[row] = dot(vector, phrase);
  }
  // It is judged on the whole library, so that a filter never makes a weak match a good one.
  const best = cosines[largest(cosines, 1, -Infinity, index.isPresent)[0] ?? -1] ?? -Infinity;
  const byChance = (await index.words.bestOf(nonsense)).toSorted((a, b) => b - a)[1]!;
  const isThere = best >= byChance + ABOVE_CHANCE;
  const least = isThere ? Math.max(shows.least, best - shows.within) : Infinity;
  const good = index
    .rowsWhere((row) => cosines[row]! >= least && isShown(row))
    .sort((a, b) => cosines[b]! - cosines[a]!);
  const weak = largest(
    cosines,
    Math.max(WEAK_ONES, atLeast - good.length),
    -Infinity,
    (row) => cosines[row]! < least && isShown(row),
  );
  return { good, weak };
}
