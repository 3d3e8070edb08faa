import { parse, relative, resolve, sep, win32 } from 'node:path';
import { extensionOf, PICTURE_EXTENSIONS } from './picture-extensions.ts';

const loosely = (path: string) => path.normalize().toLowerCase().replaceAll(sep, '/');

/**
 * Finds the files that a table's row may mean: by path, then by path in any letter case, and for a bare name, by name
 * or stem in any subfolder. A catalogue may also name the master of an access copy, or give another machine's path.
 * More than one means that the row is ambiguous.
 */
export function fileMatcher(folder: string, files: string[]): (written: string) => string[] {
  const exact = new Set(files);
  const withoutExtension = (path: string) =>
    PICTURE_EXTENSIONS.has(extensionOf(path)) ? path.slice(0, path.lastIndexOf('.')) : path;
  const byPath = Map.groupBy(files, (file) => loosely(relative(folder, file)));
  const byBarePath = Map.groupBy(files, (file) => withoutExtension(loosely(relative(folder, file))));
  const byName = Map.groupBy(files, (file) => loosely(parse(file).base));
  const byStem = Map.groupBy(files, (file) => loosely(parse(file).name));
  return (written) => {
    const slashed = written.replaceAll('\\', '/');
    const path = resolve(folder, slashed);
    if (exact.has(path)) return [path];
    const name = loosely(slashed);
    const under = loosely(relative(folder, path));
    // Of a path from elsewhere, what follows this folder's own name.
    const own = `/${loosely(parse(folder).base)}/`;
    const tail =
      (win32.isAbsolute(slashed) || `/${name}`.startsWith(own)) && `/${name}`.includes(own)
        ? `/${name}`.split(own).at(-1)!
        : '';
    return (
      byPath.get(under) ??
      byPath.get(tail) ??
      byName.get(name) ??
      byStem.get(name) ??
      (name.includes('/') ? byBarePath.get(withoutExtension(under)) : byStem.get(withoutExtension(name))) ??
      []
    );
  };
}
