import type { Decision } from '../../shared/domain.ts';
import { plural } from '../../shared/plural.ts';
import { UserError } from '../../shared/user-error.ts';
import { unattended } from '../../shared/work.ts';
import { lastStandingDecision, listDecisions, markUndone } from '../library/decisions.ts';
import { fileWritesOf, removeFileWrite } from '../library/file-writes.ts';
import { listJobs, removeJob } from '../library/jobs.ts';
import { revertDecision } from '../library/revert.ts';
import type { Workbench } from './workbench.ts';

export const history = ({ library }: Workbench, limit: number): Decision[] => listDecisions(library, limit);

export const lastDecision = ({ library }: Workbench): Decision | undefined => lastStandingDecision(library);

/**
 * Takes back the last decision. With `expectedId`, only if that is still the last one. A write stands until each of
 * its files is reversed or, with `leaveFailed`, given up.
 */
export async function undo(
  workbench: Workbench,
  { expectedId, leaveFailed }: { expectedId?: number; leaveFailed?: boolean } = {},
  work = unattended(),
): Promise<Decision> {
  const { library } = workbench;
  const decision = library.write(null, () => {
    const last = lastStandingDecision(library);
    if (!last) throw new UserError('There is nothing to undo.');
    if (expectedId !== undefined && last.id !== expectedId)
      throw new UserError(`Undo the later decision first: ${last.summary}.`);
    const job = listJobs(library).find(({ decisionId }) => decisionId === last.id);
    if (job?.running) throw new UserError('The last decision is still running. Cancel it, or let it finish.');
    if (job) removeJob(library, job.id);
    if (last.kind !== 'write') markUndone(library, last.id);
    revertDecision(library, last.id, last.kind === 'write' ? undefined : lastStandingDecision(library)?.id);
    return last;
  });
  if (decision.kind !== 'write') return decision;

  const { takeBackWrites } = await import('./writing/take-back-writes.ts');
  const failures = await takeBackWrites(workbench, decision.id, work);
  for (const { file, reason } of failures) work.note(`Not taken back in ${file}: ${reason}.`);
  if (failures.length > 0 && !leaveFailed) {
    throw new UserError(
      `The write is not undone in ${plural(failures.length, 'file')}: ${failures[0]!.reason}. Then undo again, or run "tagwright undo --leave-failed".`,
    );
  }
  library.write(null, () => {
    for (const { id } of fileWritesOf(library, decision.id)) removeFileWrite(library, id);
    markUndone(library, decision.id);
  });
  return decision;
}
