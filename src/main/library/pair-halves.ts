import type { Library } from './library.ts';

export interface PairHalf {
  photoId: number;
  role: string;
  file: string;
  stamp: string;
}

export function putPairHalf(library: Library, half: PairHalf): void {
  library.run('INSERT OR REPLACE INTO pair_half VALUES (@photoId, @role, @file, @stamp)', half);
}

/** Of photos that are still in the library. */
export const pairHalvesStamped = (library: Library, stamp: string): PairHalf[] =>
  library.all(
    'SELECT photo_id AS photoId, role, file, stamp FROM pair_half JOIN photo ON id = photo_id WHERE stamp = ?',
    stamp,
  );
