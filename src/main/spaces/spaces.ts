import { PAPER_DESCRIPTORS } from '../descriptors/paper-descriptors.ts';
import { colourAndTexture } from './colour-and-texture/space.ts';
import { dinov2 } from './dinov2/space.ts';
import type { Space } from './space.ts';

export const SPACES = { dinov2, colourAndTexture } satisfies Record<string, Space>;

/** Everything that a vision worker can be asked for, by its kind. */
export const DESCRIPTORS = new Map(
  [
    ...Object.values(PAPER_DESCRIPTORS),
    ...Object.values(SPACES).flatMap(({ descriptors }) => descriptors),
  ].map((descriptor) => [descriptor.kind, descriptor]),
);
