import type { Decision } from '../../shared/domain.ts';
import { UserError } from '../../shared/user-error.ts';
import { lastStandingDecision, listDecisions, markUndone } from '../library/decisions.ts';
import { listJobs, removeJob } from '../library/jobs.ts';
import { revertDecision } from '../library/revert.ts';
import type { Workbench } from './workbench.ts';

export const history = ({ library }: Workbench, limit: number): Decision[] => listDecisions(library, limit);

/** Takes back the last decision. With `expectedId`, only if that is still the last one. */
export function undo({ library }: Workbench, expectedId?: number): Decision {
  return library.write(null, () => {
    const decision = lastStandingDecision(library);
    if (!decision) throw new UserError('There is nothing to undo.');
    if (expectedId !== undefined && decision.id !== expectedId) {
      throw new UserError(`Undo the later decision first: ${decision.summary}.`);
    }
    const job = listJobs(library).find(({ decisionId }) => decisionId === decision.id);
    if (job?.running) throw new UserError('The last decision is still running. Cancel it, or let it finish.');
    if (job) removeJob(library, job.id);

    markUndone(library, decision.id);
    revertDecision(library, decision.id, lastStandingDecision(library)?.id);
    return decision;
  });
}
