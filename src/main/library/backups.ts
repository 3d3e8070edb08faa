// A backup is a folder that is itself a library: the SQLite file and the collected pictures, without the caches.
import {
  closeSync,
  copyFileSync,
  existsSync,
  fsyncSync,
  linkSync,
  mkdirSync,
  openSync,
  readdirSync,
  rmSync,
} from 'node:fs';
import { dirname, join, relative } from 'node:path';
import Database from 'better-sqlite3';
import { LIBRARY_PARTS } from '../../shared/library-folder.ts';
import { renamePatientlySync } from '../files/rename-patiently.ts';

const REASONS = ['daily', 'asked', 'migration', 'replaced'] as const;
export type BackupReason = (typeof REASONS)[number];

export interface Backup {
  folder: string;
  reason: BackupReason;
  madeAt: number;
}

const NAME = new RegExp(String.raw`^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d+Z) (${REASONS.join('|')})$`);
const UNFINISHED = '.unfinished';

export const backupFolder = (library: string, reason: BackupReason): string =>
  join(library, LIBRARY_PARTS.backups, `${new Date().toISOString().replaceAll(':', '-')} ${reason}`);

/** The newest first. */
export function listBackups(library: string): Backup[] {
  const parent = join(library, LIBRARY_PARTS.backups);
  return (existsSync(parent) ? readdirSync(parent) : [])
    .sort()
    .reverse()
    .flatMap((name) => {
      const [, hour, minute, second, reason] = NAME.exec(name) ?? [];
      return reason
        ? {
            folder: join(parent, name),
            reason: reason as BackupReason,
            madeAt: Date.parse(`${hour}:${minute}:${second}`),
          }
        : [];
    });
}

/** Collected pictures never change, so on the same disk a link is as good as a copy. */
export function shareCollected(from: string, to: string): void {
  const collected = join(from, LIBRARY_PARTS.collected);
  for (const entry of existsSync(collected)
    ? readdirSync(collected, { recursive: true, withFileTypes: true })
    : []) {
    const source = join(entry.parentPath, entry.name);
    const target = join(to, relative(from, source));
    if (!entry.isFile() || existsSync(target)) continue;
    mkdirSync(dirname(target), { recursive: true });
    try {
      linkSync(source, target);
    } catch {
      copyFileSync(source, target);
    }
  }
}

export function flush(file: string): void {
  const handle = openSync(file, 'r+');
  fsyncSync(handle);
  closeSync(handle);
}

/** A backup is made under another name, so that one which was cut short is never taken for whole. */
export function beginBackup(library: string, folder: string) {
  const draft = `${folder}${UNFINISHED}`;
  const file = join(draft, LIBRARY_PARTS.database);
  const abandon = () => rmSync(draft, { recursive: true, force: true });
  abandon();
  mkdirSync(draft, { recursive: true });
  function finish(): void {
    flush(file);
    shareCollected(library, draft);
    renamePatientlySync(draft, folder);
  }
  return { file, finish, abandon };
}

/** Keeps the newest daily ones, and all that were made for another reason. */
export function pruneBackups(library: string, keep: number): void {
  const parent = join(library, LIBRARY_PARTS.backups);
  const [newest, ...older] = listBackups(library).filter(({ reason }) => reason === 'daily');
  const drafts = readdirSync(parent)
    .map((name) => join(parent, name))
    .filter((path) => path.endsWith(UNFINISHED) && older[0] && path < older[0].folder);
  for (const folder of newest ? [...older.slice(keep - 1).map((one) => one.folder), ...drafts] : [])
    rmSync(folder, { recursive: true, force: true });
}

/** With whatever its log holds. */
export function copyDatabase(from: string, to: string): void {
  rmSync(to, { force: true });
  const db = new Database(from, { readonly: true });
  try {
    db.prepare('VACUUM INTO ?').run(to);
  } finally {
    db.close();
  }
}

export function backUpBeforeMigration(library: string): void {
  const { file, finish, abandon } = beginBackup(library, backupFolder(library, 'migration'));
  try {
    copyDatabase(join(library, LIBRARY_PARTS.database), file);
    finish();
  } finally {
    abandon();
  }
}
