import { PAPER_DESCRIPTORS } from '../descriptors/paper-descriptors.ts';
import { colourAndTexture } from './colour-and-texture/space.ts';
import { dinov2 } from './dinov2/space.ts';
import { minilm } from './minilm/space.ts';
import { siglip2 } from './siglip2/space.ts';
import type { VectorSpace, Model, WordSpace, TextSpace } from './space.ts';

export const SPACES = { dinov2, colourAndTexture, siglip2 } satisfies Record<string, VectorSpace>;

/** The one in which photos are compared with phrases, and with keywords' names. */
export const WORD_SPACE: WordSpace = siglip2;

/** The one in which a topic's texts are compared with names for it. */
export const SENTENCE_SPACE: TextSpace = minilm;

export const TEXT_SPACES: TextSpace[] = [WORD_SPACE, SENTENCE_SPACE];

/** Everything that a vision worker can be asked for, by its kind. */
export const DESCRIPTORS = new Map(
  [
    ...Object.values(PAPER_DESCRIPTORS),
    ...Object.values(SPACES).flatMap(({ descriptors }) => descriptors),
  ].map((descriptor) => [descriptor.kind, descriptor]),
);

export const MODELS: Model[] = [
  ...new Set([...Object.values<VectorSpace>(SPACES), ...TEXT_SPACES].flatMap(({ model }) => model ?? [])),
];
