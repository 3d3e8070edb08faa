import type { Database } from 'better-sqlite3';

/** Every other table is journalled, so a new table or query cannot forget to be undoable. */
const NOT_JOURNALLED = [
  'change_counter',
  'decision',
  'journal',
  'job',
  'content',
  'vector',
  'file_write',
  'write_failure',
  'missing_photo',
  'exported_row',
  'exported_file',
  'cache_state',
  'area_change',
  'file_identity',
  'pair_half',
  'left_sidecar',
  'sidecar_move',
];

interface Column {
  table: string;
  name: string;
  type: string;
  pk: number;
}

/** JSON has no bytes, so a blob is kept as its hex digits inside an array. */
function asJson(row: 'old' | 'new', columns: Column[]): string {
  const value = ({ name, type }: Column) =>
    type === 'BLOB' ? `iif(${row}.${name} IS NULL, NULL, json_array(hex(${row}.${name})))` : `${row}.${name}`;
  return `json_object(${columns.map((column) => `'${column.name}', ${value(column)}`).join(', ')})`;
}

/** Rescans change a photo's row too, so an undo must put back only the columns that its decision changed. */
function changedAsJson(columns: Column[]): string {
  const unchanged = columns.map(({ name }) => `iif(old.${name} IS new.${name}, '$.${name}', '$.none')`);
  return `json_remove(${asJson('old', columns)}, ${unchanged.join(', ')})`;
}

export function parseJournalRow(json: string): [column: string, value: unknown][] {
  return Object.entries(JSON.parse(json) as object).map(([column, value]) => [
    column,
    Array.isArray(value) ? Buffer.from(value[0] as string, 'hex') : value,
  ]);
}

/** Makes this connection write each change to the journal, in the transaction that makes the change. */
export function recordChanges(db: Database, currentDecision: () => number | null): void {
  db.function('current_decision', currentDecision);
  const allColumns = db
    .prepare<[], Column>(
      `SELECT tables.name AS "table", columns.name, columns.type, columns.pk
       FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
       WHERE tables.type = 'table' AND tables.name NOT LIKE 'sqlite%' AND tables.name NOT LIKE 'photo_search%'`,
    )
    .all();

  for (const [table, columns] of Map.groupBy(allColumns, (column) => column.table)) {
    if (NOT_JOURNALLED.includes(table)) continue;
    const keyColumns = columns.filter((column) => column.pk > 0);
    const key = asJson('new', keyColumns);
    const before = asJson('old', columns);
    const changed = table === 'photo' ? changedAsJson(columns) : before;
    const entries = { INSERT: `${key}, NULL`, UPDATE: `${key}, ${changed}`, DELETE: `NULL, ${before}` };
    for (const [event, entry] of Object.entries(entries)) {
      const differs = event === 'UPDATE' ? `AND ${before} <> ${asJson('new', columns)}` : '';
      db.exec(
        `CREATE TEMP TRIGGER journal_${event}_${table} AFTER ${event} ON main.${table}
         WHEN current_decision() IS NOT NULL ${differs} BEGIN
           INSERT INTO journal (decision_id, table_name, row_key, row_before)
           VALUES (current_decision(), '${table}', ${entry});
         END`,
      );
    }
  }
}
