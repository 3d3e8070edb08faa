// Long sums run here, so that the engine goes on answering.
import { parentPort, workerData } from 'node:worker_threads';
import type { Progress } from '../../../shared/work.ts';
import { countCorpus } from '../../discovery/describe-groups.ts';
import { discover } from '../../discovery/discover.ts';
import { likenessMap } from '../../discovery/likeness-map.ts';
import { compareClusterers, sweepCounts } from '../../evaluation/clusterings.ts';
import { evaluate, type EvaluationInput } from '../../evaluation/evaluate.ts';
import { relatedTagsFrom } from '../suggesting/related-tags.ts';
import type { ThreadData, ThreadMessage } from './thread-protocol.ts';

type Report = (progress: Progress) => void;

const SUMS = {
  discover,
  countCorpus,
  likenessMap,
  compareClusterers,
  sweepCounts,
  evaluate: (input: EvaluationInput, report: Report) =>
    evaluate(input, (source) => relatedTagsFrom(source, input.keywords), report),
};
export type Sums = typeof SUMS;

const REPORT_EVERY_MS = 50;

const { name, input, cancelled } = workerData as ThreadData;
const send = (message: ThreadMessage) => parentPort!.postMessage(message);
let reported = { stage: '', at: 0 };

const result = await SUMS[name as keyof Sums](input as never, (progress) => {
  if (Atomics.load(cancelled, 0)) process.exit();
  if (progress.stage === reported.stage && Date.now() - reported.at < REPORT_EVERY_MS) return;
  reported = { stage: progress.stage, at: Date.now() };
  send({ progress });
});
send({ result });
