import { readdirSync, realpathSync, rmSync, statSync, type Dirent } from 'node:fs';
import { join, sep } from 'node:path';
import type { Skipped } from '../../shared/domain.ts';
import { LIBRARY_PARTS } from '../../shared/library-folder.ts';
import { reasonOf } from '../../shared/user-error.ts';
import { breather } from '../../shared/work.ts';
import { extensionOf, PICTURE_EXTENSIONS } from './picture-extensions.ts';
import { Siblings } from './siblings.ts';
import { UNFINISHED } from './write-atomically.ts';

const SYSTEM_FOLDERS =
  /^(@eaDir|@Recycle|#recycle|#snapshot|\$RECYCLE\.BIN|RECYCLER|System Volume Information|__MACOSX|lost\+found|.*\.lrdata)$/i;
const ABANDONED_AFTER_MS = 3_600_000;

/** The order in which people list files. */
export const byName = new Intl.Collator('en', { numeric: true }).compare;

async function holdsPicture(file: string): Promise<boolean> {
  const { fileTypeFromFile } = await import('file-type');
  return PICTURE_EXTENSIONS.has((await fileTypeFromFile(file))?.ext ?? '');
}

export interface Scan {
  files: string[];
  skipped: Skipped[];
  /** By folder. */
  siblings: Map<string, Siblings>;
}

/**
 * Every picture under a folder, in the order of their names, less those that `isWanted` turns down. What is passed
 * over is listed, if it could hold a picture.
 */
export async function scanFolder(
  top: string,
  signal: AbortSignal,
  isWanted: (file: string, siblings: Siblings) => boolean = () => true,
): Promise<Scan> {
  const scan: Scan = { files: [], skipped: [], siblings: new Map() };
  const visited = new Set<string>();
  const linkedFolders = [] as string[];
  const breathe = breather(signal);
  const skip = (file: string) => (error: unknown) => {
    signal.throwIfAborted();
    scan.skipped.push({ file, reason: reasonOf(error) });
  };

  function passOverHidden(path: string, entry: Dirent): void {
    if (entry.isDirectory()) throw new Error('It is a hidden folder');
    if (entry.name.startsWith('._')) throw new Error('It is macOS’s note about another file, and no picture');
    if (PICTURE_EXTENSIONS.has(extensionOf(entry.name))) throw new Error('It is a hidden file');
    if (UNFINISHED.test(entry.name) && Date.now() - statSync(path).mtimeMs > ABANDONED_AFTER_MS) rmSync(path);
  }

  async function visitEntry(path: string, entry: Dirent): Promise<void> {
    if (entry.name.startsWith('.')) return passOverHidden(path, entry);
    const target = entry.isSymbolicLink() ? statSync(path) : entry;
    if (target.isFile()) {
      if (PICTURE_EXTENSIONS.has(extensionOf(entry.name)) || (await holdsPicture(path)))
        scan.files.push(path);
    } else if (SYSTEM_FOLDERS.test(entry.name)) throw new Error('It is a system folder');
    else if (entry.isDirectory()) await visitFolder(path);
    else if (target.isDirectory()) linkedFolders.push(path);
  }

  async function visitFolder(folder: string): Promise<void> {
    const real = realpathSync.native(folder);
    if (visited.has(real)) throw new Error('It links to a folder that was already read');
    visited.add(real);
    const entries = readdirSync(folder, { withFileTypes: true });
    const siblings = new Siblings(entries.map(({ name }) => name));
    const isLibrary = entries.some(({ name }) => name === LIBRARY_PARTS.database);
    const prefix = folder.endsWith(sep) ? folder : folder + sep;
    const wanted: Dirent[] = [];
    for (const [index, entry] of entries.entries()) {
      if (index % 1000 === 0) await breathe();
      if (extensionOf(entry.name) === 'xmp' && !entry.name.startsWith('.')) continue;
      if (isLibrary && Object.values(LIBRARY_PARTS).includes(entry.name)) continue;
      if (entry.isDirectory() || isWanted(prefix + entry.name, siblings)) wanted.push(entry);
    }
    if (wanted.some((entry) => !entry.isDirectory())) scan.siblings.set(folder, siblings);
    for (const [sidecar, pictures] of siblings.isPlain ? [] : siblings.ambiguousSidecars())
      skip(join(folder, sidecar))(
        `It may be the sidecar of ${pictures.join(' or ')}. Name it like ${pictures[0]}.xmp`,
      );
    for (const entry of wanted.sort((a, b) => byName(a.name, b.name)))
      await visitEntry(prefix + entry.name, entry).catch(skip(prefix + entry.name));
  }

  await visitFolder(top);
  // Links come last, so that a folder reached both ways keeps its own path.
  for (const folder of linkedFolders) await visitFolder(folder).catch(skip(folder));
  return scan;
}
