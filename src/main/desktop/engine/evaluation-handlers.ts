import { basename } from 'node:path';
import type { Payload } from '../../../shared/contract/contract.ts';
import {
  EXPERIMENTS,
  isAboutDiscovery,
  type ExperimentName,
  type Evaluation,
} from '../../../shared/evaluation.ts';
import { evaluateAnnotation } from '../../workbench/evaluating/evaluate-annotation.ts';
import { evaluateDiscovery } from '../../workbench/evaluating/evaluate-discovery.ts';
import { exportEvaluations } from '../../workbench/evaluating/export-evaluation.ts';
import type { Workbench } from '../../workbench/workbench.ts';
import type { ExportTarget } from '../../workbench/writing/export-target.ts';
import type { JobBoard } from './job-board.ts';

/** An evaluation is not stored in the library, so the last result of each experiment is kept here. */
export function evaluationHandlers(workbench: Workbench, jobs: JobBoard) {
  const results = new Map<ExperimentName, Evaluation>();
  const forWindow = { evaluations: () => [...results.values()] };
  const forMain = {
    startEvaluation: ({
      testCorpus,
      experiment,
      method,
      related,
    }: Omit<Payload<'evaluate'>, 'keywordSets'> & { related?: string }) =>
      jobs.start('evaluate', `Evaluate: ${EXPERIMENTS[experiment].title}`, async (work) => {
        const test = testCorpus === undefined ? undefined : { source: testCorpus };
        const result = await (isAboutDiscovery(experiment)
          ? evaluateDiscovery(workbench, experiment, testCorpus, work)
          : evaluateAnnotation(workbench, { experiment, method, test, related }, work));
        results.set(experiment, result);
        return { outcome: 'Done.' };
      }),
    saveEvaluation: ({ experiment, ...target }: Payload<'exportEvaluation'> & ExportTarget) =>
      jobs.start('export', 'Export', async () => {
        await exportEvaluations(workbench, [results.get(experiment)!], target);
        return { outcome: `Wrote ${basename(target.file)}.` };
      }),
  };
  return { forWindow, forMain };
}
