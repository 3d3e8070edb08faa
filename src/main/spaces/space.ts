import type { Descriptor, Described } from '../descriptors/descriptor.ts';
import type { Likeness, WordLikeness } from '../descriptors/likeness.ts';
import type { FileData } from '../files/write-atomically.ts';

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
  /** The weights first. They are not kept once the model is built. */
  files: ModelFile[];
  /** The files that `build` makes. */
  built: string[];
  /** Gives each built file's name and bytes, from the publisher's files in a folder. */
  build: (source: string) => AsyncIterable<[name: string, data: FileData]>;
}

/** One way of turning pictures into vectors. Vectors of two spaces are never compared. */
export interface VectorSpace {
  /** Goes up with any change to `vectorOf`. */
  version: number;
  /** What is stored for each picture. */
  descriptors: Descriptor[];
  /** The dot product of two is their likeness, at most 1. Undefined if a descriptor is lacking. */
  vectorOf: (described: Described) => Float32Array | undefined;
  model?: Model;
}

/** A space that judges whether pictures look alike. Every photo is described in one as it is imported. */
export interface Space extends VectorSpace {
  likeness: Likeness;
}

/** One way of turning texts into vectors. */
export interface TextSpace {
  /** Goes up with any change to `embedText`. */
  version: number;
  model: Model;
  width: number;
  /** Of length 1. It runs in a worker. */
  embedText: (text: string) => Promise<Float32Array>;
}

/** A space of both, so that a picture can be compared with a phrase. */
export type WordSpace = VectorSpace & TextSpace & { likeness: WordLikeness };

/** All that a space's vectors depend on, and so all that a cache of them does. */
export const recipeOf = ({ version, descriptors }: VectorSpace): unknown => [
  version,
  descriptors.map(({ kind, version: made }) => [kind, made]),
];
