import { copyFile, mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { isSameState, stateOf } from '../../files/file-state.ts';
import { hashFile } from '../../files/hash-file.ts';
import { copyContent } from '../../library/contents.ts';
import { getPhoto, updatePhoto, type StoredPhoto } from '../../library/photos.ts';
import { writeFields } from '../../metadata/write-metadata.ts';
import type { Workbench } from '../workbench.ts';
import type { Edit } from './plan-write.ts';

/**
 * Gives one file these fields. A picture's bytes then differ, though it shows the same, so the result is what tells
 * the library so without having it described again.
 */
export async function applyEdit(
  workbench: Workbench,
  photo: StoredPhoto,
  { carrier, fields, texts }: Edit,
): Promise<(() => void) | undefined> {
  const { library, exifTool } = workbench;
  const wasAsKnown = carrier.file === photo.file && isSameState(photo, stateOf(photo.file));
  await writeFields(exifTool, carrier, fields, texts?.after);
  const state = stateOf(photo.file);
  const hash = wasAsKnown && state && (await hashFile(photo.file).catch(() => undefined));
  if (!hash) return undefined;
  const old = workbench.thumbnailFile(photo.hash);
  const copy = workbench.thumbnailFile(hash);
  // A thumbnail that is missing is made again when it is wanted.
  await mkdir(dirname(copy), { recursive: true })
    .then(() => copyFile(old, copy))
    .catch(() => {});
  return () =>
    updatePhoto(library, photo.id, {
      ...getPhoto(library, photo.id),
      ...state,
      contentId: copyContent(library, photo.contentId, hash),
    });
}
