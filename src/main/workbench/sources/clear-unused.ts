import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import {
  bytesBroughtByWatches,
  collectedPhotos,
  deleteCollected,
  removedPaths,
  unusedPhotos,
} from '../../library/collected.ts';
import { nextToRedo } from '../../library/decisions.ts';
import type { Library } from '../../library/library.ts';
import { getWebSettings } from '../../library/settings.ts';
import { deleteEmptyTopics } from '../../library/topics.ts';
import type { Workbench } from '../workbench.ts';
import { collectedFolder } from './fetch-picture.ts';

const DAY_MS = 86_400_000;
/** A librarian has at least this long to look at what came in. */
const KEPT_FOR_MS = 7 * DAY_MS;
const OWN_NAME = /-\d{10,20}\.\w+(\.[\da-f-]+\.part)?$/;

/** Files that an undo or a crash left behind. A recent one may be another process's, about to be stored. */
export async function removeOrphans(library: Library): Promise<void> {
  // A redo may want them back.
  if (nextToRedo(library)) return;
  const folder = collectedFolder(library);
  const known = new Set([...collectedPhotos(library).map(({ path }) => path), ...removedPaths(library)]);
  for (const name of await readdir(folder).catch(() => [])) {
    if (known.has(name) || !OWN_NAME.test(name)) continue;
    const stats = await stat(join(folder, name)).catch(() => undefined);
    if (stats && stats.mtimeMs < Date.now() - DAY_MS) await rm(join(folder, name), { force: true });
  }
}

/** Clears the oldest of what watches brought in and nobody used, until the rest fits the budget. Returns how many. */
export async function clearUnused(workbench: Workbench, now = Date.now()): Promise<number> {
  const { library } = workbench;
  const excess = () => bytesBroughtByWatches(library) - 1e6 * getWebSettings(library).budgetMb;
  if (excess() <= 0) return 0;
  const cleared = library.write(null, () => {
    let left = excess();
    const photos = unusedPhotos(library, now - KEPT_FOR_MS).filter(({ size }) => (left -= size) + size > 0);
    const files = photos.map((photo) => [
      photo.file,
      ...(deleteCollected(library, photo) ? [workbench.thumbnailFile(photo.hash)] : []),
    ]);
    deleteEmptyTopics(library);
    return files;
  });
  for (const file of cleared.flat()) await rm(file, { force: true });
  return cleared.length;
}
