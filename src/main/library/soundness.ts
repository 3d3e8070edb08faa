import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { LIBRARY_PARTS } from '../../shared/library-folder.ts';
import { errorCode, RESTORE_HINT, UserError } from '../../shared/user-error.ts';
import { stampOf } from '../files/file-state.ts';
import { listBackups } from './backups.ts';
import { formatVersion } from './migrate.ts';
import { MIGRATIONS } from './migrations/index.ts';

const MOST_FAULTS = 20;
const RESTORE = 'It can be restored from a backup';

const closingFile = (folder: string) => join(folder, LIBRARY_PARTS.inUse, 'closed');

/** What is wrong with a library's SQLite file, which is only read. Throws if it is another program's, or too new. */
export function faultsOf(file: string, { thorough }: { thorough: boolean }): string[] {
  if (statSync(file).size === 0) return ['Its file is empty'];
  const db = new Database(file, { readonly: true });
  try {
    formatVersion(db, MIGRATIONS.length);
    const faults = db
      .prepare<[], string>(`PRAGMA ${thorough ? 'integrity' : 'quick'}_check(${MOST_FAULTS})`)
      .pluck()
      .all();
    const orphans = thorough
      ? db.prepare<[], { table: string; parent: string }>('PRAGMA foreign_key_check').all()
      : [];
    return [
      ...faults
        .filter((fault) => fault !== 'ok')
        .map((fault) => fault.replace(/^\*\*\*.*\n/, '').split('\n')[0]!),
      ...new Set(
        orphans.map(({ table, parent }) => `A row of "${table}" refers to a lost row of "${parent}"`),
      ),
    ];
  } catch (error) {
    if (/^SQLITE_(CORRUPT|NOTADB)/.test(errorCode(error) ?? '')) return [(error as Error).message];
    throw error;
  } finally {
    db.close();
  }
}

/** The protected folders of a library that is only read. Undefined if it is too damaged to tell. */
export function protectedRootsIn(file: string): string[] | undefined {
  let db: Database.Database | undefined;
  try {
    db = new Database(file, { readonly: true });
    return db.prepare<[], string>('SELECT path FROM root WHERE is_protected').pluck().all();
  } catch {
    return undefined;
  } finally {
    db?.close();
  }
}

/** A file that is as we left it is trusted. After a crash, a move or anything else, its pages are checked first. */
export function refuseIfDamaged(folder: string): void {
  const file = join(folder, LIBRARY_PARTS.database);
  const closing = closingFile(folder);
  const left = existsSync(closing) ? readFileSync(closing, 'utf8') : undefined;
  if (!existsSync(file) && listBackups(folder).length > 0)
    throw new UserError(`It is damaged (${LIBRARY_PARTS.database} is missing). ${RESTORE}`, {
      commandHint: RESTORE_HINT,
    });
  // A first opening that was cut short leaves an empty file, or one whose journal must first be rolled back.
  if (
    !existsSync(file) ||
    left === stampOf(file) ||
    existsSync(`${file}-journal`) ||
    (left === undefined && statSync(file).size === 0)
  )
    return;
  const [fault] = faultsOf(file, { thorough: false });
  if (fault)
    throw new UserError(`It is damaged (${fault}), and has been left as it is. ${RESTORE}`, {
      commandHint: RESTORE_HINT,
    });
}

export function noteClosing(folder: string): void {
  try {
    writeFileSync(closingFile(folder), stampOf(join(folder, LIBRARY_PARTS.database)));
  } catch {
    // It only spares the next opening a check.
  }
}
