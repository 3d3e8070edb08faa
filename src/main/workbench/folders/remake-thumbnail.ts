import { unattended } from '../../../shared/work.ts';
import { hashFile } from '../../files/hash-file.ts';
import { findContent } from '../../library/contents.ts';
import { photosWithContent } from '../../library/photos.ts';
import type { Workbench } from '../workbench.ts';

/** Thumbnails are a cache. One that is gone is made again from any file that still has those bytes. */
export async function remakeThumbnail(workbench: Workbench, hash: string): Promise<void> {
  const contentId = findContent(workbench.library, hash);
  if (contentId === undefined) return;
  for (const { file } of photosWithContent(workbench.library, contentId)) {
    if ((await hashFile(file).catch(() => undefined)) !== hash) continue;
    await workbench.vision.describe(
      { file, kinds: [], thumbnailFile: workbench.thumbnailFile(hash) },
      unattended(),
    );
    return;
  }
}
