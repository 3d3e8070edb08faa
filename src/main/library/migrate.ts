import type { Database } from 'better-sqlite3';
import { UserError } from '../../shared/user-error.ts';

/** "Tagw", which marks the file as ours. */
const APPLICATION_ID = 0x54616777;

export function formatVersion(db: Database, newest: number): number {
  const { version, application, tables } = db
    .prepare<[], { version: number; application: number; tables: number }>(
      `SELECT user_version AS version, application_id AS application, (SELECT count(*) FROM sqlite_schema) AS tables
       FROM pragma_user_version, pragma_application_id`,
    )
    .get()!;
  if (tables > 0 && application !== APPLICATION_ID) throw new UserError('It belongs to another program');
  if (version > newest) {
    throw new UserError(
      `It has format ${version}, and this Tagwright reads up to ${newest}. Update Tagwright`,
    );
  }
  return version;
}

/** Brings a library to the newest format, wholly or not at all. */
export function migrate(db: Database, migrations: readonly string[], backUp = () => {}): void {
  const version = formatVersion(db, migrations.length);
  if (version === migrations.length) return;
  if (version > 0) backUp();
  // Rebuilding a table breaks references for a moment, so they are checked once, at the end.
  db.pragma('foreign_keys = OFF');
  try {
    db.transaction(() => {
      // Asked again under the lock: another process may have just done the work.
      for (const migration of migrations.slice(formatVersion(db, migrations.length))) db.exec(migration);
      if (db.prepare('PRAGMA foreign_key_check').get()) throw new Error('A migration broke a reference');
      db.pragma(`user_version = ${migrations.length}`);
      db.pragma(`application_id = ${APPLICATION_ID}`);
    }).immediate();
  } finally {
    db.pragma('foreign_keys = ON');
  }
}
