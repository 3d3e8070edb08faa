import type { Fields } from '../metadata/fields.ts';
import type { TextChange } from '../metadata/record-texts.ts';
import type { Library } from './library.ts';

export interface FileWrite {
  id: number;
  photoId: number;
  /** The photo's own file. */
  file: string;
  role: string;
  isNew: boolean;
  before: Fields;
  after: Fields;
  /** Stored beside the fields that it has afterwards. */
  texts?: TextChange;
}

export function addFileWrite(
  library: Library,
  decisionId: number,
  { photoId, file, role, isNew, before, after, texts }: Omit<FileWrite, 'id'>,
): number {
  return library.insert(
    'INSERT INTO file_write (decision_id, photo_id, file, role, is_new, fields_before, fields_after) VALUES (?, ?, ?, ?, ?, ?, ?)',
    decisionId,
    photoId,
    file,
    role,
    Number(isNew),
    JSON.stringify(before),
    JSON.stringify({ ...after, texts }),
  );
}

function selectWrites(library: Library, by: 'decision_id' | 'photo_id', id: number): FileWrite[] {
  return library
    .all<FileWrite & Record<'before' | 'after', string>>(
      `SELECT id, photo_id AS photoId, file, role, is_new AS isNew, fields_before AS before, fields_after AS after
       FROM file_write WHERE ${by} = ? ORDER BY id DESC`,
      id,
    )
    .map((row) => {
      const { texts, ...after } = JSON.parse(row.after) as Fields & Pick<FileWrite, 'texts'>;
      return { ...row, isNew: Boolean(row.isNew), before: JSON.parse(row.before) as Fields, after, texts };
    });
}

/** The newest first. */
export const fileWritesOf = (library: Library, decisionId: number): FileWrite[] =>
  selectWrites(library, 'decision_id', decisionId);

/** The newest first. */
export const fileWritesFor = (library: Library, photoId: number): FileWrite[] =>
  selectWrites(library, 'photo_id', photoId);

export function followPhoto(library: Library, photoId: number, file: string): void {
  library.run('UPDATE file_write SET file = ? WHERE photo_id = ?', file, photoId);
}

export function removeFileWrite(library: Library, id: number): void {
  library.run('DELETE FROM file_write WHERE id = ?', id);
}

export const writeFailureOf = (library: Library, photoId: number): string | undefined =>
  library.column<string>('SELECT reason FROM write_failure WHERE photo_id = ?', photoId)[0];

export function setWriteFailure(library: Library, photoId: number, reason: string | undefined): void {
  if (reason === undefined) library.run('DELETE FROM write_failure WHERE photo_id = ?', photoId);
  else library.run('INSERT OR REPLACE INTO write_failure VALUES (?, ?)', photoId, reason);
}

export const failedWriteIds = (library: Library): number[] =>
  library.column('SELECT photo_id FROM write_failure WHERE photo_id IN (SELECT id FROM photo)');
