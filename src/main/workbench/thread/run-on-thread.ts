import { SHARE_ENV, Worker } from 'node:worker_threads';
import type { Work } from '../../../shared/work.ts';
import type { ThreadData, ThreadMessage } from './thread-protocol.ts';
import type { Sums } from './thread.ts';
import threadFile from './thread.ts?modulePath';

export async function runOnThread<Name extends keyof Sums>(
  name: Name,
  input: Parameters<Sums[Name]>[0],
  { signal, report }: Work,
  /** Buffers of the input that the caller no longer needs, and that are then not copied. */
  transferList: ArrayBuffer[] = [],
): Promise<Awaited<ReturnType<Sums[Name]>>> {
  signal.throwIfAborted();
  const cancelled = new Int32Array(new SharedArrayBuffer(4));
  signal.addEventListener('abort', () => Atomics.store(cancelled, 0, 1));
  const thread = new Worker(threadFile, {
    workerData: { name, input, cancelled } satisfies ThreadData,
    // With a copy of the environment, the thread could not switch off ONNX Runtime's telemetry.
    env: SHARE_ENV,
    transferList,
  });

  let result: unknown;
  thread.on('message', (message: ThreadMessage) => {
    if ('progress' in message) report(message.progress);
    else result = message.result;
  });
  await new Promise((resolve, reject) => thread.on('exit', resolve).on('error', reject));
  signal.throwIfAborted();
  return result as Awaited<ReturnType<Sums[Name]>>;
}
