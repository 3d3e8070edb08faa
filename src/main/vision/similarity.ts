import { scaleToLength } from '../maths/rows.ts';

/**
 * A raw vector in the form in which photos are compared: the dot product of two is their similarity, at most 1.
 * Its halves, the class token and the patch mean, weigh the same. It depends on no other photo, so adding
 * examples changes nothing that is already known.
 */
export function comparable(raw: Float32Array): Float32Array {
  const vector = raw.slice();
  const half = vector.length / 2;
  scaleToLength(vector.subarray(0, half), Math.SQRT1_2);
  scaleToLength(vector.subarray(half), Math.SQRT1_2);
  return vector;
}
