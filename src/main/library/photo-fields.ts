// The keyword fields of a photo's files, as they were when they were last read.
import type { Fields } from '../metadata/fields.ts';
import { keywordsIn } from '../metadata/keywords-in-fields.ts';
import type { Carried } from '../metadata/outside-edits.ts';
import type { Library } from './library.ts';

/** Undefined if its files were never read. */
export const keywordsRead = (library: Library, photoId: number): string[] | undefined =>
  library.json('SELECT keywords_read FROM photo WHERE id = ?', photoId);

export const carriedBy = (library: Library, photoId: number): Carried =>
  library.json('SELECT carried FROM photo_fields WHERE photo_id = ?', photoId) ?? {};

export function markUnread(library: Library, id: number): void {
  library.run('UPDATE photo SET carriers_stamp = NULL WHERE id = ?', id);
}

function saveCarried(library: Library, id: number, carried: Carried, keywords: string[]): void {
  library.run('UPDATE photo SET keywords_read = ? WHERE id = ?', JSON.stringify(keywords), id);
  const filled = Object.entries(carried).filter(([, fields]) => Object.keys(fields).length > 0);
  if (filled.length === 0) library.run('DELETE FROM photo_fields WHERE photo_id = ?', id);
  else {
    library.run('INSERT INTO photo_fields VALUES (@id, @json) ON CONFLICT DO UPDATE SET carried = @json', {
      id,
      json: JSON.stringify(Object.fromEntries(filled)),
    });
  }
}

/** For a file that we change ourselves. */
export function setCarried(library: Library, id: number, role: string, fields: Fields): void {
  const carried = { ...carriedBy(library, id), [role]: fields };
  saveCarried(library, id, carried, keywordsIn(Object.values(carried)));
}

export function saveFields(
  library: Library,
  id: number,
  inFiles: {
    carried: Carried;
    keywords: string[];
    stamp: string | null;
    companion: string | null;
    needsWrite: boolean;
  },
): void {
  const { carried, keywords, stamp, companion } = inFiles;
  library.run(
    'UPDATE photo SET (carriers_stamp, companion, needs_write) = (?, ?, ?) WHERE id = ?',
    stamp,
    companion,
    Number(inFiles.needsWrite),
    id,
  );
  saveCarried(library, id, carried, keywords);
}

/** Whether a sidecar is out of step, though its files together may have the right keywords. */
export const needsWrite = (library: Library, id: number): boolean =>
  library.column<number>('SELECT needs_write FROM photo WHERE id = ?', id)[0] === 1;
