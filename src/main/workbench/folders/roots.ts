import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import type { Decided, Root } from '../../../shared/domain.ts';
import type { PhotoFolder } from '../../../shared/queue.ts';
import type { Work } from '../../../shared/work.ts';
import { UserError } from '../../../shared/user-error.ts';
import { stateOf } from '../../files/file-state.ts';
import { isAtOrInside, isInside, isSamePath } from '../../files/is-inside.ts';
import { inodeOf, isOffline } from '../../files/is-offline.ts';
import { byName } from '../../files/scan-folder.ts';
import { listCorpora, setCorpusSource } from '../../library/corpora.ts';
import { decide } from '../../library/decisions.ts';
import type { Library } from '../../library/library.ts';
import { setMissing } from '../../library/missing-photos.ts';
import { findPhoto, getPhotos } from '../../library/photos.ts';
import {
  deleteRoot,
  followFolder,
  hasPhotos,
  listRoots,
  protectRoot,
  updateRoot,
  type StoredRoot,
} from '../../library/roots.ts';
import { foldersOfRoot, listPhotoIds } from '../../library/search-photos.ts';
import { someOf } from '../../maths/random.ts';
import type { Ledger } from '../leased-job.ts';
import { noteProtections } from '../safety/protections.ts';
import type { Workbench } from '../workbench.ts';
import { corpusNamed, isCorpusFile, readSource } from './read-source.ts';

const PHOTOS_TRIED = 50;

export const realPathOf = (path: string): string => (existsSync(path) ? realpathSync.native(path) : path);
const moved = (path: string, from: string, to: string) => join(to, relative(from, path));

export const roots = ({ library }: Workbench): Root[] =>
  listRoots(library)
    .map(({ id, path, isProtected }) => ({
      id,
      path,
      isProtected: Boolean(isProtected),
      isOffline: isOffline(path),
      photoCount: listPhotoIds(library, { folder: path }).length,
      missingCount: listPhotoIds(library, { folder: path, state: 'offline' }).length,
    }))
    .filter(({ isOffline: isGone, photoCount }) => photoCount > 0 || !isGone);

/** Each folder that has photos in or under it, from its root down. */
export function photoFolders({ library }: Workbench): PhotoFolder[] {
  const all = listRoots(library);
  const counts = new Map<string, number>();
  for (const root of all) {
    const top = all.find(({ path }) => isAtOrInside(path, root.path))!.path;
    for (const { under, count } of foldersOfRoot(library, root.id)) {
      for (let folder = resolve(root.path, under); ; folder = dirname(folder)) {
        counts.set(folder, (counts.get(folder) ?? 0) + count);
        if (!isInside(top, folder) || folder === top) break;
      }
    }
  }
  return [...counts].sort(([a], [b]) => byName(a, b)).map(([path, photoCount]) => ({ path, photoCount }));
}

export function rootPath({ library }: Workbench, id: number): string {
  const root = listRoots(library).find((one) => one.id === id);
  if (!root) throw new UserError('That folder is no longer in the library.');
  return root.path;
}

function rootAt(library: Library, given: string): StoredRoot {
  const root = listRoots(library).find(({ path }) => isSamePath(path, resolve(given)));
  if (!root)
    throw new UserError(`${resolve(given)} is not a root of the library.`, {
      commandHint: '"tagwright roots" lists them.',
    });
  return root;
}

/** Whether a good part of a root's photos are at the same places under another folder. */
function isFoundAt(library: Library, root: StoredRoot, folder: string): boolean {
  const ids = listPhotoIds(library, { folder: root.path });
  const tried = getPhotos(library, someOf(ids, PHOTOS_TRIED));
  const found = tried.filter(({ file, size }) => stateOf(moved(file, root.path, folder))?.size === size);
  return found.length > 0 && 2 * found.length >= tried.length;
}

const alreadyKnown = (folder: string) =>
  new UserError(`${folder} is in the library already. Undo its import, or forget it, and then relink.`);

function relink(library: Library, { path: from }: StoredRoot, to: string): void {
  followFolder(library, from, to);
  for (const root of listRoots(library).filter(({ path }) => isAtOrInside(from, path))) {
    const path = moved(root.path, from, to);
    const other = listRoots(library).find((one) => one.id !== root.id && one.path === path);
    if (other && hasPhotos(library, other.id)) throw alreadyKnown(path);
    if (other) deleteRoot(library, other.id);
    updateRoot(library, { ...root, path, inode: null, isProtected: other?.isProtected || root.isProtected });
  }
  for (const { id, source } of listCorpora(library))
    if (source && isAtOrInside(from, source)) setCorpusSource(library, id, moved(source, from, to));
  for (const { id, file } of getPhotos(library, listPhotoIds(library, { folder: to, state: 'offline' })))
    setMissing(library, id, !stateOf(file));
}

