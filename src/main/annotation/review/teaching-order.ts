import { indexOfLargest } from '../../maths/largest.ts';
import { someOf } from '../../maths/random.ts';
import { dotProducts, rowAt, rowRange } from '../../maths/rows.ts';
import type { IndexView } from '../knowledge.ts';

const SAMPLE_SIZE = 1500;
const MOST_CHOSEN = 200;
const AT_ONCE = 32;

/**
 * Of the given rows, those whose keywords would teach most: each in turn is the one that brings the most others
 * nearer to an example (greedy facility location).
 */
export async function mostInstructive({ index, pause }: IndexView, rows: number[]): Promise<number[]> {
  const sample = someOf(
    rows.filter((row) => !index.hasKeywords(row)),
    SAMPLE_SIZE,
  );
  if (sample.length === 0) return [];
  const vectors = index.looks.vectors.select(sample);
  const covered = new Float32Array(sample.length);
  for (let start = 0; start < sample.length; start += AT_ONCE) {
    const nearest = await index.looks.nearest(
      rowRange(vectors, start, start + AT_ONCE),
      1,
      () => index.hasKeywords,
    );
    covered.set(
      nearest.map(({ similarities }) => similarities[0] ?? 0),
      start,
    );
    await pause();
  }
  const likeness = await dotProducts(vectors, vectors);
  function gainOf(i: number): number {
    const row = rowAt(likeness, i);
    let gain = 0;
    for (let j = 0; j < row.length; j++) if (row[j]! > covered[j]!) gain += row[j]! - covered[j]!;
    return gain;
  }

  // Gains only fall, so a stale one is a bound, and few need working out again.
  const gains = Float32Array.from(sample, (_, i) => gainOf(i));
  const chosen: number[] = [];
  while (chosen.length < Math.min(MOST_CHOSEN, sample.length)) {
    const best = indexOfLargest(gains);
    gains[best] = gainOf(best);
    if (indexOfLargest(gains) !== best) continue;
    chosen.push(sample[best]!);
    gains[best] = -1;
    rowAt(likeness, best).forEach((value, j) => (covered[j] = Math.max(covered[j]!, value)));
  }
  return chosen;
}
