// These take a library's folder and not a workbench, since a damaged library does not open.
import { copyFileSync, existsSync, mkdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { LIBRARY_PARTS } from '../../../shared/library-folder.ts';
import { reasonOf, UserError } from '../../../shared/user-error.ts';
import { stateOf } from '../../files/file-state.ts';
import { renamePatientlySync } from '../../files/rename-patiently.ts';
import {
  backupFolder,
  copyDatabase,
  flush,
  listBackups,
  shareCollected,
  type Backup,
} from '../../library/backups.ts';
import { collectedPhotos } from '../../library/collected.ts';
import { cannotOpen, Library } from '../../library/library.ts';
import { InUseMark } from '../../library/in-use-mark.ts';
import { faultsOf } from '../../library/soundness.ts';
import { keepProtections, protectionsOf } from './protections.ts';

export const backupsOf = (folder: string): Backup[] => listBackups(resolve(folder));

function faultsIn(folder: string): string[] {
  const file = join(folder, LIBRARY_PARTS.database);
  if (!existsSync(file)) throw new UserError(`There is no library in ${folder}.`);
  try {
    return faultsOf(file, { thorough: true });
  } catch (error) {
    throw new UserError(`Cannot use the library in ${folder}: ${reasonOf(error)}.`, { cause: error });
  }
}

function isSound({ folder }: Backup): boolean {
  try {
    return faultsIn(folder).length === 0;
  } catch {
    return false;
  }
}

function enter(folder: string): InUseMark {
  try {
    return new InUseMark(folder);
  } catch (error) {
    throw cannotOpen(folder, error);
  }
}

/** Every page, index and reference of the SQLite file, and that each collected picture is there. Returns what is wrong. */
export function checkLibrary(given: string): string[] {
  const folder = resolve(given);
  if (existsSync(folder)) enter(folder).leave();
  const faults = faultsIn(folder);
  if (faults.length > 0) return faults;
  const library = new Library(folder);
  try {
    return collectedPhotos(library).flatMap(({ file, size }) =>
      stateOf(file)?.size === size ? [] : `The collected picture ${file} is missing or has changed`,
    );
  } finally {
    library.close();
  }
}

/** Puts a backup, by default the newest sound one, in the library's place. What it replaces is kept among the backups, and its protected folders stay so. */
export function restoreLibrary(
  given: string,
  chosen?: string,
): { backup: string; replaced: string | null; stillProtected: string[] } {
  const folder = resolve(given);
  const own = backupsOf(folder).filter(({ reason }) => reason !== 'replaced');
  const backup = chosen === undefined ? own.find(isSound)?.folder : resolve(chosen);
  if (!backup) throw new UserError(`${folder} has no sound backup. Name one that is elsewhere.`);
  if (backup === folder) throw new UserError('That is the library itself, and no backup.');
  const [fault] = chosen === undefined ? [] : faultsIn(backup);
  if (fault) throw new UserError(`The backup ${backup} is damaged too (${fault}).`);

  const presence = enter(folder);
  const file = join(folder, LIBRARY_PARTS.database);
  const drafts = join(folder, LIBRARY_PARTS.restoring);
  const draft = join(drafts, LIBRARY_PARTS.database);
  const replaced = existsSync(file) ? backupFolder(folder, 'replaced') : null;
  try {
    if (!presence.isAlone)
      throw new UserError('The library is open elsewhere. Close the window, and let other commands finish.');
    rmSync(drafts, { recursive: true, force: true });
    mkdirSync(drafts);
    copyDatabase(join(backup, LIBRARY_PARTS.database), draft);
    const stillProtected = keepProtections(drafts, protectionsOf(folder));
    flush(draft);
    shareCollected(backup, folder);
    if (replaced) mkdirSync(replaced, { recursive: true });
    const parts = ['', '-wal'].filter((ending) => replaced && existsSync(file + ending));
    for (const ending of parts) copyFileSync(file + ending, join(replaced!, LIBRARY_PARTS.database + ending));
    for (const ending of parts) flush(join(replaced!, LIBRARY_PARTS.database + ending));
    // The old file's log would corrupt the new one.
    for (const stale of [
      `${file}-wal`,
      `${file}-shm`,
      `${file}-journal`,
      join(folder, LIBRARY_PARTS.index),
      join(folder, LIBRARY_PARTS.queue),
    ])
      rmSync(stale, { force: true });
    renamePatientlySync(draft, file);
    return { backup, replaced, stillProtected };
  } finally {
    if (presence.isAlone) rmSync(drafts, { recursive: true, force: true });
    presence.leave();
  }
}
