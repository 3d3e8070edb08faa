export const WIDTH = 768;
export const HEADS = 12;
export const PATCH_SIZE = 16;
/** Patches along a photo's sides. It was trained with 14 each way, but these find photos by their captions as well. */
export const GRID = { long: 13, short: 12 };
export const PATCH_COUNT = GRID.long * GRID.short;
/** The model was trained with every text padded to this length, and shorter padding spoils its vectors. */
export const TEXT_LENGTH = 64;
