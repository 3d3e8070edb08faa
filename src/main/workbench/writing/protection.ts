import { basename, dirname, join } from 'node:path';
import { isAtOrInside } from '../../files/is-inside.ts';
import type { Library } from '../../library/library.ts';
import { listRoots } from '../../library/roots.ts';
import { realPathOf } from '../folders/roots.ts';

export const NEVER_WRITE_HERE = 'Its folder is marked “never write here”';

/** Whether a file, or what it links to, is under a protected folder. */
export function protectionTest(library: Library): (file: string) => boolean {
  const folders = listRoots(library).flatMap(({ path, isProtected }) =>
    isProtected ? [path, realPathOf(path)] : [],
  );
  return (file) =>
    folders.length > 0 &&
    [file, realPathOf(file), join(realPathOf(dirname(file)), basename(file))].some((path) =>
      folders.some((folder) => isAtOrInside(folder, path)),
    );
}
