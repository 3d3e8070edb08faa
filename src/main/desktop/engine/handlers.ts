import { basename, parse } from 'node:path';
import type { ENGINE_REQUESTS, Handlers, Payload } from '../../../shared/contract.ts';
import type { ImportRequest } from '../../../shared/domain.ts';
import {
  EXPERIMENTS,
  isAboutDiscovery,
  type Evaluation,
  type ExperimentName,
} from '../../../shared/evaluation.ts';
import { importOutcome } from '../../../shared/import-outcome.ts';
import { plural } from '../../../shared/plural.ts';
import {
  overview,
  photoDetail,
  photoIds,
  photosWithKeywords,
  remakeThumbnail,
} from '../../workbench/browse-photos.ts';
import { drawSample } from '../../workbench/draw-sample.ts';
import { dismissImport, importPhotos, interruptedImports } from '../../workbench/import-photos.ts';
import { needsUpgrade, setUpModel, upgradeLibrary } from '../../workbench/set-up-model.ts';
import { suggestForPhoto } from '../../workbench/suggest-keywords.ts';
import { tagPhotos } from '../../workbench/tag-photos.ts';
import { history, undo } from '../../workbench/undo.ts';
import { evaluateAnnotation } from '../../workbench/evaluate-annotation.ts';
import { evaluateDiscovery } from '../../workbench/evaluate-discovery.ts';
import { exportRun } from '../../workbench/topics/export-run.ts';
import { exportPlots, exportTables } from '../../workbench/export-evaluation.ts';
import { acceptCandidate, closeVocabulary, markBranch, vocabulary } from '../../workbench/vocabulary.ts';
import type { Workbench } from '../../workbench/workbench.ts';
import type { JobBoard } from './job-board.ts';
import { scheduleChecks, sourceHandlers, startCollecting } from './source-handlers.ts';
import { topicHandlers } from './topic-handlers.ts';

const SUGGESTIONS_SHOWN = 12;

/** What the engine can be asked: the window's requests, and a few that only the main process may make. */
export function engineHandlers(workbench: Workbench, jobs: JobBoard) {
  const evaluations = new Map<ExperimentName, Evaluation>();
  let keywordSets: string | undefined;

  function startImport(request: ImportRequest): void {
    jobs.start(`Import “${basename(request.source)}”`, async (work) => {
      const summary = await importPhotos(workbench, request, work);
      return { outcome: importOutcome(summary), skipped: summary.skipped };
    });
  }

  function startModelSetUp(folder: string | undefined): void {
    jobs.start('Set up the picture model', async (work) => {
      await setUpModel(workbench, folder, work);
      return { outcome: 'The picture model is ready.' };
    });
  }

  if (needsUpgrade(workbench)) {
    jobs.start('Upgrade the library', (work) =>
      upgradeLibrary(workbench, work).then(() => ({ outcome: 'Done.' })),
    );
  }

  const stopSchedule = scheduleChecks(workbench, jobs);

  const forWindow: Handlers<keyof typeof ENGINE_REQUESTS> = {
    overview: () => overview(workbench),
    photoIds: (filter) => photoIds(workbench, filter),
    photos: (ids) => photosWithKeywords(workbench, ids),
    photo: (id) => photoDetail(workbench, id),
    suggestions: (id) => suggestForPhoto(workbench, id, SUGGESTIONS_SHOWN),
    tag: (request) => tagPhotos(workbench, request),
    ...topicHandlers(workbench, jobs),
    ...sourceHandlers(workbench, jobs),
    closeVocabulary: (isClosed) => closeVocabulary(workbench, isClosed),
    acceptCandidate: (path) => acceptCandidate(workbench, path),
    vocabulary: () => vocabulary(workbench),
    markBranch: ({ path, kind }) => markBranch(workbench, path, kind),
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
    downloadModel: () => startModelSetUp(undefined),
    history: (limit) => history(workbench, limit),
    undo: (id) => undo(workbench, id),
    jobs: () => jobs.views,
    cancelJob: (id) => jobs.cancel(id),
    dismissJob: (id) => jobs.dismiss(id),
    interruptedImports: () => interruptedImports(workbench),
    resumeImport: (id) =>
      interruptedImports(workbench)
        .filter(({ jobId }) => jobId === id)
        .forEach(startImport),
    dismissImport: (id) => dismissImport(workbench, id),
  };

  return {
    ...forWindow,
    startImport,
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
    useFlickrKey: (key: string) => void (process.env.FLICKR_API_KEY = key),
    useModelFrom: startModelSetUp,
    useKeywordSets: (table: string) => void (keywordSets = table),
    saveEvaluation: ({ experiment, format, file }: Payload<'exportEvaluation'> & { file: string }) =>
      (format === 'csv' ? exportTables : exportPlots)([evaluations.get(experiment)!], file),
    saveRun: (request: Payload<'exportRun'> & { file: string }) =>
      jobs.start('Export', (work) =>
        exportRun(workbench, request, work).then(() => ({ outcome: `Wrote ${basename(request.file)}.` })),
      ),
    remakeThumbnail: (hash: string) => remakeThumbnail(workbench, hash),
    close: async () => {
      stopSchedule();
      await jobs.cancelAll();
      workbench.close();
    },
  };
}

export type EngineHandlers = ReturnType<typeof engineHandlers>;
