import { parse, relative, resolve } from 'node:path';

const loosely = (path: string) => path.normalize().toLowerCase();

/**
 * Finds the files that a table's row may mean: by path, then by path in any letter case, and for a bare name,
 * by name or stem in any subfolder. More than one means that the row is ambiguous.
 */
export function fileMatcher(folder: string, files: string[]): (written: string) => string[] {
  const exact = new Set(files);
  const byPath = Map.groupBy(files, (file) => loosely(relative(folder, file)));
  const byName = Map.groupBy(files, (file) => loosely(parse(file).base));
  const byStem = Map.groupBy(files, (file) => loosely(parse(file).name));

  return (written) => {
    const path = resolve(folder, written.replaceAll('\\', '/'));
    if (exact.has(path)) return [path];
    const name = loosely(written);
    return byPath.get(loosely(relative(folder, path))) ?? byName.get(name) ?? byStem.get(name) ?? [];
  };
}
