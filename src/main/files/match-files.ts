import { parse, posix, relative, resolve, sep } from 'node:path';
import { unescape } from 'node:querystring';
import { extensionOf, PICTURE_EXTENSIONS } from './picture-extensions.ts';

const loosely = (path: string) => path.normalize().toLowerCase().replaceAll(sep, '/');
const withoutExtension = (path: string) =>
  PICTURE_EXTENSIONS.has(extensionOf(path)) ? path.slice(0, path.lastIndexOf('.')) : path;
const foldersUpFrom = (path: string) => path.split('/').slice(0, -1).reverse();

/** What an image server adds to a picture's name: region, size, rotation and quality. */
const IIIF_REQUEST = /\/[^/]+\/[^/]+\/!?\d+\/(default|native|color|gray)\.\w+$/;

/** A cell's path with forward slashes. Of an address, it is the part that names the file. */
export function pathIn(written: string): string {
  const slashed = written.replaceAll('\\', '/');
  const path = /^(https?|ftp|file|s3):\/\//i.test(slashed) ? URL.parse(slashed)?.pathname : undefined;
  return path === undefined ? slashed : unescape(path.replace(IIIF_REQUEST, ''));
}

/** More than one file means that the row is ambiguous. `isLoose` if the row's folders are not the file's. */
export type FileMatch = { files: string[]; isLoose: boolean };

/**
 * Finds the files that a table's cell may mean: by path, then by path in any letter case, and then by name or stem in
 * any subfolder. A catalogue may also name the master of an access copy, or give an address or another machine's path.
 */
export function fileMatcher(folder: string, files: string[]): (written: string) => FileMatch {
  const exact = new Set(files);
  const under = (file: string) => loosely(relative(folder, file));
  const byPath = Map.groupBy(files, under);
  const byBarePath = Map.groupBy(files, (file) => withoutExtension(under(file)));
  const byName = Map.groupBy(files, (file) => loosely(parse(file).base));
  const byStem = Map.groupBy(files, (file) => loosely(parse(file).name));
  const subfolders = new Set(files.map((file) => posix.dirname(under(file))));
  const called = (name: string) => byName.get(name) ?? byStem.get(name) ?? byStem.get(withoutExtension(name));

  /** Of the files with its name, those whose folders agree with it the furthest up. */
  function nearest(path: string): string[] {
    const name = posix.basename(path);
    const folders = foldersUpFrom(path);
    const byAgreement = Map.groupBy(called(name) ?? called(loosely(unescape(name))) ?? [], (file) => {
      const own = foldersUpFrom(loosely(file));
      return [...folders, undefined].findIndex((one, i) => one === undefined || one !== own[i]);
    });
    return byAgreement.get(Math.max(...byAgreement.keys())) ?? [];
  }

  return (written) => {
    const slashed = pathIn(written);
    const path = resolve(folder, slashed);
    if (exact.has(path)) return { files: [path], isLoose: false };
    const isBare = !slashed.includes('/');
    const found =
      byPath.get(under(path)) ?? (isBare ? undefined : byBarePath.get(withoutExtension(under(path))));
    if (found) return { files: found, isLoose: false };
    // A row that names one of these very subfolders does not mean a namesake in another.
    if (!isBare && subfolders.has(posix.dirname(under(path)))) return { files: [], isLoose: false };
    return { files: nearest(loosely(slashed)), isLoose: !isBare };
  };
}
