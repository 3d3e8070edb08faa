import { join } from 'node:path';
import { app, utilityProcess, type UtilityProcess } from 'electron';
import type { Reply, WindowEvent } from '../../shared/contract/contract.ts';
import { UserError } from '../../shared/user-error.ts';
import { logError } from '../files/log.ts';
import type { EngineCall, EngineMessage } from './engine/engine.ts';
import type { EngineHandlers } from './engine/handlers.ts';
import { settings } from './settings.ts';

const CLOSE_WAIT_MS = 5000;
/** An engine that dies sooner than this would only die again. */
const SHORTEST_LIFE_MS = 2000;

/** Runs one library's engine in a utility process, and starts it again if it dies. */
export class EngineHost {
  readonly folder: string;
  readonly #onEvent: (event: WindowEvent) => void;
  readonly #waiting = new Map<number, (reply: Reply) => void>();
  #process: UtilityProcess | undefined;
  #lastId = 0;
  #closed = false;

  constructor(folder: string, onEvent: (event: WindowEvent) => void) {
    this.folder = folder;
    this.#onEvent = onEvent;
    this.#process = this.#start();
  }

  #start(): UtilityProcess {
    const startedAt = Date.now();
    const engineFile = join(app.getAppPath(), 'out', 'main', 'engine.js');
    const engine = utilityProcess.fork(engineFile, [this.folder], { serviceName: 'Tagwright Engine' });
    engine.on('message', (message: EngineMessage) => {
      if ('event' in message) return this.#onEvent(message.event);
      this.#waiting.get(message.id)?.(message.reply);
      this.#waiting.delete(message.id);
    });
    engine.on('exit', (code) => {
      this.#process = undefined;
      for (const settle of this.#waiting.values())
        settle({ error: 'The engine stopped before it answered.' });
      this.#waiting.clear();
      if (this.#closed) return;
      logError('The engine stopped', code);
      this.#onEvent({ type: 'jobs', jobs: [] });
      this.#onEvent({
        type: 'problem',
        message: 'The engine stopped and was restarted. Every decision is kept.',
      });
      // The window then asks for everything again, which starts a new one.
      if (Date.now() - startedAt > SHORTEST_LIFE_MS) this.#onEvent({ type: 'engineRestarted' });
    });
    engine.postMessage({ id: 0, name: 'usePreferences', payload: settings() } satisfies EngineCall);
    return engine;
  }

  async call<Name extends keyof EngineHandlers>(
    name: Name,
    payload?: Parameters<EngineHandlers[Name]>[0],
  ): Promise<Awaited<ReturnType<EngineHandlers[Name]>>> {
    const call: EngineCall = { id: ++this.#lastId, name, payload };
    (this.#process ??= this.#start()).postMessage(call);
    const reply = await new Promise<Reply>((resolve) => this.#waiting.set(call.id, resolve));
    if ('error' in reply) throw new UserError(reply.error);
    return reply.value as Awaited<ReturnType<EngineHandlers[Name]>>;
  }

  /** Lets running jobs store what they have done. */
  async close(): Promise<void> {
    this.#closed = true;
    const stop = () => this.#process?.kill();
    const timer = setTimeout(stop, CLOSE_WAIT_MS);
    if (this.#process) await this.call('close').catch(() => {});
    clearTimeout(timer);
    stop();
  }
}
