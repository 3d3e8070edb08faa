import { basename } from 'node:path';
import type { Decided } from '../../../shared/domain.ts';
import { plural } from '../../../shared/plural.ts';
import { isAtOrInside } from '../../files/is-inside.ts';
import { decide } from '../../library/decisions.ts';
import { identityOf } from '../../library/file-identities.ts';
import { addForgotten, listForgotten, removeForgotten } from '../../library/forgotten-files.ts';
import type { Library } from '../../library/library.ts';
import { isMissing } from '../../library/missing-photos.ts';
import { deletePhoto, getPhoto } from '../../library/photos.ts';
import type { Ledger } from '../leased-job.ts';
import type { Workbench } from '../workbench.ts';

/**
 * Takes photos out of the library, with their keywords. No file is touched. Rescans pass over each one until it is
 * imported by its own name, or by that of the one of `folders` that it was forgotten with.
 */
export function forgetPhotos({ library }: Workbench, photoIds: number[], folders: string[] = []): Decided {
  return decide(library, 'folder', () => {
    const photos = photoIds.map((id) => getPhoto(library, id));
    for (const photo of photos) {
      const named = folders.find((folder) => isAtOrInside(folder, photo.file)) ?? photo.file;
      // Forgetting the record of a lost file says nothing against the picture, should it turn up.
      if (!photo.credit && !isMissing(library, photo.id))
        addForgotten(library, {
          ...photo,
          photoId: photo.id,
          named,
          identity: identityOf(library, photo.id),
        });
      deletePhoto(library, photo.id);
    }
    return `Forgot ${photos.length === 1 ? basename(photos[0]!.file) : plural(photos.length, 'photo')}`;
  });
}

/** Lets the forgotten pictures that these paths name be imported again. */
export function bringBack(library: Library, paths: string[], ledger: Ledger): void {
  const isNamed = ({ file, named }: { file: string; named: string }) =>
    paths.some((path) => isAtOrInside(path, file) && (path === file || isAtOrInside(named, path)));
  const wanted = listForgotten(library).filter(isNamed);
  if (wanted.length > 0) ledger.commit(() => wanted.forEach(({ id }) => removeForgotten(library, id)));
}
