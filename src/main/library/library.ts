import { join } from 'node:path';
import Database from 'better-sqlite3';
import type { LibraryArea } from '../../shared/areas.ts';
import { LIBRARY_PARTS } from '../../shared/library-folder.ts';
import { commandHintOf, reasonOf, UserError } from '../../shared/user-error.ts';
import { reportAreas } from './areas.ts';
import { backUpBeforeMigration } from './backups.ts';
import { InUseMark } from './in-use-mark.ts';
import { noteClosing, refuseIfDamaged } from './soundness.ts';
import { recordChanges } from './journal.ts';
import { migrate } from './migrate.ts';
import { MIGRATIONS } from './migrations/index.ts';

const LOCK_WAIT_MS = 60_000;
const PAGES_AT_ONCE = 2000;

export const cannotOpen = (folder: string, cause: unknown): UserError =>
  new UserError(`Cannot open the library in ${folder}: ${reasonOf(cause)}.`, {
    cause,
    commandHint: commandHintOf(cause),
  });

/** One connection to a library's SQLite file. The queries live beside this file, one file a noun. */
export class Library {
  readonly folder: string;
  /** The name that decisions are recorded under. By default, the login name. */
  reviewer: string | undefined;
  readonly #db: Database.Database;
  readonly #mark: InUseMark;
  readonly #statements = new Map<string, Database.Statement>();
  readonly #changedAreas = new Set<LibraryArea>();
  #decisionId: number | null = null;

  constructor(folder: string) {
    this.folder = folder;
    let db: Database.Database | undefined;
    let mark: InUseMark | undefined;
    try {
      mark = new InUseMark(folder);
      if (mark.isAlone) refuseIfDamaged(folder);
      db = new Database(join(folder, LIBRARY_PARTS.database), { timeout: LOCK_WAIT_MS });
      migrate(db, MIGRATIONS, () => backUpBeforeMigration(folder));
      db.pragma('journal_mode = WAL');
      db.pragma('synchronous = FULL');
      db.pragma('temp_store = MEMORY');
      recordChanges(db, () => this.#decisionId);
      reportAreas(db, (area) => this.#changedAreas.add(area));
    } catch (error) {
      db?.close();
      mark?.leave();
      throw cannotOpen(folder, error);
    }
    this.#db = db;
    this.#mark = mark;
  }

  #statement(sql: string): Database.Statement {
    let statement = this.#statements.get(sql);
    if (!statement) this.#statements.set(sql, (statement = this.#db.prepare(sql)));
    return statement;
  }

  all<Row>(sql: string, ...parameters: unknown[]): Row[] {
    return this.#statement(sql).all(...parameters) as Row[];
  }

  get<Row>(sql: string, ...parameters: unknown[]): Row | undefined {
    return this.#statement(sql).get(...parameters) as Row | undefined;
  }

  /** The first column of every row. A statement's text must be used through this method alone. */
  column<Value>(sql: string, ...parameters: unknown[]): Value[] {
    return this.#statement(sql)
      .pluck()
      .all(...parameters) as Value[];
  }

  /** The first column of the first row, parsed. Undefined if there is none, or if it is null. */
  json<Value>(sql: string, ...parameters: unknown[]): Value | undefined {
    const [json] = this.column<string | null>(sql, ...parameters);
    return json ? (JSON.parse(json) as Value) : undefined;
  }

  /** Returns the number of rows changed. */
  run(sql: string, ...parameters: unknown[]): number {
    return this.#statement(sql).run(...parameters).changes;
  }

  /** Returns the new row's id. */
  insert(sql: string, ...parameters: unknown[]): number {
    return Number(this.#statement(sql).run(...parameters).lastInsertRowid);
  }

  /** Several queries that see one state of the library. */
  read<Result>(queries: () => Result): Result {
    return this.#db.transaction(queries)();
  }

  #noteChangedAreas(): void {
    for (const area of this.#changedAreas)
      this.run('INSERT OR REPLACE INTO area_change SELECT ?, value FROM change_counter', area);
    this.#changedAreas.clear();
  }

  /** One transaction. What it changes is journalled under the decision, if one is given. */
  write<Result>(decisionId: number | null, changes: () => Result): Result {
    this.#mark.confirm();
    const isOutermost = !this.#db.inTransaction;
    const outer = this.#decisionId;
    this.#decisionId = decisionId;
    try {
      return this.#db
        .transaction(() => {
          this.run('UPDATE change_counter SET value = value + 1');
          const result = changes();
          if (isOutermost) this.#noteChangedAreas();
          return result;
        })
        .immediate();
    } finally {
      this.#decisionId = outer;
    }
  }

  /** What `changes` returns, with nothing changed. */
  rehearse<Result>(changes: () => Result): Result {
    this.#db.exec('BEGIN IMMEDIATE');
    try {
      return changes();
    } finally {
      this.#db.exec('ROLLBACK');
      this.#changedAreas.clear();
    }
  }

  /** The decision that changes are being journalled under. */
  get decisionId(): number | null {
    return this.#decisionId;
  }

  get changeCount(): number {
    return this.column<number>('SELECT value FROM change_counter')[0]!;
  }

  /** What any process has changed since the change counter stood at `count`. */
  areasChangedSince(count: number): LibraryArea[] {
    return this.column('SELECT area FROM area_change WHERE changed_at > ?', count);
  }

  get isOpen(): boolean {
    return this.#db.open;
  }

  /** One state of the SQLite file, while work goes on. */
  async copyTo(file: string, signal?: AbortSignal): Promise<void> {
    await this.#db.backup(file, {
      progress: () => {
        signal?.throwIfAborted();
        return PAGES_AT_ONCE;
      },
    });
  }

  close(): void {
    if (!this.isOpen) return;
    this.#db.close();
    noteClosing(this.folder);
    this.#mark.leave();
  }
}
