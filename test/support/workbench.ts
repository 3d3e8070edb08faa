import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { listPhotoIds } from '../../src/main/library/search-photos.ts';
import { photosWithKeywords } from '../../src/main/workbench/review/browse-photos.ts';
import { annotateSources } from '../../src/main/workbench/suggesting/annotate-sources.ts';
import { Workbench } from '../../src/main/workbench/workbench.ts';
import { unattended } from '../../src/shared/work.ts';
import { temporaryFolder } from './files.ts';

export const scratch = () => temporaryFolder(onTestFinished);

export function openWorkbench(folder = join(scratch(), 'library')) {
  const workbench = new Workbench(folder);
  onTestFinished(() => workbench.close());
  return workbench;
}

export const allPhotos = (workbench) => photosWithKeywords(workbench, listPhotoIds(workbench.library));

/** The keywords suggested for one picture. */
export async function suggested(workbench, file, options = {}) {
  const [{ suggestions }] = await Array.fromAsync(annotateSources(workbench, [file], options, unattended()));
  return suggestions.map(({ keyword }) => keyword);
}

/** Every row that decisions make, to compare two states of a library. */
export function snapshot({ library }) {
  const derived =
    /^(sqlite|change_counter|decision|journal|content|vector|cache_state|area_change|photo_search_|missing_photo|write_failure|exported_|file_identity|pair_half|left_sidecar)/;
  const tables = library.column("SELECT name FROM sqlite_schema WHERE type = 'table'");
  return Object.fromEntries(
    tables
      .filter((table) => !derived.test(table))
      .map((table) => [
        table,
        library.all(`SELECT * FROM ${table}`).map((row) => ({ ...row, inode: undefined })),
      ]),
  );
}
