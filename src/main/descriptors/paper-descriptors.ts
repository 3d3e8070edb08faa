import type { Descriptor } from './descriptor.ts';
import { labHistogram } from './lab-histogram.ts';
import { square, type Size } from './plane.ts';
import { REGIONS_INPUT_SIDE, regionDescriptors } from './regions.ts';
import { siftDescriptors } from './sift.ts';
import { waveletTexture } from './wavelets.ts';

/** The descriptors of Wang §4.1 and Xu §4. */
export interface PaperValues {
  colour: Float32Array;
  wavelets: Float32Array;
  sift: Uint8Array;
  regions: Uint8Array;
}

export type PaperDescriptorName = keyof PaperValues;

const SIFT_AREA = 256 * 192;

function withArea({ width, height }: Size, area: number): Size {
  const scale = Math.sqrt(area / (width * height));
  return { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
}

export const PAPER_DESCRIPTORS: Record<PaperDescriptorName, Descriptor> = {
  colour: {
    kind: 'lab-histogram',
    version: 1,
    describe: ({ neutralAt }) => neutralAt(square(64)).then(labHistogram),
  },
  wavelets: {
    kind: 'wavelets',
    version: 1,
    describe: ({ neutralAt }) => neutralAt(square(128)).then(waveletTexture),
  },
  sift: {
    kind: 'sift',
    version: 1,
    isBytes: true,
    describe: ({ size, neutralAt }) => neutralAt(withArea(size, SIFT_AREA)).then(siftDescriptors),
  },
  regions: {
    kind: 'mpeg7-regions',
    version: 1,
    isBytes: true,
    describe: ({ neutralAt }) => neutralAt(square(REGIONS_INPUT_SIDE)).then(regionDescriptors),
  },
};
