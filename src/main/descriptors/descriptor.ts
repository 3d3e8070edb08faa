import type { Pixels, Size } from './plane.ts';

/** A decoded picture, less any plain mount around it. */
export interface ReducedPicture {
  size: Size;
  /** Stretched to a size. A sepia or grey print is made neutral, so that scans match by subject. */
  neutralAt: (size: Size) => Promise<Pixels>;
  /** The same, in its own colours. */
  colouredAt: (size: Size) => Promise<Pixels>;
}

export type Values = Float32Array | Uint8Array;

/** Something that is computed from a picture in a vision worker, and stored in the library. */
export interface Descriptor {
  /** Its name in the library. */
  kind: string;
  /** Goes up with any change to how it is made. */
  version: number;
  isBytes?: true;
  /** A photo's thumbnail serves in place of its file, which need not be read again, or even be there. */
  isFromThumbnail?: true;
  describe: (picture: ReducedPicture) => Promise<Values>;
}

/** One picture's values, by their descriptor's kind. */
export type Described = Partial<Record<string, Values>>;

export const toBytes = (values: Values): Uint8Array =>
  new Uint8Array(values.buffer, values.byteOffset, values.byteLength);

export function fromBytes({ isBytes }: Descriptor, bytes: Uint8Array): Values {
  const copy = new Uint8Array(bytes);
  return isBytes ? copy : new Float32Array(copy.buffer);
}
