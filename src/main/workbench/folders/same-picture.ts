// Whether a file shows a picture that the library knows.
import { hash } from 'node:crypto';
import { existsSync } from 'node:fs';
import type { Work } from '../../../shared/work.ts';
import { stateOf } from '../../files/file-state.ts';
import { isAsRecorded } from '../../library/file-identities.ts';
import { photosWithContent, type StoredPhoto } from '../../library/photos.ts';
import { dot } from '../../maths/rows.ts';
import type { Space } from '../../spaces/space.ts';
import { UnreadablePicture } from '../../vision/worker/protocol.ts';
import { installedSpace } from '../model/choose-space.ts';
import { storedDescriptors, storedVector } from '../pictures.ts';
import type { Workbench } from '../workbench.ts';
import { examineFiles } from './examine-files.ts';

/** The overlap from which two pictures are one. Frames of a burst come close, so it takes more without a shared name. */
export const SAME_PICTURE = { inPlace: 0.65, elsewhere: 0.85 };

export const pixelsOf = (vector: Float32Array): string => hash('sha1', vector);

/** Undefined if either cannot be read. */
export async function overlaps(
  { vision }: Workbench,
  files: [string, string],
  enough: number,
  work: Work,
): Promise<boolean | undefined> {
  try {
    return (await vision.overlap({ files, enough }, work)) >= enough;
  } catch (error) {
    if (error instanceof UnreadablePicture) return undefined;
    throw error;
  }
}

/** Whether a file is a known picture after a crop, a turn or a retouch. */
export async function isEditOf(
  workbench: Workbench,
  known: { hash: string; contentId: number },
  found: { file: string; hash: string; vector: Float32Array | undefined; space: Space },
  enough: number,
  work: Work,
): Promise<boolean> {
  const reduced = workbench.thumbnailFile(found.hash);
  const files: [string, string] = [
    workbench.thumbnailFile(known.hash),
    existsSync(reduced) ? reduced : found.file,
  ];
  const verdict = await overlaps(workbench, files, enough, work);
  if (verdict !== undefined || enough > SAME_PICTURE.inPlace) return verdict ?? false;
  const vector = storedVector(workbench.library, known.contentId, found.space);
  // With nothing to go by, the record stays.
  return !vector || !found.vector || dot(vector, found.vector) >= found.space.likeness.likelyEdit;
}

/** What is at a photo's path now. Files may have been renamed, swapped or edited since the last scan. */
export async function whatIsAt(
  workbench: Workbench,
  photo: StoredPhoto,
  work: Work,
): Promise<'itself' | 'an edit' | 'another picture' | 'nothing'> {
  const { library } = workbench;
  const state = stateOf(photo.file);
  if (!state) return 'nothing';
  if (isAsRecorded(library, photo, state)) return 'itself';

  const space = installedSpace();
  const { descriptors } = space;
  const [result] = await Array.fromAsync(examineFiles(workbench, [photo], { descriptors }, work));
  if (!('picture' in result!)) return 'another picture';
  const { contentId, description, hash: bytes } = result.picture;
  const owners = contentId === undefined ? [] : photosWithContent(library, contentId);
  if (owners.some((owner) => owner.id !== photo.id && !isAsRecorded(library, owner, stateOf(owner.file))))
    return 'another picture';
  if (bytes === photo.hash) return 'itself';

  const stored = contentId === undefined ? {} : storedDescriptors(library, contentId, descriptors);
  const vector = space.vectorOf({ ...stored, ...description?.descriptors })!;
  const old = storedVector(library, photo.contentId, space);
  if (old && pixelsOf(old) === pixelsOf(vector)) return 'itself';
  const found = { file: photo.file, hash: bytes, vector, space } as const;
  return (await isEditOf(workbench, photo, found, SAME_PICTURE.inPlace, work))
    ? 'an edit'
    : 'another picture';
}
