export const WIDTH = 768;
export const HEADS = 12;
export const PATCH_SIZE = 16;
/** Patches a side. */
export const GRID = 14;
/** The model was trained with every text padded to this length, and shorter padding spoils its vectors. */
export const TEXT_LENGTH = 64;