/** Points a root at where its folder is now. Every photo keeps everything, and none is described again. */
export function relinkRoot({ library }: Workbench, from: string, given: string): Decided {
  const root = rootAt(library, from);
  const to = resolve(given);
  if (!isFoundAt(library, root, to))
    throw new UserError(
      `${to} does not hold the photos of ${root.path}. Choose the same folder in its new place.`,
    );
  if (listPhotoIds(library, { folder: to }).length > 0 && !isAtOrInside(to, root.path))
    throw alreadyKnown(to);
  return decide(library, 'folder', () => {
    relink(library, root, to);
    return `Relinked “${basename(root.path)}” to ${to}`;
  });
}

/** The root that a new folder is a copy of, if it is. Importing it would bring each photo in a second time. */
export function rootCopiedTo(
  { library }: Workbench,
  given: string,
): Pick<Root, 'id' | 'path' | 'isOffline'> | undefined {
  const folder = knownPathOf(library, resolve(given));
  const all = listRoots(library);
  if (isOffline(folder) || all.some(({ path }) => isAtOrInside(path, folder) || isInside(folder, path)))
    return undefined;
  const root = all.find((one) => isFoundAt(library, one, folder));
  // An import relinks a renamed folder by itself.
  if (!root || (root.inode !== null && root.inode === inodeOf(folder))) return undefined;
  return { id: root.id, path: root.path, isOffline: isOffline(root.path) };
}

/** A folder that is about to be read may be an offline root under a new name, or a copy of one. */
export function recogniseRoot(
  library: Library,
  folder: string,
  ledger: Ledger,
  note: (text: string) => void,
): void {
  const all = listRoots(library);
  if (all.some(({ path }) => isAtOrInside(path, folder))) return;
  for (const root of all.filter(({ path }) => isOffline(path) && !isInside(folder, path))) {
    if (!isFoundAt(library, root, folder)) continue;
    // A backup must not take the place of a master whose drive is unplugged.
    if (root.inode === null || root.inode !== inodeOf(folder))
      note(
        `This looks like a copy of ${root.path}, which is offline. If it takes its place, undo this import and relink instead.`,
      );
    else return ledger.commit(() => relink(library, root, folder));
  }
}

export function noteInodes(library: Library, folders: string[]): void {
  const unnoted = listRoots(library).filter(
    ({ path, inode }) =>
      inode === null &&
      folders.some((folder) => isAtOrInside(folder, path)) &&
      !isOffline(path) &&
      inodeOf(path) !== null,
  );
  if (unnoted.length > 0)
    library.write(null, () =>
      unnoted.forEach((root) => updateRoot(library, { ...root, inode: inodeOf(root.path) })),
    );
}

/** A path that reaches a known folder through a link or, on Windows, in another letter case, as the library has it. */
export function knownPathOf(library: Library, path: string): string {
  const all = listRoots(library);
  const real = realPathOf(path);
  const spelt = isSamePath(real, path) ? real : path;
  const top = all.find((root) => isAtOrInside(root.path, path))?.path;
  if (top) return moved(spelt, top, top);
  const same = all
    .map((root) => [root.path, realPathOf(root.path)] as const)
    .find(([, folder]) => isAtOrInside(folder, real));
  return same ? moved(real, same[1], same[0]) : spelt;
}

/** Any folder can be protected, such as the masters inside a larger root. */
export function protectFolder({ library }: Workbench, given: string, isProtected: boolean): Decided {
  const folder = knownPathOf(library, resolve(given));
  const decided = decide(library, 'folder', () => {
    if (isProtected && existsSync(folder)) protectRoot(library, folder);
    else updateRoot(library, { ...rootAt(library, folder), isProtected: isProtected ? 1 : 0 });
    return `${isProtected ? 'Never write' : 'May write'} in “${basename(folder)}”`;
  });
  noteProtections(library);
  return decided;
}

/** The photos that these paths are, or hold. */
export function photoIdsAt({ library }: Workbench, paths: string[]): number[] {
  const ids = paths.flatMap((given) => {
    const path = knownPathOf(library, resolve(given));
    const found = findPhoto(library, path)?.id ?? listPhotoIds(library, { folder: path });
    if (Array.isArray(found) && found.length === 0)
      throw new UserError(`${resolve(given)} is not in the library. Import it first.`);
    return found;
  });
  return [...new Set(ids)];
}

/** The same, where a source may also be a corpus or a list of pictures. */
export async function photoIdsOfSources(
  workbench: Workbench,
  sources: string[],
  work: Work,
): Promise<number[]> {
  const { library } = workbench;
  const lists: number[][] = [];
  for (const source of sources) {
    const corpus = corpusNamed(library, source);
    const listed =
      !corpus && isCorpusFile(source) && (await readSource(source, work)).entries.map(({ file }) => file);
    lists.push(
      corpus ? listPhotoIds(library, { corpusId: corpus.id }) : photoIdsAt(workbench, listed || [source]),
    );
  }
  return [...new Set(lists.flat())];
}
