// What a photo's files, and the catalogue, said when they were last read.
import { sep } from 'node:path';
import { daysOf } from '../../shared/dates.ts';
import type { Catalogued } from '../../shared/domain.ts';
import type { FileState } from '../files/file-state.ts';
import type { Fields } from '../metadata/fields.ts';
import { keywordsIn } from '../metadata/keywords-in-fields.ts';
import type { Carried } from '../metadata/outside-edits.ts';
import type { Library } from './library.ts';

const parsed = <Value>([json]: (string | null)[]) => (json ? (JSON.parse(json) as Value) : undefined);

/** Undefined if its files were never read. */
export const keywordsRead = (library: Library, photoId: number): string[] | undefined =>
  parsed(library.column('SELECT keywords_read FROM photo WHERE id = ?', photoId));

export const carriedBy = (library: Library, photoId: number): Carried =>
  parsed(library.column('SELECT carried FROM photo_fields WHERE photo_id = ?', photoId)) ?? {};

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

export function saveReading(
  library: Library,
  id: number,
  reading: {
    carried: Carried;
    keywords: string[];
    stamp: string | null;
    companion: string | null;
    needsWrite: boolean;
  },
): void {
  const { carried, keywords, stamp, companion } = reading;
  library.run(
    'UPDATE photo SET (carriers_stamp, companion, needs_write) = (?, ?, ?) WHERE id = ?',
    stamp,
    companion,
    Number(reading.needsWrite),
    id,
  );
  saveCarried(library, id, carried, keywords);
}

/** Whether a sidecar is out of step, though its files together may have the right keywords. */
export const needsWrite = (library: Library, id: number): boolean =>
  library.column<number>('SELECT needs_write FROM photo WHERE id = ?', id)[0] === 1;

export const describedAs = (library: Library, id: number) =>
  library.get<Record<keyof Catalogued, string | null>>(
    'SELECT identifier, title, caption, date FROM photo WHERE id = ?',
    id,
  )!;

/** Undefined if it had none, or if a table's date hides it. */
export const dateInFile = (library: Library, id: number): string | undefined =>
  library.column<string>(
    "SELECT date FROM photo WHERE id = ? AND date NOT NULL AND catalogued ->> 'date' IS NULL",
    id,
  )[0];

/** What a table has given, now or before, beats what the file says. */
export function describePhoto(
  library: Library,
  id: number,
  ofFile: Catalogued,
  ofTable: Catalogued = {},
): void {
  const given = Object.entries(ofTable).filter(([, text]) => text);
  const catalogued: Catalogued = {
    ...parsed<Catalogued>(library.column('SELECT catalogued FROM photo WHERE id = ?', id)),
    ...Object.fromEntries(given),
  };
  const { identifier = null, title = null, caption = null, date = null } = { ...ofFile, ...catalogued };
  const [firstDay = null, lastDay = null] = daysOf(date ?? '') ?? [];
  library.run(
    `UPDATE photo SET (catalogued, identifier, title, caption, date, first_day, last_day) =
       (nullif(@json, '{}'), @identifier, @title, @caption, @date, @firstDay, @lastDay) WHERE id = @id`,
    { id, json: JSON.stringify(catalogued), identifier, title, caption, date, firstDay, lastDay },
  );
}

export const identifiedPhotos = (library: Library) =>
  library.all<{ id: number; identifier: string }>(
    'SELECT id, identifier FROM photo WHERE identifier NOT NULL',
  );

export type KnownFile = FileState & { id: number; stamp: string | null; identity: string | null };

/** A corpus's photos by file. It is as lean as can be, since a rescan of an unchanged folder does little else. */
export function filesOfCorpus(
  library: Library,
  source: string,
  prefixOf: (rootId: number) => string,
): Map<string, KnownFile> {
  const files = new Map<string, KnownFile>();
  const roots = library.all<{ rootId: number; json: string }>(
    `SELECT root_id AS rootId, json_group_array(json_array(path, photo.id, size, modified_at, carriers_stamp, identity)) AS json
     FROM appearance JOIN photo ON photo.id = appearance.photo_id LEFT JOIN file_identity ON file_identity.photo_id = photo.id
     WHERE corpus_id = (SELECT id FROM corpus WHERE source = ?) GROUP BY root_id`,
    source,
  );
  for (const { rootId, json } of roots) {
    const prefix = prefixOf(rootId);
    for (const [path, id, size, modifiedAt, stamp, identity] of JSON.parse(json) as [
      string,
      number,
      number,
      number,
      string | null,
      string | null,
    ][])
      files.set(prefix + (sep === '/' ? path : path.replaceAll('/', sep)), {
        id,
        size,
        modifiedAt,
        stamp,
        identity,
      });
  }
  return files;
}

export const missingPhotoIds = (library: Library): number[] =>
  library.column('SELECT photo_id FROM missing_photo');

export const isMissing = (library: Library, id: number): boolean =>
  library.get('SELECT 1 FROM missing_photo WHERE photo_id = ?', id) !== undefined;

export function setMissing(library: Library, id: number, missing: boolean): void {
  library.run(
    missing
      ? 'INSERT INTO missing_photo VALUES (?) ON CONFLICT DO NOTHING'
      : 'DELETE FROM missing_photo WHERE photo_id = ?',
    id,
  );
}
