// A restore must not unprotect a folder, and a damaged library cannot say which are protected. So they are noted beside it too.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LIBRARY_PARTS } from '../../../shared/library-folder.ts';
import { plural } from '../../../shared/plural.ts';
import { decide } from '../../library/decisions.ts';
import { Library } from '../../library/library.ts';
import { listRoots, protectRoot } from '../../library/roots.ts';
import { protectedRootsIn } from '../../library/soundness.ts';

const protectedIn = (library: Library) =>
  listRoots(library).flatMap(({ path, isProtected }) => (isProtected ? path : []));

function noted(folder: string): string[] {
  const file = join(folder, LIBRARY_PARTS.protected);
  try {
    return existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as string[]) : [];
  } catch {
    return [];
  }
}

export function noteProtections(library: Library): void {
  try {
    const json = JSON.stringify(protectedIn(library));
    if (json !== JSON.stringify(noted(library.folder)))
      writeFileSync(join(library.folder, LIBRARY_PARTS.protected), json, { flush: true });
  } catch {
    // The library itself has them, and a full disk must not keep it from closing.
  }
}

/** The folders that the library in `folder` protects, even if it is damaged. */
export function protectionsOf(folder: string): string[] {
  return protectedRootsIn(join(folder, LIBRARY_PARTS.database)) ?? noted(folder);
}

/** Protects these folders in a library that nobody has open, as a decision of its own. Returns those that were not. */
export function keepProtections(folder: string, paths: string[]): string[] {
  if (paths.length === 0) return [];
  const library = new Library(folder);
  try {
    const lost = [...new Set(paths).difference(new Set(protectedIn(library)))];
    if (lost.length > 0) {
      decide(library, 'folder', () => {
        for (const path of lost) protectRoot(library, path);
        return `Kept “never write here” on ${plural(lost.length, 'folder')} through a restore`;
      });
    }
    return lost;
  } finally {
    library.close();
  }
}
