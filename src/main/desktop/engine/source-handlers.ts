import { basename } from 'node:path';
import type { Handlers, Payload } from '../../../shared/contract/contract.ts';
import type { SOURCE_REQUESTS } from '../../../shared/contract/source-requests.ts';
import { tidyKeyword } from '../../../shared/keyword-path.ts';
import { plural } from '../../../shared/plural.ts';
import { sourceLabel, type WebSource } from '../../../shared/sources.ts';
import { UserError } from '../../../shared/user-error.ts';
import { unattended } from '../../../shared/work.ts';
import { checkWatches, isDue, watchesToCheck, type Choice } from '../../workbench/sources/check-watches.ts';
import { addressSource, collect, teachKeyword } from '../../workbench/sources/collect.ts';
import { previewRemoval, removeCorpus, renameCorpus } from '../../workbench/sources/corpora.ts';
import { exportWatches, importWatches } from '../../workbench/sources/exchange-watches.ts';
import { hotNow } from '../../workbench/sources/hot-now.ts';
import { corpusForSaved, sortDropped } from '../../workbench/sources/saved-pages.ts';
import {
  addWatches,
  changeWatch,
  changeWebSettings,
  watches,
  webSettings,
} from '../../workbench/sources/watches.ts';
import { approveTopics } from '../../workbench/topics/approve-topics.ts';
import type { Workbench } from '../../workbench/workbench.ts';
import type { ExportTarget } from '../../workbench/writing/export-target.ts';
import type { JobBoard } from './job-board.ts';

const LOOK_EVERY_MS = 60_000;
/** After a check that was cancelled or broke off, the schedule rests. */
const REST_MS = 3_600_000;

const sourceOf = ({ kind, target }: Payload<'collect'>): WebSource =>
  kind === 'address' ? addressSource(target) : { kind, target: target.trim() };

function startCheck(
  workbench: Workbench,
  jobs: JobBoard,
  isChosen: Choice,
  { isRetry = false, onBrokenOff = () => {} } = {},
): boolean {
  if (watchesToCheck(workbench, isChosen).length === 0) return false;
  jobs.start('collect', 'Check sources', async (work) => {
    const checked = await checkWatches(workbench, isChosen, work, { isRetry }).catch((error: unknown) => {
      onBrokenOff();
      throw error;
    });
    const added = checked.reduce((sum, { check }) => sum + check.added, 0);
    const failed = checked.filter(({ check }) => check.problem).length;
    return {
      outcome: `${plural(added, 'new picture')}.${failed > 0 ? ` ${plural(failed, 'source')} failed.` : ''}`,
    };
  });
  return true;
}

/** Checks what is due now and from now on. Returns a function that stops it. */
export function scheduleChecks(workbench: Workbench, jobs: JobBoard): () => void {
  let restUntil = 0;
  const look = () =>
    Date.now() >= restUntil &&
    startCheck(workbench, jobs, isDue, { onBrokenOff: () => void (restUntil = Date.now() + REST_MS) });
  const timer = setInterval(look, LOOK_EVERY_MS);
  look();
  return () => clearInterval(timer);
}

function startCollecting(workbench: Workbench, jobs: JobBoard, sources: WebSource[], corpus: string): number {
  return jobs.start('collect', `Collect “${corpus}”`, async (work) => {
    const { outcomes, summary, corpusId, run } = await collect(
      workbench,
      { sources, corpus, discover: {} },
      work,
    );
    const problems = outcomes.flatMap(({ source, problem }) =>
      problem ? { file: sourceLabel(source), reason: problem } : [],
    );
    if (problems.length === sources.length && outcomes.every(({ kept }) => kept.length === 0))
      throw new UserError(problems[0]!.reason);
    return {
      outcome: `${summary}${run ? `, with ${plural(run.topics.length, 'topic')}` : ''}.`,
      skipped: [...problems, ...outcomes.flatMap(({ skipped }) => skipped)],
      corpusId: run && corpusId,
    };
  });
}

export function sourceHandlers(workbench: Workbench, jobs: JobBoard) {
  const forWindow = {
    watches: () => watches(workbench),
    collect: (request) => startCollecting(workbench, jobs, [sourceOf(request)], request.corpus),
    addWatch: (request) => {
      const decided = addWatches(workbench, { ...request, sources: [sourceOf(request)] });
      startCheck(workbench, jobs, ({ id }) => decided.watchIds.includes(id));
      return decided;
    },
    changeWatch: ({ id, change }) => changeWatch(workbench, id, change),
    checkWatch: (wanted) => {
      if (!startCheck(workbench, jobs, ({ id }) => id === wanted, { isRetry: true }))
        throw new UserError('It is being checked already, or its server has asked for a pause.');
    },
    renameCorpus: ({ id, name }) => renameCorpus(workbench, id, name),
    corpusRemoval: (id) => previewRemoval(workbench, id),
    removeCorpus: (id) => jobs.cancelUnasked().then(() => removeCorpus(workbench, id)),
    webSettings: () => webSettings(workbench),
    changeWebSettings: (changes) => changeWebSettings(workbench, changes),
    hotNow: () => hotNow(workbench, undefined, unattended()),
    teach: (typed) => {
      const keyword = tidyKeyword(typed);
      return jobs.start('collect', `Teach “${keyword}”`, async (work) => ({
        outcome: `Found ${plural((await teachKeyword(workbench, keyword, work)).topics.length, 'sense')}.`,
      }));
    },
    approveSense: ({ id, name }) => approveTopics(workbench, [{ id, name, keywords: [] }]),
  } satisfies Handlers<typeof SOURCE_REQUESTS>;

  const forMain = {
    sortDropped,
    collectSaved: (paths: string[]) =>
      void startCollecting(
        workbench,
        jobs,
        paths.map((target) => ({ kind: 'file', target })),
        corpusForSaved(workbench, paths[0]!),
      ),
    importWatches: (file: string) =>
      void jobs.start('import', `Import “${basename(file)}”`, async () => {
        const { summary, watchIds, skipped } = await importWatches(workbench, file);
        startCheck(workbench, jobs, ({ id, isPaused }) => watchIds.includes(id) && !isPaused);
        return { outcome: `${summary}.`, skipped };
      }),
    saveWatches: (target: ExportTarget) =>
      void jobs.start('export', 'Export', async () => ({
        outcome: `Wrote ${plural(await exportWatches(workbench, target), 'source')} to ${basename(target.file)}.`,
      })),
  };
  return { forWindow, forMain };
}
