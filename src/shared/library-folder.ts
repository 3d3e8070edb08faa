/** What a library's folder holds. */
export const LIBRARY_PARTS = {
  database: 'library.sqlite',
  thumbnails: 'thumbnails',
  calibration: 'calibration.json',
  index: 'pictures.index',
  queue: 'suggestions.queue',
  backups: 'backups',
  /** A copy of the list of protected folders, which outlives a restore. */
  protected: 'protected-folders.json',
  /** A backup that is about to take the library's place. */
  restoring: 'restoring',
  /** Who has it open. */
  inUse: 'in-use',
  /** Pictures from the web. They are originals, not a cache. */
  collected: 'collected',
  /** A library of its own, so that the sample never mixes with the user's training set. */
  sample: 'drawn-sample',
};

/** Where in a library's folder a picture's thumbnail is. */
export const thumbnailPath = (hash: string): string =>
  `${LIBRARY_PARTS.thumbnails}/${hash.slice(0, 2)}/${hash}.jpg`;
