import { basename, parse } from 'node:path';
import type { ENGINE_REQUESTS, Handlers, Payload } from '../../../shared/contract.ts';
import type { Decision, Step } from '../../../shared/domain.ts';
import {
  EXPERIMENTS,
  isAboutDiscovery,
  type Evaluation,
  type ExperimentName,
} from '../../../shared/evaluation.ts';
import { plural } from '../../../shared/plural.ts';
import type { Preferences } from '../../../shared/preferences.ts';
import { backUp, backUpIfDue } from '../../workbench/safety/back-up.ts';
import { drawSample } from '../../workbench/draw-sample.ts';
import { needsUpgrade, setUpModel, upgradeLibrary } from '../../workbench/model/set-up-model.ts';
import { history, nextSteps, redo, undo } from '../../workbench/undo.ts';
import { evaluateAnnotation } from '../../workbench/evaluating/evaluate-annotation.ts';
import { evaluateDiscovery } from '../../workbench/evaluating/evaluate-discovery.ts';
import { exportRun } from '../../workbench/topics/export-run.ts';
import { exportEvaluations } from '../../workbench/evaluating/export-evaluation.ts';
import type { Workbench } from '../../workbench/workbench.ts';
import type { ExportTarget } from '../../workbench/writing/export-target.ts';
import { folderHandlers } from './folder-handlers.ts';
import { keywordHandlers } from './keyword-handlers.ts';
import { photoHandlers } from './photo-handlers.ts';
import type { JobBoard } from './job-board.ts';
import { scheduleChecks, sourceHandlers, startCollecting } from './source-handlers.ts';
import { topicHandlers } from './topic-handlers.ts';

const STEPS = {
  undo: { run: undo, title: 'Undo the write', done: 'Undone' },
  redo: { run: redo, title: 'Redo the write', done: 'Redone' },
};
const DAILY_BACKUP = 'Daily backup';
const BACKUP_LOOK_EVERY_MS = 300_000;

/** What the engine can be asked: the window's requests, and a few that only the main process may make. */
export function engineHandlers(workbench: Workbench, jobs: JobBoard) {
  const evaluations = new Map<ExperimentName, Evaluation>();
  let keywordSets: string | undefined;

  function startModelSetUp(folder: string | undefined): void {
    jobs.start('Set up the picture model', async (work) => {
      await setUpModel(workbench, folder, work);
      return { outcome: 'The picture model is ready.' };
    });
  }

  /** A write takes long, so it is undone or redone as a job, and the answer is then null. */
  async function takeStep(step: Step, expectedId: number | undefined): Promise<Decision | null> {
    await jobs.cancelUnasked();
    const { run, title, done } = STEPS[step];
    const next = nextSteps(workbench)[step];
    if (next?.kind !== 'write' || next.id !== (expectedId ?? next.id))
      return run(workbench, { expectedId }).finally(() => jobs.send({ type: 'undone' }));
    if (!jobs.views.some((job) => job.title === title && job.state === 'running'))
      jobs.start(title, async (work) => ({
        outcome: `${done}: ${(await run(workbench, { expectedId: next.id }, work)).summary}.`,
      }));
    return null;
  }

  if (needsUpgrade(workbench)) {
    jobs.start('Upgrade the library', (work) =>
      upgradeLibrary(workbench, work).then(() => ({ outcome: 'Done.' })),
    );
  }

  const photos = photoHandlers(workbench);
  const folders = folderHandlers(workbench, jobs);
  const keywords = keywordHandlers(workbench, jobs);
  const backups = setInterval(() => {
    // A failure is shown once, and tried again when the user has dismissed it.
    if (jobs.views.some(({ title }) => title === DAILY_BACKUP)) return;
    void jobs.runUnasked(DAILY_BACKUP, ({ signal }) => backUpIfDue(workbench, signal).then(() => undefined));
  }, BACKUP_LOOK_EVERY_MS);
  const stopSchedule = scheduleChecks(workbench, jobs);

  const forWindow: Handlers<keyof typeof ENGINE_REQUESTS> = {
    ...photos.forWindow,
    ...folders.forWindow,
    ...keywords.forWindow,
    ...topicHandlers(workbench, jobs),
    ...sourceHandlers(workbench, jobs),
    evaluate: ({ testCorpus, experiment, method }) =>
      jobs.start(`Evaluate: ${EXPERIMENTS[experiment].title}`, async (work) => {
        const test = testCorpus === undefined ? undefined : { source: testCorpus };
        const related = experiment === 'graphs' ? keywordSets : undefined;
        evaluations.set(
          experiment,
          await (isAboutDiscovery(experiment)
            ? evaluateDiscovery(workbench, experiment, testCorpus, work)
            : evaluateAnnotation(workbench, { experiment, method, test, related }, work)),
        );
        return { outcome: 'Done.' };
      }),
    evaluations: () => [...evaluations.values()],
    backUp: () =>
      jobs.start('Back up', async ({ signal }) => ({
        outcome: `Backed up to ${await backUp(workbench, undefined, { signal })}.`,
      })),
    downloadModel: () => startModelSetUp(undefined),
    history: (limit) => history(workbench, limit),
    nextSteps: () => nextSteps(workbench),
    undo: (id) => takeStep('undo', id),
    redo: (id) => takeStep('redo', id),
    jobs: () => jobs.views,
    cancelJob: (id) => jobs.cancel(id),
    dismissJob: (id) => jobs.dismiss(id),
  };

  return {
    ...forWindow,
    ...photos.forMain,
    ...folders.forMain,
    ...keywords.forMain,
    drawSample: () =>
      jobs.start('Draw the sample', async (work) => ({
        outcome: `${plural(await drawSample(workbench, work), 'drawing')}, ready for discovery.`,
      })),
    collectSaved: (paths: string[]) =>
      startCollecting(
        workbench,
        jobs,
        paths.map((target) => ({ kind: 'file', target })),
        `Saved pages: ${parse(paths[0]!).name}`,
      ),
    usePreferences: ({ reviewer, watchesFolders }: Preferences) => {
      workbench.library.reviewer = reviewer;
      jobs.send({ type: 'libraryChanged' });
      return folders.setWatching(watchesFolders);
    },
    useFlickrKey: (key: string) => void (process.env.FLICKR_API_KEY = key),
    useModelFrom: startModelSetUp,
    useKeywordSets: (table: string) => void (keywordSets = table),
    saveEvaluation: ({ experiment, ...target }: Payload<'exportEvaluation'> & ExportTarget) =>
      exportEvaluations(workbench, [evaluations.get(experiment)!], target),
    saveRun: (request: Payload<'exportRun'> & ExportTarget) =>
      jobs.start('Export', (work) =>
        exportRun(workbench, request, work).then(() => ({ outcome: `Wrote ${basename(request.file)}.` })),
      ),
    close: async () => {
      clearInterval(backups);
      stopSchedule();
      await folders.setWatching(false);
      await jobs.cancelAll();
      workbench.close();
    },
  };
}

export type EngineHandlers = ReturnType<typeof engineHandlers>;
