// The halves of a RAW and JPEG pair may be moved apart. One keeps the record, and the other gets its keywords too.
import { basename } from 'node:path';
import { stampOf } from '../../files/file-state.ts';
import { handOverLeftSidecars } from '../../library/left-sidecars.ts';
import type { Library } from '../../library/library.ts';
import { pairHalvesStamped, type PairHalf } from '../../library/pair-halves.ts';
import { copyKeywords } from '../../library/photo-keywords.ts';
import { roleOf } from '../../metadata/carriers.ts';

/** The half of a pair that a file is, unless it is only a copy of one. */
export function pairHalfOf(library: Library, file: string): PairHalf | undefined {
  const halves = pairHalvesStamped(library, stampOf(file)).filter(
    (half) =>
      half.role === roleOf(file, 'inside') && (half.file === file || stampOf(half.file) !== half.stamp),
  );
  // The frames of a burst may have one size and one time.
  const named = halves.filter((half) => basename(half.file) === basename(file));
  return [named, halves].find(({ length }) => length === 1)?.[0];
}

/** For a photo that has just been added. */
export function inheritFromPair(library: Library, id: number, file: string): void {
  const half = pairHalfOf(library, file);
  if (!half) return;
  copyKeywords(library, half.photoId, id);
  handOverLeftSidecars(library, half.photoId, id, half.role.split(' ')[0]!);
}
