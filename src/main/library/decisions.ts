import { userInfo } from 'node:os';
import type { Decided, Decision } from '../../shared/domain.ts';
import type { Library } from './library.ts';

const COLUMNS = 'id, kind, summary, made_by AS madeBy, made_at AS madeAt, undone_at AS undoneAt';

export const decider = (library: Library): string =>
  (library.reviewer ||= process.env.TAGWRIGHT_USER || process.env.USER || userInfo().username);

export function beginDecision(library: Library, kind: Decision['kind'], summary: string): number {
  return library.insert(
    'INSERT INTO decision (kind, summary, made_by, made_at) VALUES (?, ?, ?, ?)',
    kind,
    summary,
    decider(library),
    Date.now(),
  );
}

export function summariseDecision(library: Library, id: number, summary: string): void {
  library.run('UPDATE decision SET summary = ? WHERE id = ?', summary, id);
}

export function hasChanges(library: Library, id: number): boolean {
  return (
    library.get(
      'SELECT 1 FROM journal WHERE decision_id = @id UNION ALL SELECT 1 FROM file_write WHERE decision_id = @id',
      { id },
    ) !== undefined
  );
}

/** Work that failed or was cancelled before it changed anything leaves no trace. */
export function dropIfEmpty(library: Library, id: number): void {
  if (!hasChanges(library, id)) library.run('DELETE FROM decision WHERE id = ? AND undone_at IS NULL', id);
}

/** Makes a decision in one transaction. `changes` returns its summary for the history. */
export function decide(library: Library, kind: Decision['kind'], changes: () => string): Decided {
  return library.write(null, () => {
    const id = beginDecision(library, kind, '');
    const summary = library.write(id, changes);
    summariseDecision(library, id, summary);
    return { id, summary };
  });
}

/** Newest first. */
export function listDecisions(library: Library, limit: number): Decision[] {
  return library.all(`SELECT ${COLUMNS} FROM decision ORDER BY id DESC LIMIT ?`, limit);
}

export function lastStandingDecision(library: Library): Decision | undefined {
  return library.get(`SELECT ${COLUMNS} FROM decision WHERE undone_at IS NULL ORDER BY id DESC LIMIT 1`);
}

export function markUndone(library: Library, id: number): void {
  library.run('UPDATE decision SET undone_at = ? WHERE id = ?', Date.now(), id);
}

/** Unless it did more than note files' new sizes and times, it is kept, and is no decision. */
export function dropIfUnnoticed(library: Library, id: number): void {
  const noticed = library.get(
    `SELECT 1 FROM file_write WHERE decision_id = @id UNION ALL SELECT 1 FROM journal WHERE decision_id = @id AND table_name <> 'photo_fields' AND (
       table_name <> 'photo' OR NOT EXISTS (SELECT 1 FROM photo WHERE photo.id = row_key ->> 'id' AND path = row_before ->> 'path' AND root_id = row_before ->> 'root_id'))`,
    { id },
  );
  if (noticed) return;
  library.run('DELETE FROM journal WHERE decision_id = ?', id);
  dropIfEmpty(library, id);
}

export const decisionTimes = (library: Library) =>
  library.get<Record<'first' | 'last', number | null>>(
    'SELECT (SELECT made_at FROM decision ORDER BY id LIMIT 1) AS first, (SELECT made_at FROM decision ORDER BY id DESC LIMIT 1) AS last',
  )!;
