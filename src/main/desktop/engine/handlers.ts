import { basename } from 'node:path';
import {
  changeIn,
  type ENGINE_REQUESTS,
  type Handlers,
  type Payload,
} from '../../../shared/contract/contract.ts';
import type { Decision, Step } from '../../../shared/domain.ts';
import { plural } from '../../../shared/plural.ts';
import type { Preferences } from '../../../shared/preferences.ts';
import { backUp, backUpIfDue } from '../../workbench/safety/back-up.ts';
import { drawSample } from '../../workbench/draw-sample.ts';
import { changeSureFrom } from '../../workbench/suggesting/set-sure.ts';
import { type BriefingRequest, briefTopics } from '../../workbench/topics/brief-topics.ts';
import { history, nextSteps, redo, undo } from '../../workbench/undo.ts';
import { exportRun } from '../../workbench/topics/export-run.ts';
import { BackgroundWork } from '../../workbench/words/background-work.ts';
import type { Workbench } from '../../workbench/workbench.ts';
import type { ExportTarget } from '../../workbench/writing/export-target.ts';
import { evaluationHandlers } from './evaluation-handlers.ts';
import { folderHandlers } from './folder-handlers.ts';
import { keywordHandlers } from './keyword-handlers.ts';
import { modelHandlers } from './model-handlers.ts';
import { photoHandlers } from './photo-handlers.ts';
import { queueHandlers } from './queue-handlers.ts';
import type { JobBoard } from './job-board.ts';
import { scheduleChecks, sourceHandlers } from './source-handlers.ts';
import { topicHandlers } from './topic-handlers.ts';

const STEPS = {
  undo: { run: undo, title: 'Undo the write', done: 'Undone' },
  redo: { run: redo, title: 'Redo the write', done: 'Redone' },
};
const BACKUP_LOOK_EVERY_MS = 300_000;

/** What the engine can be asked: the window's requests, and a few that only the main process may make. */
export function engineHandlers(workbench: Workbench, jobs: JobBoard) {
  /** A write takes long, so it is undone or redone as a job, and the answer is then null. */
  async function takeStep(
    step: Step,
    expectedId: number | undefined,
    leaveFailed = false,
  ): Promise<Decision | null> {
    await jobs.cancelUnasked();
    const { run, title, done } = STEPS[step];
    const next = nextSteps(workbench)[step];
    if (next?.kind !== 'write' || next.id !== (expectedId ?? next.id))
      return run(workbench, { expectedId }).finally(() => jobs.send({ type: 'undone' }));
    for (const { id, kind } of jobs.views) if (kind === step) jobs.dismiss(id);
    if (!jobs.has(step, 'running'))
      jobs.start(step, title, async (work) => ({
        outcome: `${done}: ${(await run(workbench, { expectedId: next.id, leaveFailed }, work)).summary}.`,
      }));
    return null;
  }

  const background = new BackgroundWork(workbench);
  const models = modelHandlers(workbench, jobs, background);
  const photos = photoHandlers(workbench, background);
  const queue = queueHandlers(workbench, jobs);
  const folders = folderHandlers(workbench, jobs);
  const keywords = keywordHandlers(workbench, jobs);
  const sources = sourceHandlers(workbench, jobs);
  const evaluations = evaluationHandlers(workbench, jobs);
  const backups = setInterval(() => {
    // A failure is shown once, and tried again when the user has dismissed it.
    if (jobs.has('backup')) return;
    void jobs.runUnasked('backup', 'Daily backup', ({ signal }) =>
      backUpIfDue(workbench, signal).then(() => undefined),
    );
  }, BACKUP_LOOK_EVERY_MS);
  const stopSchedule = scheduleChecks(workbench, jobs);

  const forWindow: Handlers<typeof ENGINE_REQUESTS> = {
    ...models.forWindow,
    ...photos.forWindow,
    ...queue.forWindow,
    ...folders.forWindow,
    ...keywords.forWindow,
    ...topicHandlers(workbench, jobs),
    ...sources.forWindow,
    ...evaluations.forWindow,
    backUp: () =>
      jobs.start('backup', 'Back up', async ({ signal }) => ({
        outcome: `Backed up to ${await backUp(workbench, undefined, { signal })}.`,
      })),
    setSureFrom: (probability) => changeSureFrom(workbench, probability),
    history(limit) {
      const next = nextSteps(workbench);
      const stepOf = (id: number) => (['undo', 'redo'] as const).find((step) => next[step]?.id === id);
      return history(workbench, limit).map((decision) => ({ ...decision, step: stepOf(decision.id) }));
    },
    undo: (id) => takeStep('undo', id),
    undoTheRest: () =>
      nextSteps(workbench).undo?.kind === 'write' ? takeStep('undo', undefined, true) : null,
    redo: (id) => takeStep('redo', id),
    jobs: () => jobs.views,
    retryJob: (id) => jobs.retry(id),
    cancelJob: (id) => jobs.cancel(id),
    dismissJob: (id) => jobs.dismiss(id),
  };

  return {
    ...forWindow,
    ...evaluations.forMain,
    ...models.forMain,
    ...photos.forMain,
    ...folders.forMain,
    ...keywords.forMain,
    ...sources.forMain,
    drawSample: () =>
      jobs.start('import', 'Draw the sample', async (work) => ({
        outcome: `${plural(await drawSample(workbench, work), 'drawing')}, ready for discovery.`,
      })),
    usePreferences: ({ reviewer, watchesFolders }: Preferences) => {
      workbench.library.reviewer = reviewer;
      jobs.send(changeIn('preferences'));
      return folders.setWatching(watchesFolders);
    },
    useFlickrKey: (key: string) => void (process.env.FLICKR_API_KEY = key),
    saveBriefing: (request: BriefingRequest) =>
      jobs.start('export', 'Briefing', async () => ({
        outcome: `Wrote ${basename(request.file)}, on ${plural(await briefTopics(workbench, request), 'topic')}.`,
      })),
    saveRun: (request: Payload<'exportRun'> & ExportTarget) =>
      jobs.start('export', 'Export', (work) =>
        exportRun(workbench, request, work).then(() => ({ outcome: `Wrote ${basename(request.file)}.` })),
      ),
    close: async () => {
      clearInterval(backups);
      stopSchedule();
      models.stop();
      await folders.setWatching(false);
      await jobs.cancelAll();
      await queue.stop();
      background.close();
      workbench.close();
    },
  };
}

export type EngineHandlers = ReturnType<typeof engineHandlers>;
