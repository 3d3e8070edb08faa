import { SHARE_ENV, Worker } from 'node:worker_threads';
import type { Progress, Work } from '../../shared/work.ts';
import type { Discovery, DiscoveryInput } from '../discovery/discover.ts';
import threadFile from './discovery-thread.ts?modulePath';

export interface ThreadData {
  input: DiscoveryInput;
  /** The thread stops itself, because ending it inside native code can take the whole process down. */
  cancelled: Int32Array;
}

export type ThreadMessage = { progress: Progress } | { discovery: Discovery };

/** Runs discovery on its own thread, so that the engine goes on answering. */
export async function runDiscovery(input: DiscoveryInput, { signal, report }: Work): Promise<Discovery> {
  signal.throwIfAborted();
  const cancelled = new Int32Array(new SharedArrayBuffer(4));
  signal.addEventListener('abort', () => Atomics.store(cancelled, 0, 1));
  const thread = new Worker(threadFile, {
    workerData: { input, cancelled } satisfies ThreadData,
    transferList: [input.vectors.data.buffer as ArrayBuffer],
    // With a copy of the environment, the thread could not switch off ONNX Runtime's telemetry.
    env: SHARE_ENV,
  });

  let discovery: Discovery | undefined;
  thread.on('message', (message: ThreadMessage) => {
    if ('progress' in message) report(message.progress);
    else discovery = message.discovery;
  });
  await new Promise((resolve, reject) => thread.on('exit', resolve).on('error', reject));
  signal.throwIfAborted();
  return discovery!;
}
