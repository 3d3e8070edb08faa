// The identifier under which a photo is exported. A catalogue files a row under it, so it must be that photo's alone, and stay.
import { parse } from 'node:path';
import { isPlaceholder } from '../../files/tables/keyword-table.ts';
import type { StoredPhoto } from '../../library/photos.ts';

type Described = Pick<StoredPhoto, 'id' | 'file' | 'path'> & { identifier: string | null };

/** A word that different pictures share is a placeholder too, in whatever language. A real identifier has a number. */
const isSharedWord = (identifier: string, photos: Described[]) =>
  !/[1-9]/.test(identifier) && new Set(photos.map(({ file }) => parse(file).name)).size > 1;

/**
 * Names for these photos, which are all the library's, the oldest first. `file` is a photo's path under its root, or
 * its whole path if an older photo has the same or if it was `exported` so. That stands in for a missing identifier.
 */
export function rowNames(
  photos: Described[],
  exported: Map<string, string>,
): Map<number, Record<'identifier' | 'file', string>> {
  const identified = Map.groupBy(photos, ({ identifier }) => identifier ?? '');
  for (const [identifier, same] of identified)
    if (!identifier || isPlaceholder(identifier) || isSharedWord(identifier, same))
      identified.delete(identifier);
  const taken = new Set<string>();
  return new Map(
    photos.map(({ id, file, path, identifier }) => {
      const isIdentified = identified.has(identifier ?? '');
      const isTaken = taken.has(path) || exported.has(file) || (!isIdentified && identified.has(path));
      const name = isTaken ? file : path;
      taken.add(path);
      return [id, { file: name, identifier: isIdentified ? identifier! : name }];
    }),
  );
}
