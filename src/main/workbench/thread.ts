import { parentPort, workerData } from 'node:worker_threads';
import { discover } from '../discovery/discover.ts';
import type { ThreadData, ThreadMessage } from './run-discovery.ts';

const REPORT_EVERY_MS = 50;

const { input, cancelled } = workerData as ThreadData;
const send = (message: ThreadMessage) => parentPort!.postMessage(message);
let reported = { stage: '', at: 0 };

const discovery = await discover(input, (progress) => {
  if (Atomics.load(cancelled, 0)) process.exit();
  if (progress.stage === reported.stage && Date.now() - reported.at < REPORT_EVERY_MS) return;
  reported = { stage: progress.stage, at: Date.now() };
  send({ progress });
});
send({ discovery });
