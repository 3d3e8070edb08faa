import { PAPER_DESCRIPTORS } from '../../descriptors/paper-descriptors.ts';
import { joinEqually } from '../../maths/rows.ts';
import type { Space } from '../space.ts';

const { colour, wavelets } = PAPER_DESCRIPTORS;

/** Points on a sphere whose dot product falls with the distance between two sets of log energies. */
function textureOnSphere(energies: Float32Array): Float32Array {
  const angles = energies.map((value) => 1.6 * Math.log(value + 0.01));
  return Float32Array.from([...angles.map(Math.cos), ...angles.map(Math.sin)]);
}

/** Wang's colour and texture. It needs no model, and stands in until one can be had. */
export const colourAndTexture: Space = {
  version: 1,
  descriptors: [colour, wavelets],
  vectorOf(described) {
    const histogram = described[colour.kind] as Float32Array | undefined;
    const energies = described[wavelets.kind] as Float32Array | undefined;
    return histogram && energies && joinEqually(histogram.map(Math.sqrt), textureOnSphere(energies));
  },
  // On Corel-5K's training photos and on textbook figures, each is passed about as rarely as its match in DINOv2.
  likeness: {
    unrelated: 0.55,
    sameSubject: 0.85,
    sameScene: 0.95,
    burst: 0.992,
    copy: 0.995,
    copyWithSameText: 0.99,
    copyWithSameShape: 0.995,
    possibleEdit: 0.7,
    likelyEdit: 0.95,
    sameGroup: 0.98,
    similarGroup: 0.95,
    joinsSense: 0.83,
    cohesion: { usual: 0.8, most: 0.9 },
  },
};
