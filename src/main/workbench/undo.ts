import type { Decision, Step } from '../../shared/domain.ts';
import { plural } from '../../shared/plural.ts';
import { UserError } from '../../shared/user-error.ts';
import { unattended, type Work } from '../../shared/work.ts';
import {
  lastStandingDecision,
  listDecisions,
  markRedone,
  markUndone,
  nextToRedo,
  noteForRedo,
} from '../library/decisions.ts';
import { fileWritesOf, removeFileWrite } from '../library/file-writes.ts';
import { listJobs, removeJob } from '../library/jobs.ts';
import { removeSidecarMove, sidecarMovesOf } from '../library/left-sidecars.ts';
import type { Library } from '../library/library.ts';
import { dropJournal, revertDecision } from '../library/revert.ts';
import type { Workbench } from './workbench.ts';
import type { WriteRequest } from './writing/write-keywords.ts';

/** The decisions that Undo and Redo would act on. */
export const nextSteps = ({ library }: Workbench): Record<Step, Decision | undefined> => ({
  undo: lastStandingDecision(library),
  redo: nextToRedo(library),
});

/** The newest first. */
export const history = ({ library }: Workbench, limit: number): Decision[] => listDecisions(library, limit);

/** A write is redone by writing the same photos again, in their files as they are then. */
function writeRequestOf(library: Library, decisionId: number): WriteRequest {
  const writes = fileWritesOf(library, decisionId);
  return {
    embed: writes.some(({ role }) => role.endsWith('inside')),
    withTexts: writes.some(({ texts }) => texts),
    photoIds: [
      ...new Set([...writes, ...sidecarMovesOf(library, decisionId)].map(({ photoId }) => photoId)),
    ].sort((a, b) => a - b),
  };
}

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
      throw new UserError(
        last.id < expectedId
          ? 'That has been undone already.'
          : `Undo the later decision first: ${last.summary}.`,
      );
    const job = listJobs(library).find(({ decisionId }) => decisionId === last.id);
    if (job?.running) throw new UserError('The last decision is still running. Cancel it, or let it finish.');
    if (job) removeJob(library, job.id);
    if (last.kind === 'write') {
      noteForRedo(library, last.id, writeRequestOf(library, last.id));
      revertDecision(library, last.id);
      dropJournal(library, last.id);
    } else {
      markUndone(library, last.id);
      revertDecision(library, last.id, { heir: lastStandingDecision(library)?.id });
    }
    return last;
  });
  if (decision.kind !== 'write') return decision;

  const { takeBackWrites } = await import('./writing/take-back-writes.ts');
  const failures = await takeBackWrites(workbench, decision.id, work);
  for (const { file, reason } of failures) work.note(`Not taken back in ${file}: ${reason}.`);
  if (failures.length > 0 && !leaveFailed) {
    throw new UserError(
      `The write is not undone in ${plural(failures.length, 'file')}: ${failures[0]!.reason}. Then undo again.`,
      { commandHint: '"tagwright undo --leave-failed" gives those files up.' },
    );
  }
  library.write(null, () => {
    for (const { id } of fileWritesOf(library, decision.id)) removeFileWrite(library, id);
    for (const { id } of sidecarMovesOf(library, decision.id)) removeSidecarMove(library, id);
    markUndone(library, decision.id);
  });
  return decision;
}

async function writeAgain(
  workbench: Workbench,
  id: number,
  request: WriteRequest,
  work: Work,
): Promise<void> {
  const { writeKeywords } = await import('./writing/write-keywords.ts');
  let failed = 0;
  for await (const { status, target, reason } of writeKeywords(workbench, { ...request, redoes: id }, work)) {
    if (status !== 'failed') continue;
    failed++;
    work.note(`Not written to ${target}: ${reason}.`);
  }
  if (failed > 0)
    throw new UserError(
      `The write is redone, except in ${plural(failed, 'file')}, which stay to be written.`,
    );
}

/** Makes the last undone decision again. With `expectedId`, only if it is that one. */
export async function redo(
  workbench: Workbench,
  { expectedId }: { expectedId?: number } = {},
  work = unattended(),
): Promise<Decision> {
  const { library } = workbench;
  const { redo: noted, ...decision } = library.write(null, () => {
    const next = nextToRedo(library);
    if (!next) throw new UserError('There is nothing to redo.');
    if (expectedId !== undefined && next.id !== expectedId)
      throw new UserError(
        next.id > expectedId
          ? 'That has been redone already.'
          : `Redo the earlier decision first: ${next.summary}.`,
      );
    if (next.kind === 'write') return next;
    markRedone(library, next.id);
    revertDecision(library, next.id, { isRedo: true });
    return next;
  });
  if (decision.kind === 'write')
    await writeAgain(workbench, decision.id, JSON.parse(noted) as WriteRequest, work);
  return decision;
}
