import { setMaxListeners } from 'node:events';
import pLimit, { type LimitFunction } from 'p-limit';
import { UserError } from '../../shared/user-error.ts';
import type { Work } from '../../shared/work.ts';
import { fromBytes, type Described } from '../descriptors/descriptor.ts';
import { workerCountFor } from '../files/machine.ts';
import type { TextSpace } from '../spaces/space.ts';
import { DESCRIPTORS } from '../spaces/spaces.ts';
import { WorkerProcess } from './worker-process.ts';
import type { TaskRequest, Tasks } from './worker/protocol.ts';

/** A worker holds the model, so idle ones give their memory back. */
const IDLE_MS = 30_000;
/** With every model loaded. */
const WORKER_BYTES = 500e6;

export interface Description {
  width: number;
  height: number;
  descriptors: Described;
}

interface PoolOptions {
  size?: number;
  idleMs?: number;
  /** Its workers get only the time that nothing else wants. */
  isBackground?: boolean;
}

/** Worker processes, by default one for each core, that are started when first needed. */
export class VisionPool {
  readonly size: number;
  readonly #options: PoolOptions;
  readonly #limit: LimitFunction;
  readonly #workers = new Set<WorkerProcess>();
  #idle: WorkerProcess[] = [];
  #idleTimer: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(options: PoolOptions = {}) {
    this.#options = options;
    this.size = options.size ?? workerCountFor(WORKER_BYTES);
    this.#limit = pLimit(this.size);
  }

  #takeWorker(): WorkerProcess {
    for (const worker of this.#workers) if (!worker.alive) this.#workers.delete(worker);
    this.#idle = this.#idle.filter((worker) => worker.alive);
    const worker = this.#idle.pop() ?? new WorkerProcess(this.#options);
    this.#workers.add(worker);
    return worker;
  }

  #run<Name extends keyof Tasks>(name: Name, input: Tasks[Name]['input'], { signal, note }: Work) {
    setMaxListeners(this.size + 10, signal);
    return this.#limit(async () => {
      signal.throwIfAborted();
      if (this.#isClosed) throw new UserError('The library was closed.');
      clearTimeout(this.#idleTimer);
      let worker = this.#takeWorker();
      const attempt = () =>
        worker.run({ name, input } as TaskRequest, signal) as Promise<Tasks[Name]['output']>;
      try {
        return await attempt().catch(async (error: unknown) => {
          // The system may have killed it, so only a second crash is the picture's fault.
          if (!worker.hasCrashed) throw error;
          worker = this.#takeWorker();
          const output = await attempt();
          note('A picture reader stopped and was restarted. No photo was lost.');
          return output;
        });
      } finally {
        this.#idle.push(worker);
        if (this.#limit.activeCount === 1)
          this.#idleTimer = setTimeout(() => this.stopIdle(), this.#options.idleMs ?? IDLE_MS).unref();
      }
    });
  }

  /** Throws `UnreadablePicture` when the fault is the file's. */
  async describe(input: Tasks['describe']['input'], work: Work): Promise<Description> {
    const { descriptors, ...size } = await this.#run('describe', input, work);
    const decoded = descriptors.map(
      ([kind, base64]) => [kind, fromBytes(DESCRIPTORS.get(kind)!, Buffer.from(base64, 'base64'))] as const,
    );
    return { ...size, descriptors: Object.fromEntries(decoded) };
  }

  overlap(input: Tasks['overlap']['input'], work: Work): Promise<number> {
    return this.#run('overlap', input, work);
  }

  preview(file: string, work: Work): Promise<string> {
    return this.#run('preview', { file }, work);
  }

  async draw(input: Tasks['draw']['input'], work: Work): Promise<void> {
    await this.#run('draw', input, work);
  }

  async embedText({ model }: TextSpace, text: string, work: Work): Promise<Float32Array> {
    const base64 = await this.#run('embedText', { model: model.name, text }, work);
    return new Float32Array(new Uint8Array(Buffer.from(base64, 'base64')).buffer);
  }

  async buildModel(input: Tasks['buildModel']['input'], work: Work): Promise<void> {
    await this.#run('buildModel', input, work);
    // It would hold on to the memory that building took.
    this.stopIdle();
  }

  /** Gives their memory back now. */
  stopIdle(): void {
    for (const worker of this.#idle) worker.stop();
  }

  close(): void {
    this.#isClosed = true;
    for (const worker of this.#workers) worker.stop();
  }
}
