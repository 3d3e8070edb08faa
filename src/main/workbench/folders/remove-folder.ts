import { basename } from 'node:path';
import type { Decided } from '../../../shared/domain.ts';
import { plural } from '../../../shared/plural.ts';
import { UserError } from '../../../shared/user-error.ts';
import { isAtOrInside, isInside } from '../../files/is-inside.ts';
import { listCorpora } from '../../library/corpora.ts';
import { decide } from '../../library/decisions.ts';
import { listForgotten, removeForgotten } from '../../library/forgotten-files.ts';
import { listJobs } from '../../library/jobs.ts';
import { deletePhoto } from '../../library/photos.ts';
import { deleteCorpus } from '../../library/remove-corpus.ts';
import { deleteRoot, hasPhotos, listRoots } from '../../library/roots.ts';
import { listPhotoIds } from '../../library/search-photos.ts';
import type { Workbench } from '../workbench.ts';
import { forgetPhotos } from './forget-photos.ts';

/** Takes a folder out of the library, with its photos and its corpus. No file is touched, and a protection stays. */
export function removeFolder(workbench: Workbench, folder: string): Decided {
  const { library } = workbench;
  return decide(library, 'folder', () => {
    if (listJobs(library).some(({ running }) => running))
      throw new UserError('An import or a write is running. Remove the folder when that has finished.');
    const photoIds = listPhotoIds(library, { folder });
    const roots = listRoots(library).filter(({ path }) => isAtOrInside(folder, path));
    if (photoIds.length + roots.length === 0) throw new UserError(`${folder} is not in the library.`);
    const corpora = listCorpora(library);
    // Rescans of a folder above it would bring its photos back.
    if (corpora.some(({ source }) => source && isInside(source, folder)))
      forgetPhotos(workbench, photoIds, [folder]);
    else {
      for (const id of photoIds) deletePhoto(library, id);
      for (const { id, file } of listForgotten(library))
        if (isInside(folder, file)) removeForgotten(library, id);
    }
    for (const { id, source } of corpora)
      if (source && isAtOrInside(folder, source)) deleteCorpus(library, id);
    for (const { id, isProtected } of roots)
      if (!isProtected && !hasPhotos(library, id)) deleteRoot(library, id);
    return `Removed the folder “${basename(folder)}” (${plural(photoIds.length, 'photo')})`;
  });
}
