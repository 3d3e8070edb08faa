import { REGION_COUNT, REGION_LENGTH } from '../../descriptors/regions.ts';
import { dot, dotProducts, rowAt, rowCount, rowRange, zeroRows, type Rows } from '../../maths/rows.ts';
import type { Picture } from '../picture.ts';

/** The kernel's variance, in squared units of a descriptor. Chosen on a split of Corel-5K's training photos. */
const BANDWIDTH = 0.015;
const EXAMPLES_AT_ONCE = 64;

/** A picture's regions, each with one more value so that a dot product gives −‖a − b‖² / 2 up to a term in a. */
function regionRows(pictures: Pick<Picture, 'descriptors'>[], last: (region: Float32Array) => number): Rows {
  const rows = zeroRows(pictures.length * REGION_COUNT, REGION_LENGTH + 1);
  for (let i = 0; i < rowCount(rows); i++) {
    const row = rowAt(rows, i);
    const bytes = pictures[Math.floor(i / REGION_COUNT)]!.descriptors.regions!;
    for (let j = 0; j < REGION_LENGTH; j++) row[j] = bytes[(i % REGION_COUNT) * REGION_LENGTH + j]! / 255;
    row[REGION_LENGTH] = last(row);
  }
  return rows;
}

/** log Σ exp(value / bandwidth) over one example's regions. Terms too small to matter are skipped. */
function logDensity(products: Float32Array, start: number, bandwidth: number): number {
  let most = -Infinity;
  for (let i = start; i < start + REGION_COUNT; i++) if (products[i]! > most) most = products[i]!;
  let sum = 0;
  for (let i = start; i < start + REGION_COUNT; i++) {
    const exponent = (products[i]! - most) / bandwidth;
    if (exponent > -8) sum += Math.exp(exponent);
  }
  return most / bandwidth + Math.log(sum);
}

/**
 * log P_V(I | J) of Xu Eq. 7 for every example J, up to a constant: the product over I's regions of a Gaussian
 * kernel density on J's.
 */
export function regionLikelihoods(examples: Picture[], bandwidth = BANDWIDTH) {
  const all = regionRows(examples, (region) => -dot(region, region) / 2);
  return async (picture: Pick<Picture, 'descriptors'>): Promise<Float64Array> => {
    const regions = regionRows([picture], () => 1);
    const logs = new Float64Array(examples.length);
    for (let first = 0; first < examples.length; first += EXAMPLES_AT_ONCE) {
      const { data, width } = await dotProducts(
        regions,
        rowRange(all, first * REGION_COUNT, (first + EXAMPLES_AT_ONCE) * REGION_COUNT),
      );
      for (let start = 0; start < data.length; start += REGION_COUNT) {
        logs[first + (start % width) / REGION_COUNT]! += logDensity(data, start, bandwidth);
      }
    }
    return logs;
  };
}

/** Eq. 7: P(w | I_V) ∝ Σ P_V(I | J) P(w | J), with the likelihoods scaled so that the largest is 1. */
export function visualProbabilities(
  examples: Picture[],
  likelihoods: ArrayLike<number>,
): Map<number, number> {
  const sums = new Map<number, number>();
  let total = 0;
  for (const [row, { accepted }] of examples.entries()) {
    if (!(likelihoods[row]! > 0)) continue;
    total += likelihoods[row]!;
    for (const id of accepted) sums.set(id, (sums.get(id) ?? 0) + likelihoods[row]! / accepted.length);
  }
  return new Map([...sums].map(([id, sum]) => [id, sum / total]));
}
