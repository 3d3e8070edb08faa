import { isSameState, type FileState, type LiveState } from '../files/file-state.ts';
import type { Library } from './library.ts';

export const identityOf = (library: Library, photoId: number): string | undefined =>
  library.column<string>('SELECT identity FROM file_identity WHERE photo_id = ?', photoId)[0];

export function setIdentity(library: Library, photoId: number, identity: string): void {
  library.run('INSERT OR REPLACE INTO file_identity VALUES (?, ?)', photoId, identity);
}

/** Whether a file is a photo's, untouched. Size and time say so, unless two files that share both have traded names. */
export function isAsRecorded(
  library: Library,
  photo: FileState & { id: number },
  state?: LiveState,
): boolean {
  if (!state || !isSameState(photo, state)) return false;
  const ownerIds = library.column<number>(
    `SELECT id FROM file_identity JOIN photo ON id = photo_id
     WHERE identity = @identity AND size = @size AND modified_at = @modifiedAt`,
    state,
  );
  return ownerIds.length === 0 || ownerIds.includes(photo.id);
}
