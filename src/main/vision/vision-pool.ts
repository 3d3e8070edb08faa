import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import type { Work } from '../../shared/work.ts';
import { installModel, isModelInstalled, modelFolder } from './model/install.ts';
import { WorkerProcess } from './worker-process.ts';
import type { TaskRequest, Tasks } from './worker/protocol.ts';

/** A worker holds the model, so idle ones give their memory back. */
const IDLE_MS = 30_000;

export interface Description {
  width: number;
  height: number;
  vector: Float32Array;
}

/** A worker process for each core, started when first needed. */
export class VisionPool {
  readonly size = availableParallelism();
  readonly #limit = pLimit(this.size);
  readonly #workers = new Set<WorkerProcess>();
  #idle: WorkerProcess[] = [];
  #idleTimer: NodeJS.Timeout | undefined;
  #installing: Promise<void> | undefined;

  async #installModel(work: Work): Promise<void> {
    while (!isModelInstalled()) {
      this.#installing ??= installModel(work).finally(() => (this.#installing = undefined));
      await this.#installing.catch((error: unknown) => {
        // If it was another job's download that was cancelled, this one takes over.
        if (work.signal.aborted || error instanceof Error === false || error.name !== 'AbortError')
          throw error;
      });
    }
  }

  async #run<Name extends keyof Tasks>(name: Name, input: Tasks[Name]['input'], work: Work) {
    if (this.#workers.size === 0) await this.#installModel(work);
    return this.#limit(async () => {
      work.signal.throwIfAborted();
      clearTimeout(this.#idleTimer);
      for (const worker of this.#workers) if (!worker.alive) this.#workers.delete(worker);
      this.#idle = this.#idle.filter((worker) => worker.alive);
      const worker = this.#idle.pop() ?? new WorkerProcess(modelFolder());
      this.#workers.add(worker);
      try {
        return (await worker.run({ name, input } as TaskRequest)) as Tasks[Name]['output'];
      } finally {
        this.#idle.push(worker);
        if (this.#limit.activeCount === 1) this.#idleTimer = setTimeout(() => this.stop(), IDLE_MS).unref();
      }
    });
  }

  /** Throws `UnreadablePicture` when the fault is the file's. */
  async describe(input: Tasks['describe']['input'], work: Work): Promise<Description> {
    const { vector, ...size } = await this.#run('describe', input, work);
    return { ...size, vector: new Float32Array(new Uint8Array(Buffer.from(vector, 'base64')).buffer) };
  }

  async draw(input: Tasks['draw']['input'], work: Work): Promise<void> {
    await this.#run('draw', input, work);
  }

  stop(): void {
    for (const worker of this.#workers) worker.stop();
    this.#workers.clear();
  }
}
