import { readdir, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { extensionOf, PICTURE_EXTENSIONS } from './picture-extensions.ts';

export const SAVED_PAGE = /\.(x?html?|mht(ml)?|warc(\.gz|\.zst)?)$/i;
/** Where browsers put a page's parts, its frames among them. */
export const PARTS_FOLDER = /[_.-](files|dateien|fichiers|archivos|bestanden|filer)$/i;

/** Enough to tell what a folder is, without walking a whole archive. */
const MOST_LOOKED_AT = 5000;
/** With more pictures than this to a page, the pages are a photo folder's index or notes. */
const PICTURES_TO_A_PAGE = 20;

export type Contents = 'pages' | 'photos' | 'either';

/** Whether a file or folder is saved pages. Pictures that lie beside pages may be theirs, or the user's own. */
export async function contentsOf(path: string): Promise<Contents> {
  if (!(await stat(path).catch(() => undefined))?.isDirectory())
    return SAVED_PAGE.test(basename(path)) ? 'pages' : 'photos';
  const counts = { entries: 0, pages: 0, pictures: 0 };
  const folders = [path];
  for (const folder of folders) {
    if (counts.entries > MOST_LOOKED_AT) break;
    const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
    const shown = entries.filter(({ name }) => !name.startsWith('.'));
    const pages = shown.filter((entry) => entry.isFile() && SAVED_PAGE.test(entry.name)).length;
    counts.entries += entries.length;
    counts.pages += pages;
    counts.pictures += shown.filter(({ name }) => PICTURE_EXTENSIONS.has(extensionOf(name))).length;
    for (const entry of shown)
      if (entry.isDirectory() && !(pages > 0 && PARTS_FOLDER.test(entry.name)))
        folders.push(join(folder, entry.name));
  }
  if (counts.pages === 0 || counts.pictures > PICTURES_TO_A_PAGE * counts.pages) return 'photos';
  return counts.pictures === 0 ? 'pages' : 'either';
}
