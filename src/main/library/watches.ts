import type { Check, Watch, WebSource } from '../../shared/sources.ts';
import { UserError } from '../../shared/user-error.ts';
import { isLeased, LEASE_MS } from './leases.ts';
import type { Library } from './library.ts';

type Row = Omit<Watch, 'check' | 'isPaused' | 'isChecking'> & {
  isPaused: number;
  outcome: string | null;
  processId: number;
  leasedUntil: number;
};

export function listWatches(library: Library): Watch[] {
  return library
    .all<Row>(
      `SELECT watch.id, kind, target, corpus_id AS corpusId, corpus.name AS corpus, every_hours AS everyHours,
              is_paused AS isPaused, outcome, process_id AS processId, leased_until AS leasedUntil
       FROM watch JOIN corpus ON corpus.id = corpus_id LEFT JOIN watch_check ON watch_id = watch.id ORDER BY watch.id`,
    )
    .map(({ isPaused, outcome, processId, leasedUntil, ...watch }) => ({
      ...watch,
      isPaused: Boolean(isPaused),
      isChecking: isLeased(processId, leasedUntil),
      check: JSON.parse(outcome ?? 'null') as Check | null,
    }));
}

export function getWatch(library: Library, id: number): Watch {
  const watch = listWatches(library).find((one) => one.id === id);
  if (!watch) throw new UserError(`There is no watch ${id}.`);
  return watch;
}

export function putWatch(
  library: Library,
  watch: WebSource & { corpusId: number; everyHours: number },
): number {
  return library.column<number>(
    `INSERT INTO watch (kind, target, corpus_id, every_hours) VALUES (@kind, @target, @corpusId, @everyHours)
     ON CONFLICT DO UPDATE SET every_hours = @everyHours, is_paused = 0 RETURNING id`,
    watch,
  )[0]!;
}

export function setWatchPaused(library: Library, id: number, isPaused: boolean): void {
  library.run('UPDATE watch SET is_paused = ? WHERE id = ?', Number(isPaused), id);
}

export function deleteWatch(library: Library, id: number): void {
  library.run('DELETE FROM watch WHERE id = ?', id);
}

/** Takes the lease, or renews it. */
export function leaseWatch(library: Library, id: number): void {
  library.run(
    `INSERT INTO watch_check (watch_id, process_id, leased_until) VALUES (@id, @pid, @until)
     ON CONFLICT DO UPDATE SET process_id = @pid, leased_until = @until`,
    { id, pid: process.pid, until: Date.now() + LEASE_MS },
  );
}

export function releaseWatch(library: Library, id: number): void {
  library.run('UPDATE watch_check SET leased_until = 0 WHERE watch_id = ?', id);
}

export function recordCheck(library: Library, id: number, check: Check): void {
  library.run('UPDATE watch_check SET outcome = ? WHERE watch_id = ?', JSON.stringify(check), id);
}
