import { userInfo } from 'node:os';
import type { Decided, Decision } from '../../shared/domain.ts';
import type { Library } from './library.ts';

const COLUMNS =
  'id, kind, summary, made_by AS madeBy, made_at AS madeAt, undone_at AS undoneAt, is_unasked AS isUnasked';

export const decider = (library: Library): string =>
  (library.reviewer ||= process.env.TAGWRIGHT_USER || process.env.USER || userInfo().username);

/** What `changes` decides is recorded under this name. Later decisions are not. */
export function decidingAs<Result>(
  library: Library,
  reviewer: string | undefined,
  changes: () => Result,
): Result {
  const usual = library.reviewer;
  library.reviewer = reviewer?.trim() || usual;
  try {
    return changes();
  } finally {
    library.reviewer = usual;
  }
}

export function beginDecision(
  library: Library,
  kind: Decision['kind'],
  summary: string,
  { isUnasked = false } = {},
): number {
  return library.insert(
    `INSERT INTO decision (kind, summary, made_by, made_at, is_unasked, last_photo_id)
     VALUES (?, ?, ?, ?, ?, ifnull((SELECT seq FROM sqlite_sequence WHERE name = 'photo'), 0))`,
    kind,
    summary,
    decider(library),
    Date.now(),
    Number(isUnasked),
  );
}

export function summariseDecision(library: Library, id: number, summary: string): void {
  library.run('UPDATE decision SET summary = ? WHERE id = ?', summary, id);
}

export function hasChanges(library: Library, id: number): boolean {
  return (
    library.get(
      `SELECT 1 FROM journal WHERE decision_id = @id UNION ALL SELECT 1 FROM file_write WHERE decision_id = @id
       UNION ALL SELECT 1 FROM sidecar_move WHERE decision_id = @id`,
      { id },
    ) !== undefined
  );
}

/** Work that failed or was cancelled before it changed anything leaves no trace. */
export function dropIfEmpty(library: Library, id: number): void {
  if (!hasChanges(library, id)) library.run('DELETE FROM decision WHERE id = ? AND undone_at IS NULL', id);
}

/** Makes a decision in one transaction. `changes` returns its summary for the history. Inside another, it is part of that one. */
export function decide(library: Library, kind: Decision['kind'], changes: (id: number) => string): Decided {
  const outerId = library.decisionId;
  if (outerId !== null) return { id: outerId, summary: changes(outerId) };
  return library.write(null, () => {
    const id = beginDecision(library, kind, '');
    giveUpRedo(library);
    const summary = library.write(id, () => changes(id));
    summariseDecision(library, id, summary);
    return { id, summary };
  });
}

/** Newest first. Unasked work is listed once it has a summary. */
export function listDecisions(library: Library, limit: number): Decision[] {
  return library.all(`SELECT ${COLUMNS} FROM decision WHERE summary <> '' ORDER BY id DESC LIMIT ?`, limit);
}

/** What Undo would take back. */
export function lastStandingDecision(library: Library): Decision | undefined {
  return library.get(
    `SELECT ${COLUMNS} FROM decision WHERE undone_at IS NULL AND NOT is_unasked ORDER BY id DESC LIMIT 1`,
  );
}

/** What Redo would make again, with what was noted for that. Decisions are undone from the newest, so it is the oldest. */
export function nextToRedo(library: Library): (Decision & { redo: string }) | undefined {
  return library.get(
    `SELECT ${COLUMNS}, redo FROM decision WHERE redo IS NOT NULL AND undone_at IS NOT NULL ORDER BY +id LIMIT 1`,
  );
}

export function noteForRedo(library: Library, id: number, redo: object): void {
  library.run('UPDATE decision SET redo = ifnull(redo, ?) WHERE id = ?', JSON.stringify(redo), id);
}

export function markUndone(library: Library, id: number): void {
  library.run("UPDATE decision SET undone_at = ?, redo = ifnull(redo, '{}') WHERE id = ?", Date.now(), id);
}

export function markRedone(library: Library, id: number): void {
  library.run('UPDATE decision SET undone_at = NULL, redo = NULL WHERE id = ?', id);
}

/** After a new decision, those that were undone before it stay undone. */
export function giveUpRedo(library: Library): void {
  const undone = 'SELECT id FROM decision WHERE redo IS NOT NULL AND undone_at IS NOT NULL';
  library.run(`DELETE FROM journal WHERE decision_id IN (${undone})`);
  library.run('UPDATE decision SET redo = NULL WHERE redo IS NOT NULL');
}

export const decisionTimes = (library: Library) =>
  library.get<Record<'first' | 'last', number | null>>(
    'SELECT (SELECT made_at FROM decision ORDER BY id LIMIT 1) AS first, (SELECT made_at FROM decision ORDER BY id DESC LIMIT 1) AS last',
  )!;
