import { dirname } from 'node:path';
import { isSameState, stateOf, type FileState } from '../../files/file-state.ts';
import { isOffline } from '../../files/is-offline.ts';
import { isInside } from '../../files/is-inside.ts';
import { followPhoto } from '../../library/file-writes.ts';
import type { Library } from '../../library/library.ts';
import {
  addPhoto,
  findPhoto,
  getPhotos,
  photosWithContent,
  updatePhoto,
  type StoredPhoto,
} from '../../library/photos.ts';
import { listRoots, makePlace, protectRoot } from '../../library/roots.ts';

export interface FoundFile extends FileState {
  file: string;
  /** The folder that is being read. */
  folder: string;
  contentId: number;
  /** Of its RAW and JPEG pair. */
  otherHalf?: string;
  /** The ids of vanished photos with its pixels. */
  lookalikes: () => number[];
}

export type Outcome = 'added' | 'updated' | 'unchanged';

/** Outside the folder being read, a twin has moved only if it is gone from a root that is there: a drive may be unplugged. */
function hasLeft(library: Library, twin: StoredPhoto, folder: string): boolean {
  const state = stateOf(twin.file);
  if (isInside(folder, twin.file)) return !isSameState(twin, state);
  return !state && listRoots(library).some(({ id, path }) => id === twin.rootId && !isOffline(path));
}

/** A protected folder that was renamed or moved stays protected in its new place. */
function carryProtection(library: Library, from: string, to: string): void {
  for (const { path, isProtected } of listRoots(library)) {
    if (!isProtected || !isInside(path, from) || !isOffline(path)) continue;
    const under = from.slice(path.length);
    protectRoot(library, to.endsWith(under) ? to.slice(0, -under.length) : dirname(to));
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
  const { file, folder, contentId, size, modifiedAt, otherHalf } = found;
  const occupant =
    findPhoto(library, file) ?? (otherHalf === undefined ? undefined : findPhoto(library, otherHalf));
  if (occupant?.file === file && occupant.contentId === contentId && isSameState(occupant, found))
    return [occupant.id, 'unchanged'];

  const here = {
    ...(occupant?.file === file ? occupant : makePlace(library, file, folder)),
    contentId,
    size,
    modifiedAt,
  };
  const moved =
    occupant?.contentId === contentId
      ? occupant
      : photosWithContent(library, contentId).find((twin) => hasLeft(library, twin, folder));
  const edited =
    moved || occupant ? undefined : getPhotos(library, found.lookalikes()).find((one) => !stateOf(one.file));
  if (!moved && !occupant && !edited) return [addPhoto(library, here), 'added'];
  if (!moved && !allAreSeen) return undefined;

  const photo = moved ?? occupant ?? edited!;
  const displaced = occupant !== photo ? occupant : undefined;
  // The two trade paths, by way of one that no file has, and the displaced one waits there for its own bytes.
  if (displaced) updatePhoto(library, displaced.id, { ...displaced, path: `${displaced.path}/` });
  updatePhoto(library, photo.id, here);
  if (displaced) updatePhoto(library, displaced.id, { ...displaced, rootId: photo.rootId, path: photo.path });
  followPhoto(library, photo.id, file);
  carryProtection(library, photo.file, file);
  return [photo.id, 'updated'];
}
