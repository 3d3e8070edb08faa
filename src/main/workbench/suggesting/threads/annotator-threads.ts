import { once } from 'node:events';
import { SHARE_ENV, Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import type { Score } from '../../../annotation/annotator.ts';
import type { Query } from '../../../annotation/picture.ts';
import { workerCountFor } from '../../../files/machine.ts';
import type { Asked, Snapshot } from './protocol.ts';
import threadFile from './thread.ts?modulePath';

const IDLE_MS = 10_000;
const THREAD_BYTES = 300e6;

interface Thread {
  worker: Worker;
  /** The number of the snapshot that it has. */
  knows?: number;
}

/** Threads that run the default annotator on a snapshot of what it knows. They start when needed, and end when idle. */
export class AnnotatorThreads {
  readonly size = workerCountFor(THREAD_BYTES);
  readonly #limit = pLimit(this.size);
  readonly #idle: Thread[] = [];
  #taken: { key: string; number: number; snapshot: Promise<Snapshot> } | undefined;
  #takenCount = 0;
  #idleTimer: NodeJS.Timeout | undefined;
  #isClosed = false;

  /** A snapshot is taken again only when the `key` changes. */
  annotate(key: string, take: () => Promise<Snapshot>, queries: Query[], count: number): Promise<Score[][]> {
    return this.#limit(async () => {
      clearTimeout(this.#idleTimer);
      if (this.#taken?.key !== key) this.#taken = { key, number: ++this.#takenCount, snapshot: take() };
      const { number, snapshot } = this.#taken;
      const knowledge = await snapshot;
      const thread = this.#idle.pop() ?? { worker: new Worker(threadFile, { env: SHARE_ENV }) };
      thread.worker.postMessage({
        knowledge: thread.knows === number ? undefined : knowledge,
        queries,
        count,
      } satisfies Asked);
      const [scores] = (await once(thread.worker, 'message')) as [Score[][]];
      this.#idle.push({ ...thread, knows: number });
      return scores;
    }).finally(() => {
      clearTimeout(this.#idleTimer);
      if (this.#isClosed) this.#stopIdle();
      else this.#idleTimer = setTimeout(() => this.#stopIdle(), IDLE_MS);
    });
  }

  /** Each ends itself, because ending one inside native code can take the whole process down. */
  #stopIdle(): void {
    for (const { worker } of this.#idle.splice(0)) worker.postMessage(null satisfies Asked);
    this.#taken = undefined;
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#idleTimer);
    this.#stopIdle();
  }
}
