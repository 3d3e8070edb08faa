import { statSync } from 'node:fs';
import { isInside } from '../files/is-inside.ts';
import type { Library } from '../library/library.ts';
import {
  addPhoto,
  findPhoto,
  photosWithContent,
  updatePhoto,
  type FileState,
  type StoredPhoto,
} from '../library/photos.ts';
import { makePlace } from '../library/roots.ts';
import { isSameState } from './examine-files.ts';

export interface FoundFile extends FileState {
  file: string;
  /** The folder that is being read. */
  folder: string;
  contentId: number;
}

export type Outcome = 'added' | 'updated' | 'unchanged';

/** Only within the folder being read is a missing twin known to have moved: elsewhere its drive may be unplugged. */
function hasLeft(twin: StoredPhoto, folder: string): boolean {
  if (!isInside(folder, twin.file)) return false;
  try {
    const { size, mtimeMs } = statSync(twin.file);
    return !isSameState(twin, { size, modifiedAt: Math.round(mtimeMs) });
  } catch {
    return true;
  }
}

/**
 * Finds the photo that a file is, or adds one. A photo follows its bytes, so renumbering files keeps each keyword
 * with its picture. New bytes at a known path are an edit only if the old ones turn up nowhere else, so until
 * `allAreSeen` such a file is put off, and this returns undefined.
 */
export function placePhoto(
  library: Library,
  found: FoundFile,
  allAreSeen: boolean,
): [id: number, Outcome] | undefined {
  const { file, folder, contentId, size, modifiedAt } = found;
  const occupant = findPhoto(library, file);
  if (occupant?.contentId === contentId && isSameState(occupant, found)) return [occupant.id, 'unchanged'];

  const here = { ...(occupant ?? makePlace(library, file, folder)), contentId, size, modifiedAt };
  const moved =
    occupant?.contentId === contentId
      ? occupant
      : photosWithContent(library, contentId).find((twin) => hasLeft(twin, folder));
  if (!moved && !occupant) return [addPhoto(library, here), 'added'];
  if (!moved && !allAreSeen) return undefined;

  const photo = moved ?? occupant!;
  const displaced = occupant !== photo ? occupant : undefined;
  // The two trade paths, by way of one that no file has, and the displaced one waits there for its own bytes.
  if (displaced) updatePhoto(library, displaced.id, { ...displaced, path: `${displaced.path}/` });
  updatePhoto(library, photo.id, here);
  if (displaced) updatePhoto(library, displaced.id, { ...displaced, rootId: photo.rootId, path: photo.path });
  return [photo.id, 'updated'];
}
