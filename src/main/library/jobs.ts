import { isLeased, LEASE_MS } from './leases.ts';
import type { Library } from './library.ts';

export interface Job {
  id: number;
  request: string;
  decisionId: number;
  running: boolean;
}

export function listJobs(library: Library): Job[] {
  return library
    .all<Job & { processId: number; leasedUntil: number }>(
      'SELECT id, request, decision_id AS decisionId, process_id AS processId, leased_until AS leasedUntil FROM job',
    )
    .map(({ processId, leasedUntil, ...job }) => ({
      ...job,
      running: isLeased(processId, leasedUntil),
    }));
}

export function addJob(library: Library, request: string, decisionId: number): number {
  return library.insert(
    'INSERT INTO job (request, decision_id, process_id, leased_until) VALUES (?, ?, ?, ?)',
    request,
    decisionId,
    process.pid,
    Date.now() + LEASE_MS,
  );
}

/** False when the job is gone: its lease ran out, and someone else resumed or undid it. */
export function leaseJob(library: Library, id: number, until: number): boolean {
  return library.run('UPDATE job SET leased_until = ? WHERE id = ?', until, id) > 0;
}

export function removeJob(library: Library, id: number): void {
  library.run('DELETE FROM job WHERE id = ?', id);
}
