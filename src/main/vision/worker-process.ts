import { fork, type ChildProcess } from 'node:child_process';
import { constants, setPriority } from 'node:os';
import { UserError } from '../../shared/user-error.ts';
import { logError } from '../files/log.ts';
import { UnreadablePicture, type Reply, type TaskRequest } from './worker/protocol.ts';
import workerFile from './worker/worker.ts?modulePath';

const TASK_TIME_LIMIT_MS = 300_000;

/** One vision worker. It does one task at a time, so a crash is pinned on one file. */
export class WorkerProcess {
  readonly #child: ChildProcess;
  readonly #started: Promise<unknown>;
  #onReply: (reply: Reply) => void = () => {};
  #log = '';
  alive = true;
  /** It ended by itself, or was killed from outside. */
  hasCrashed = false;

  constructor({ isBackground = false }) {
    this.#child = fork(workerFile, [], {
      // The window's launcher names a plain Node; elsewhere this program's own serves.
      execPath: process.env.TAGWRIGHT_NODE || process.execPath,
      execArgv: [],
      env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    if (isBackground && this.#child.pid) setPriority(this.#child.pid, constants.priority.PRIORITY_LOW);
    this.#child.stderr!.on(
      'data',
      (chunk: Buffer) => (this.#log = (this.#log + chunk.toString()).slice(-1000)),
    );
    this.#child.on('message', (reply: Reply) => this.#onReply(reply));
    this.#child.on('error', (error) => this.#end(error.message));
    this.#child.on('exit', (code, signal) => {
      this.hasCrashed = this.alive;
      if (this.hasCrashed) logError(`A vision worker ended (${signal ?? code})`, this.#log);
      this.#end(`The picture reader crashed on it (${signal ?? code})`);
    });

    this.#started = this.#nextReply().catch((error: Error) => {
      this.stop();
      const reason = this.#log.trim() || error.message;
      throw new UserError(`A vision worker cannot start: ${reason}`);
    });
  }

  #nextReply(): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.#onReply = (reply) => {
        if ('output' in reply) resolve(reply.output);
        else reject(reply.unreadable ? new UnreadablePicture(reply.error) : new UserError(reply.error));
      };
    });
  }

  #end(reason: string): void {
    this.alive = false;
    this.#child.kill('SIGKILL');
    this.#onReply({ error: reason, unreadable: true });
  }

  async run(task: TaskRequest, signal: AbortSignal): Promise<unknown> {
    const timer = setTimeout(() => this.#end('Reading it took more than five minutes'), TASK_TIME_LIMIT_MS);
    const stop = () => this.stop();
    signal.addEventListener('abort', stop);
    try {
      await this.#started;
      const reply = this.#nextReply();
      this.#child.send(task);
      return await reply;
    } catch (error) {
      signal.throwIfAborted();
      throw error;
    } finally {
      clearTimeout(timer);
      signal.removeEventListener('abort', stop);
    }
  }

  stop(): void {
    this.#end('Stopped');
  }
}
