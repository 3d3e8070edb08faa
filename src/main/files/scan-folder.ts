import type { Dirent } from 'node:fs';
import { readdir, realpath, stat } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { fileTypeFromFile } from 'file-type';
import type { Skipped } from '../../shared/domain.ts';
import { reasonOf } from '../../shared/user-error.ts';
import { LIBRARY_PARTS } from '../../shared/library-folder.ts';
import { PICTURE_EXTENSIONS } from './picture-extensions.ts';

const SYSTEM_FOLDERS = new Set(['@eaDir', '$RECYCLE.BIN', 'System Volume Information', '__MACOSX']);
const byName = new Intl.Collator('en', { numeric: true }).compare;

async function isPicture(file: string): Promise<boolean> {
  const extension = extname(file).slice(1).toLowerCase();
  if (PICTURE_EXTENSIONS.has(extension)) return true;
  return extension !== 'xmp' && PICTURE_EXTENSIONS.has((await fileTypeFromFile(file))?.ext ?? '');
}

/** Every picture under a folder, in the order of their names. Hidden files and folders are passed over. */
export async function scanFolder(
  top: string,
  signal: AbortSignal,
): Promise<{ files: string[]; skipped: Skipped[] }> {
  const files: string[] = [];
  const skipped: Skipped[] = [];
  const visited = new Set<string>();
  const linkedFolders: string[] = [];

  async function visitEntry(path: string, entry: Dirent): Promise<void> {
    const target = entry.isSymbolicLink() ? await stat(path) : entry;
    if (target.isFile() && (await isPicture(path))) files.push(path);
    else if (entry.isDirectory()) await visitFolder(path);
    else if (target.isDirectory()) linkedFolders.push(path);
  }

  async function visitFolder(folder: string): Promise<void> {
    signal.throwIfAborted();
    const real = await realpath(folder);
    if (visited.has(real)) throw new Error('It links to a folder that was already read');
    visited.add(real);
    const entries = await readdir(folder, { withFileTypes: true });
    const isLibrary = entries.some(({ name }) => name === LIBRARY_PARTS.database);
    for (const entry of entries.sort((a, b) => byName(a.name, b.name))) {
      if (entry.name.startsWith('.') || SYSTEM_FOLDERS.has(entry.name)) continue;
      if (isLibrary && Object.values(LIBRARY_PARTS).includes(entry.name)) continue;
      const path = join(folder, entry.name);
      await visitEntry(path, entry).catch(skip(path));
    }
  }

  const skip = (file: string) => (error: unknown) => {
    signal.throwIfAborted();
    skipped.push({ file, reason: reasonOf(error) });
  };

  await visitFolder(top);
  // Links come last, so that a folder reached both ways keeps its own path.
  for (const folder of linkedFolders) await visitFolder(folder).catch(skip(folder));
  return { files, skipped };
}
