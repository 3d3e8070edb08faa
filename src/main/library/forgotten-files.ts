import type { FileState } from '../files/file-state.ts';
import type { Library } from './library.ts';

/** A picture that was taken out of the library, and that rescans pass over. */
export interface ForgottenFile extends FileState {
  id: number;
  file: string;
  /** The file or folder that it was forgotten by. */
  named: string;
  contentId: number;
  hash: string;
  identity?: string | null;
  /** As it was in the library. */
  photoId: number;
  carriersStamp: string | null;
}

export const listForgotten = (library: Library): ForgottenFile[] =>
  library.all(
    `SELECT forgotten_file.id, file, named, content_id AS contentId, hash, size, modified_at AS modifiedAt, identity,
       photo_id AS photoId, carriers_stamp AS carriersStamp
     FROM forgotten_file JOIN content ON content.id = content_id`,
  );

export function addForgotten(library: Library, forgotten: Omit<ForgottenFile, 'id'>): void {
  library.run(
    `INSERT INTO forgotten_file (file, named, content_id, size, modified_at, identity, photo_id, carriers_stamp)
     VALUES (@file, @named, @contentId, @size, @modifiedAt, @identity, @photoId, @carriersStamp)`,
    { ...forgotten, identity: forgotten.identity ?? null },
  );
}

export function updateForgotten(library: Library, forgotten: ForgottenFile): void {
  library.run(
    `UPDATE forgotten_file SET (file, named, content_id, size, modified_at, identity) =
       (@file, @named, @contentId, @size, @modifiedAt, @identity) WHERE id = @id`,
    forgotten,
  );
}

export function removeForgotten(library: Library, id: number): void {
  library.run('DELETE FROM forgotten_file WHERE id = ?', id);
}
