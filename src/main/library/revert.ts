import { errorCode } from '../../shared/user-error.ts';
import { parseJournalRow } from './journal.ts';
import type { Library } from './library.ts';

interface Entry {
  id: number;
  tableName: string;
  rowKey: string | null;
  rowBefore: string | null;
}

const ENTRIES_AT_ONCE = 5000;

const quoted = (name: string) => `"${name.replaceAll('"', '""')}"`;

function revertEntry(library: Library, { tableName, rowKey, rowBefore }: Entry): void {
  const key = rowKey === null ? [] : parseJournalRow(rowKey);
  const before = rowBefore === null ? [] : parseJournalRow(rowBefore);
  const table = quoted(tableName);
  const columns = before.map(([column]) => quoted(column)).join(', ');
  const places = before.map(() => '?').join(', ');
  const where = key.map(([column]) => `${quoted(column)} = ?`).join(' AND ');

  let sql = `UPDATE ${table} SET (${columns}) = (${places}) WHERE ${where}`;
  if (rowBefore === null) sql = `DELETE FROM ${table} WHERE ${where}`;
  if (rowKey === null) sql = `INSERT INTO ${table} (${columns}) VALUES (${places}) ON CONFLICT DO NOTHING`;
  library.run(sql, ...[...before, ...key].map(([, value]) => value));
}

/**
 * Reverses a decision's changes, newest first. An import runs beside other decisions, and may have come to
 * use a row that this one made, such as a keyword. That row stays, and passes to the `heir`. A row is not brought
 * back if a watch has since removed what it belonged to.
 */
export function revertDecision(library: Library, decisionId: number, heir: number | undefined): void {
  let below = Number.MAX_SAFE_INTEGER;
  for (;;) {
    const entries = library.all<Entry>(
      `SELECT id, table_name AS tableName, row_key AS rowKey, row_before AS rowBefore
       FROM journal WHERE decision_id = ? AND id < ? ORDER BY id DESC LIMIT ?`,
      decisionId,
      below,
      ENTRIES_AT_ONCE,
    );
    if (entries.length === 0) break;
    for (const entry of entries) {
      below = entry.id;
      try {
        revertEntry(library, entry);
      } catch (error) {
        if (errorCode(error) !== 'SQLITE_CONSTRAINT_FOREIGNKEY') throw error;
        if (entry.rowBefore === null && heir !== undefined)
          library.run('UPDATE journal SET decision_id = ? WHERE id = ?', heir, entry.id);
      }
    }
  }
  library.run('DELETE FROM journal WHERE decision_id = ?', decisionId);
}
