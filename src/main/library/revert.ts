// Reverses a decision's changes. The reversal is journalled under the same decision, so redoing is reversing once more.
import { errorCode, UserError } from '../../shared/user-error.ts';
import { parseJournalRow } from './journal.ts';
import { findChild, keywordPath } from './keywords.ts';
import { clearLeftovers } from './leftovers.ts';
import type { Library } from './library.ts';
import { setMissing } from './missing-photos.ts';
import { pathAside } from './photos.ts';
import { mergeKeyword } from './reshape-keywords.ts';

type Row = Record<string, unknown>;

interface Entry {
  id: number;
  table: string;
  /** Undefined if the row was deleted. */
  key?: Row;
  /** Undefined if the row was inserted. */
  before?: Row;
}

const ENTRIES_AT_ONCE = 5000;

const quoted = (name: string) => `"${name.replaceAll('"', '""')}"`;

/** The newest first. What is journalled meanwhile is not among them. */
function* entriesOf(library: Library, decisionId: number, lastId: number): Iterable<Entry> {
  const parse = (json: string | null) => (json ? Object.fromEntries(parseJournalRow(json)) : undefined);
  for (let upTo = lastId; ;) {
    const rows = library.all<{ id: number; tableName: string } & Record<'key' | 'before', string | null>>(
      `SELECT id, table_name AS tableName, row_key AS key, row_before AS before
       FROM journal WHERE decision_id = ? AND id <= ? ORDER BY id DESC LIMIT ?`,
      decisionId,
      upTo,
      ENTRIES_AT_ONCE,
    );
    if (rows.length === 0) return;
    for (const { id, tableName, key, before } of rows)
      yield { id, table: tableName, key: parse(key), before: parse(before) };
    upTo = rows.at(-1)!.id - 1;
  }
}

/** Returns the kind of constraint that stood in the way, if one did. */
function revertEntry(library: Library, entry: Entry): string | undefined {
  const { key = {}, before = {} } = entry;
  const table = quoted(entry.table);
  const columns = Object.keys(before).map(quoted).join(', ');
  const places = Object.keys(before).fill('?').join(', ');
  const where = Object.keys(key)
    .map((column) => `${quoted(column)} = ?`)
    .join(' AND ');

  let sql = `UPDATE ${table} SET (${columns}) = (${places}) WHERE ${where}`;
  if (!entry.before) sql = `DELETE FROM ${table} WHERE ${where}`;
  if (!entry.key) sql = `INSERT INTO ${table} (${columns}) VALUES (${places})`;
  try {
    library.run(sql, ...Object.values(before), ...Object.values(key));
    return undefined;
  } catch (error) {
    const [, constraint] =
      /^SQLITE_CONSTRAINT_(FOREIGNKEY|UNIQUE|PRIMARYKEY)$/.exec(errorCode(error) ?? '') ?? [];
    if (!constraint) throw error;
    return constraint;
  }
}

/** A rescan has since made a keyword of the same path. It steps aside, and the result makes the two one. */
function restoreKeyword(library: Library, entry: Entry): () => void {
  const {
    id,
    parent_id: parentId,
    name,
  } = entry.before as { id: number; parent_id: number | null; name: string };
  const newcomerId = findChild(library, parentId, name);
  if (newcomerId === undefined) return () => {};
  library.run("UPDATE keyword SET name = name || ' ' || id, sense = NULL WHERE id = ?", newcomerId);
  revertEntry(library, entry);
  return () => mergeKeyword(library, newcomerId, id, keywordPath(library, id));
}

/** A rescan has since found another picture at its path. */
function restorePhotoAside(library: Library, entry: Entry): void {
  const id = (entry.key ?? entry.before)!.id as number;
  const row = { ...library.get<Row>('SELECT root_id, path FROM photo WHERE id = ?', id), ...entry.before };
  const path = pathAside(library, { rootId: row.root_id as number, path: row.path as string });
  revertEntry(library, { ...entry, before: { ...entry.before, path } });
  setMissing(library, id, true);
}

/**
 * Rescans, watches and running imports go on beside decisions, and may have built on this one. What cannot stand
 * without it goes too. A row that they still need, such as a keyword, stays and passes to the `heir`. An undo always
 * succeeds, whereas a redo is refused unless all of it fits.
 */
export function revertDecision(
  library: Library,
  decisionId: number,
  { heir, isRedo }: { heir?: number; isRedo?: boolean } = {},
): void {
  const [lastId] = library.column<number>('SELECT ifnull(max(id), 0) FROM journal') as [number];
  library.write(decisionId, () => {
    const stillNeeded: Entry[] = [];
    const merges: (() => void)[] = [];
    for (const entry of entriesOf(library, decisionId, lastId)) {
      const obstacle = revertEntry(library, entry);
      // A row that is there already needs no bringing back.
      if (!obstacle || obstacle === 'PRIMARYKEY') continue;
      if (!entry.before) stillNeeded.push(entry);
      else if (obstacle === 'UNIQUE' && entry.table === 'keyword')
        merges.push(restoreKeyword(library, entry));
      else if (isRedo)
        throw new UserError('It cannot be redone, because the library has changed since it was undone.');
      else if (obstacle === 'UNIQUE' && entry.table === 'photo') restorePhotoAside(library, entry);
    }
    for (const merge of merges.toReversed()) merge();

    const idsIn = (table: string) =>
      stillNeeded.flatMap((one) => (one.table === table ? (one.key!.id as number) : []));
    if (stillNeeded.length > 0) clearLeftovers(library, decisionId, idsIn);
    for (const entry of stillNeeded) {
      if (revertEntry(library, entry) && heir !== undefined)
        library.run('UPDATE journal SET decision_id = ? WHERE id = ?', heir, entry.id);
    }
  });
  library.run('DELETE FROM journal WHERE decision_id = ? AND id <= ?', decisionId, lastId);
}

export function dropJournal(library: Library, decisionId: number): void {
  library.run('DELETE FROM journal WHERE decision_id = ?', decisionId);
}
