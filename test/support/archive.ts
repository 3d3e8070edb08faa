import { mkdirSync, renameSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { importPhotos } from '../../src/main/workbench/folders/import-photos.ts';
import { photoIdsAt } from '../../src/main/workbench/folders/roots.ts';
import { tagPhotos } from '../../src/main/workbench/keywords/tag-photos.ts';
import { plannedWrites, writeKeywords } from '../../src/main/workbench/writing/write-keywords.ts';
import { unattended } from '../../src/shared/work.ts';
import { drawTo, write } from './files.ts';
import { editOutside } from './metadata.ts';
import { allPhotos, openWorkbench, scratch } from './workbench.ts';

/** A folder of photos and a library of it, with paths relative to the folder. */
export function openArchive(folder = join(scratch(), 'archive')) {
  const workbench = openWorkbench();
  const at = (name) => join(folder, name);
  let drawn = 0;
  const archive = {
    workbench,
    folder,
    at,
    put: (name, data) => write(at(name), data),
    /** Each is another drawing. `tags` are ExifTool's arguments. */
    draw: async (name, ...tags) => {
      await drawTo(at(name), drawn++);
      return tags.length > 0 ? editOutside(at(name), ...tags) : at(name);
    },
    /** Renames each file to the next name, starting from the last. */
    move: (...names) => {
      for (let i = names.length - 1; i > 0; i--) {
        mkdirSync(dirname(at(names[i])), { recursive: true });
        renameSync(at(names[i - 1]), at(names[i]));
      }
    },
    scan: (request) => importPhotos(workbench, { source: folder, ...request }, unattended()),
    tag: (name, add, remove = []) =>
      tagPhotos(workbench, { photoIds: photoIdsAt(workbench, [at(name)]), add, remove }),
    keywords: () =>
      Object.fromEntries(
        allPhotos(workbench).map(({ file, keywords }) => [relative(folder, file), keywords.toSorted()]),
      ),
    write: async ({ embed = false, dryRun = false, withTexts = false } = {}) => {
      const lines = await Array.fromAsync(
        (dryRun ? plannedWrites : writeKeywords)(workbench, { embed, withTexts }, unattended()),
      );
      return lines.map((line) => ({ ...line, target: relative(folder, line.target) }));
    },
    /** What a new library makes of the folder. */
    readAfresh: async () => {
      const other = openArchive(folder);
      await other.scan();
      return other.keywords();
    },
  };
  return archive;
}
