export const PHOTO_STATES = {
  bare: 'Without keywords',
  keyworded: 'With keywords',
  offline: 'Offline',
  failed: 'Could not be written',
};
export type PhotoState = keyof typeof PHOTO_STATES;

export const PHOTO_ORDERS = { import: 'By folder', date: 'By date', teaching: 'Would teach most' };

/** A picture to search by, which is not added to the library. */
export interface PictureToMatch {
  name: string;
  vector: number[];
}

export interface PhotoFilter {
  corpusId?: number;
  /** Only these photos, collected ones too. */
  among?: number[];
  /** A path, a name or a synonym. What is under it counts too. */
  keyword?: string;
  /** With a keyword: its examples from the web too. */
  withCollected?: boolean;
  text?: string;
  /** The text is not also tried as a keyword. */
  isTextOnly?: boolean;
  /** Only the photos that show this, the best first, and then some weak matches. */
  phrase?: string;
  /** With a phrase: at least this many, however weak. */
  atLeast?: number;
  folder?: string;
  /** Dates as people write them. */
  from?: string;
  to?: string;
  state?: PhotoState;
  order?: keyof typeof PHOTO_ORDERS;
  /** A photo's id, or a picture from anywhere: only the nearest, the nearest first. */
  like?: number | PictureToMatch;
  isStacked?: boolean;
}

export interface Found {
  /** Of a stack, the first. Typed, since a long plain array is slow to pass between processes. */
  ids: Int32Array;
  /** The whole of each stack that has more than one photo. */
  stacks: number[][];
  /** With a phrase: where the weak matches start among the ids. */
  weakFrom?: number;
  /** With a phrase: how many photos were not searched, since the word model has not seen them yet. */
  unseen?: number;
}
