import { dirname, join, relative, resolve, sep } from 'node:path';
import { LIBRARY_PARTS } from '../../shared/library-folder.ts';
import { isInside } from '../files/is-inside.ts';
import type { Library } from './library.ts';

/** Where a photo is: a root, and a path under it. */
export interface Place {
  rootId: number;
  path: string;
}

export const absolutePath = (library: Library, root: string, path: string): string =>
  resolve(library.folder, root, path);

/** The place that a file would have under each root above it, the nearest root first. */
export function placesOf(library: Library, file: string): Place[] {
  const places: Place[] = [];
  for (let below = file, folder = dirname(file); folder !== below; below = folder, folder = dirname(folder)) {
    const stored =
      folder === resolve(library.folder, LIBRARY_PARTS.collected) ? LIBRARY_PARTS.collected : folder;
    const [rootId] = library.column<number>('SELECT id FROM root WHERE path = ?', stored);
    if (rootId !== undefined) places.push({ rootId, path: relative(folder, file).replaceAll(sep, '/') });
  }
  return places;
}

/** A place for a new file. Failing an existing root, `folder` becomes one, or else the file's own folder. */
export function makePlace(library: Library, file: string, folder: string): Place {
  const [place] = placesOf(library, file);
  if (place) return place;
  addRoot(library, isInside(folder, file) ? folder : dirname(file));
  return placesOf(library, file)[0]!;
}

/** Its root is relative, so that the library can be moved with its collected pictures. */
export function makeCollectedPlace(library: Library, file: string): Place {
  library.run(
    "INSERT INTO root (path, kind) VALUES (?, 'collected') ON CONFLICT DO NOTHING",
    LIBRARY_PARTS.collected,
  );
  return placesOf(library, file)[0]!;
}

export interface StoredRoot {
  id: number;
  path: string;
  isProtected: 0 | 1;
  inode: string | null;
}

/** The user's own folders. */
export const listRoots = (library: Library): StoredRoot[] =>
  library.all(
    "SELECT id, path, is_protected AS isProtected, inode FROM root WHERE kind = 'folder' ORDER BY path",
  );

export function updateRoot(library: Library, root: StoredRoot): void {
  library.run(
    'UPDATE root SET (path, is_protected, inode) = (@path, @isProtected, @inode) WHERE id = @id',
    root,
  );
}

const ABSOLUTE_PATHS = [
  ['file_write', 'file'],
  ['left_sidecar', 'file'],
  ['sidecar_move', 'from_file'],
  ['sidecar_move', 'to_file'],
  ['forgotten_file', 'file'],
  ['forgotten_file', 'named'],
];

/** Changes each path that is kept whole, and not under a root, to follow a folder. */
export function followFolder(library: Library, from: string, to: string): void {
  for (const [table, column] of ABSOLUTE_PATHS) {
    library.run(
      `UPDATE OR REPLACE ${table} SET ${column} = @to || substr(${column}, length(@from) + 1)
       WHERE substr(${column} || @sep, 1, length(@from) + 1) = @from || @sep`,
      { from: join(from, sep).slice(0, -1), to: join(to, sep).slice(0, -1), sep },
    );
  }
}

export const addRoot = (library: Library, path: string): number =>
  library.insert('INSERT INTO root (path) VALUES (?)', path);

export const hasPhotos = (library: Library, rootId: number): boolean =>
  library.get('SELECT 1 FROM photo WHERE root_id = ?', rootId) !== undefined;

export function protectRoot(library: Library, path: string): void {
  library.run(
    'INSERT INTO root (path, is_protected) VALUES (?, 1) ON CONFLICT (path) DO UPDATE SET is_protected = 1 WHERE NOT is_protected',
    path,
  );
}

export function deleteRoot(library: Library, id: number): void {
  library.run('DELETE FROM root WHERE id = ?', id);
}
