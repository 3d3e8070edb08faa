import { scaleToLength } from '../maths/rows.ts';
import type { DescriptorName, Descriptors } from './descriptors.ts';

/** How photos are compared: by the model or, without it, by Wang's colour and texture. The two never mix. */
export type Sight = 'model' | 'classic';

export const DESCRIPTORS_OF_SIGHT: Record<Sight, DescriptorName[]> = {
  model: ['model'],
  classic: ['colour', 'wavelets'],
};

/** Points on a sphere whose dot product falls with the distance between two sets of log energies. */
function textureOnSphere(wavelets: Float32Array): Float32Array {
  const angles = wavelets.map((value) => 1.6 * Math.log(value + 0.01));
  return Float32Array.from([...angles.map(Math.cos), ...angles.map(Math.sin)]);
}

function join(first: Float32Array, second: Float32Array): Float32Array {
  const vector = new Float32Array(first.length + second.length);
  vector.set(first);
  vector.set(second, first.length);
  scaleToLength(vector.subarray(0, first.length), Math.SQRT1_2);
  scaleToLength(vector.subarray(first.length), Math.SQRT1_2);
  return vector;
}

/**
 * The form in which photos are compared: the dot product of two is their similarity, at most 1. Its two halves
 * weigh the same. It depends on no other photo, so adding examples changes nothing that is already known.
 */
export function comparable(
  sight: Sight,
  { model, colour, wavelets }: Partial<Descriptors>,
): Float32Array | undefined {
  if (sight === 'model')
    return model && join(model.subarray(0, model.length / 2), model.subarray(model.length / 2));
  return colour && wavelets && join(colour.map(Math.sqrt), textureOnSphere(wavelets));
}
