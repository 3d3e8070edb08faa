import { dotProducts, rowAt, rowCount, transpose, type Rows } from '../../maths/rows.ts';

/** The λ of Xu §4. */
const SMOOTHING = 0.6;
/** The error after this many is 0.6¹⁶, or 0.03 %. */
const ROUNDS = 16;

/**
 * Eq. 4: among the photos that have all the chosen keywords, the share with each other keyword. When no photo has
 * them all and more besides, it backs off to the photos that have the most of them.
 */
export function cooccurrence(
  keywordsOfPhotos: number[][],
  chosen: number[],
  keywordCount: number,
): Float32Array {
  const overlaps = keywordsOfPhotos.map((keywords) => {
    const shared = keywords.filter((keyword) => chosen.includes(keyword)).length;
    return { keywords, shared, hasMore: shared < keywords.length };
  });
  const most = overlaps.reduce((best, { shared, hasMore }) => (hasMore ? Math.max(best, shared) : best), 0);
  const photos = overlaps.filter(({ shared }) => shared >= most);
  const shares = new Float32Array(keywordCount);
  for (const { keywords } of photos) for (const keyword of keywords) shares[keyword]! += 1 / photos.length;
  return shares;
}

/**
 * Eq. 5–6, whose fixed point is a random walk with restart on the keyword graph. It takes Sim(v, w) where the paper
 * prints Sim(w, v), since only then do the steps from v add up to 1.
 */
export function graphSmoothing(similarities: Rows): (estimates: Float32Array) => Promise<Float32Array> {
  const steps = { ...similarities, data: similarities.data.slice() };
  for (let v = 0; v < rowCount(steps); v++) {
    const row = rowAt(steps, v);
    const degree = row.reduce((sum, similarity) => sum + similarity) || 1;
    row.set(row.map((similarity) => similarity / degree));
  }
  const arrivals = transpose(steps);

  return async (estimates) => {
    let smoothed = estimates;
    for (let round = 0; round < ROUNDS; round++) {
      const { data: walked } = await dotProducts({ data: smoothed, width: steps.width }, arrivals);
      smoothed = estimates.map((estimate, w) => (1 - SMOOTHING) * estimate + SMOOTHING * walked[w]!);
    }
    return smoothed;
  };
}
