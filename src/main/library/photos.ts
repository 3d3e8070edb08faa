import { basename, extname } from 'node:path';
import type { Photo } from '../../shared/domain.ts';
import { UserError } from '../../shared/user-error.ts';
import type { FileState } from '../files/file-state.ts';
import { nameAside } from '../files/name-aside.ts';
import type { Library } from './library.ts';
import { absolutePath, placesOf, type Place } from './roots.ts';

export interface StoredPhoto extends Photo, FileState, Place {
  contentId: number;
  companion: string | null;
  carriersStamp: string | null;
}

const SELECT = `
  SELECT photo.id, root.path AS root, root_id AS rootId, photo.path, hash, width, height, content_id AS contentId,
         size, modified_at AS modifiedAt, companion, carriers_stamp AS carriersStamp,
         ifnull((SELECT json_array(author, licence, ifnull(page, address)) FROM appearance
           WHERE appearance.photo_id = photo.id AND (root.kind = 'collected' OR licence IS NOT NULL)
           ORDER BY licence IS NULL, appearance.id), iif(root.kind = 'collected', '[]', NULL)) AS origin
  FROM photo JOIN root ON root.id = root_id JOIN content ON content.id = content_id`;

function creditLine(origin: string): string {
  const [author, licence, page] = JSON.parse(origin) as (string | null)[];
  return [author, licence ?? 'Licence unknown', URL.parse(page ?? '')?.host].filter(Boolean).join(' · ');
}

/** `rest` is the query's end, and never holds a value. */
export function selectPhotos(library: Library, rest: string, ...parameters: unknown[]): StoredPhoto[] {
  return library
    .all<StoredPhoto & { root: string; origin: string | null }>(`${SELECT} ${rest}`, ...parameters)
    .map(({ root, origin, ...photo }) => ({
      ...photo,
      file: absolutePath(library, root, photo.path),
      ...(origin && { credit: creditLine(origin) }),
    }));
}

export function getPhoto(library: Library, id: number): StoredPhoto {
  const [photo] = selectPhotos(library, 'WHERE photo.id = ?', id);
  if (!photo) throw new UserError('That photo is no longer in the library.');
  return photo;
}

/** The photo at this path, or the one that it is the other half of. */
export function findPhoto(library: Library, file: string): StoredPhoto | undefined {
  const places = placesOf(library, file);
  const at = (where: string) =>
    places.flatMap((place) => selectPhotos(library, where, { ...place, name: basename(file) }))[0];
  return (
    at('WHERE root_id = @rootId AND photo.path = @path') ??
    at(
      "WHERE companion = @name AND +root_id = @rootId AND rtrim(photo.path, replace(photo.path, '/', '')) || @name = @path",
    )
  );
}

/** The photos in a file's folder whose names differ from its own in the extension alone. */
export function photosWithStemOf(library: Library, file: string): StoredPhoto[] {
  return placesOf(library, file).flatMap(({ rootId, path }) => {
    const stem = path.slice(0, path.length - extname(path).length);
    // "/" is the character after ".".
    return selectPhotos(
      library,
      'WHERE root_id = ? AND photo.path > ? AND photo.path < ?',
      rootId,
      `${stem}.`,
      `${stem}/`,
    );
  });
}

export function photosWithContent(library: Library, contentId: number): StoredPhoto[] {
  return selectPhotos(library, 'WHERE content_id = ? ORDER BY photo.id', contentId);
}

export function getPhotos(library: Library, ids: number[]): StoredPhoto[] {
  return selectPhotos(library, 'JOIN json_each(?) ON value = photo.id ORDER BY key', JSON.stringify(ids));
}

export const IS_OWN = "root_id IN (SELECT id FROM root WHERE kind = 'folder')";

export function countPhotos(library: Library): number {
  return library.column<number>(`SELECT count(*) FROM photo WHERE ${IS_OWN}`)[0]!;
}

type PhotoFile = Place & FileState & { contentId: number };

export function addPhoto(library: Library, photo: PhotoFile): number {
  return library.insert(
    `INSERT INTO photo (root_id, path, content_id, size, modified_at)
     VALUES (@rootId, @path, @contentId, @size, @modifiedAt)`,
    photo,
  );
}

export function updatePhoto(library: Library, id: number, photo: PhotoFile): void {
  library.run(
    `UPDATE photo SET (root_id, path, content_id, size, modified_at) = (@rootId, @path, @contentId, @size, @modifiedAt)
     WHERE id = @id`,
    { ...photo, id },
  );
}

/** A path beside this one that no photo has. */
export const pathAside = (library: Library, { rootId, path }: Place): string =>
  nameAside(
    path,
    (aside) => !library.get('SELECT 1 FROM photo WHERE root_id = ? AND path = ?', rootId, aside),
  );

/** Frees a photo's path for another picture. */
export function setPhotoAside(library: Library, id: number): void {
  library.run(
    'UPDATE photo SET path = ?, companion = NULL WHERE id = ?',
    pathAside(library, getPhoto(library, id)),
    id,
  );
}

/** With all that was decided about it. Its content stays, for an undo. */
export function deletePhoto(library: Library, id: number): void {
  for (const table of ['topic_photo', 'discovery_photo', 'appearance', 'photo_keyword', 'photo_fields'])
    library.run(`DELETE FROM ${table} WHERE photo_id = ?`, id);
  library.run('DELETE FROM photo WHERE id = ?', id);
}
