import type { Descriptor, Described } from '../descriptors/descriptor.ts';
import type { Likeness } from '../descriptors/likeness.ts';

/** A file of a model, as its publisher's repository has it. */
export interface ModelFile {
  name: string;
  bytes: number;
  sha256: string;
}

/** A pretrained model that is downloaded once for each user, and built into the form that Tagwright runs. */
export interface Model {
  /** Names its folder in the user's cache. */
  name: string;
  /** For messages: "the picture model". */
  title: string;
  repository: string;
  revision: string;
  weights: ModelFile;
  /** The files that `build` makes. */
  built: string[];
  /** Each built file's bytes, by its name. */
  build: (weights: Buffer) => Promise<Record<string, Uint8Array>>;
}

/** One way of turning pictures into vectors. Vectors of two spaces are never compared. */
export interface Space {
  /** Goes up with any change to `vectorOf`. */
  version: number;
  /** What is stored for each picture. */
  descriptors: Descriptor[];
  /** The dot product of two is their likeness, at most 1. Undefined if a descriptor is lacking. */
  vectorOf: (described: Described) => Float32Array | undefined;
  likeness: Likeness;
  model?: Model;
}

/** All that a space's vectors depend on, and so all that a cache of them does. */
export const recipeOf = ({ version, descriptors }: Space): unknown => [
  version,
  descriptors.map(({ kind, version: made }) => [kind, made]),
];
