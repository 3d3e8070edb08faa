// The photos whose files the last rescan did not find.
import type { Library } from './library.ts';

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
