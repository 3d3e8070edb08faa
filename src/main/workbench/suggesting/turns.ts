import { setImmediate } from 'node:timers/promises';

const LONGEST_TURN_MS = 15;

/** Runs pieces of work one at a time. Long work goes to the back of the queue whenever it pauses after a full turn. */
export class Turns {
  #last: Promise<void> = Promise.resolve();

  /** Resolves to a function that ends the turn. */
  async #take(): Promise<() => void> {
    const before = this.#last;
    const { promise, resolve } = Promise.withResolvers<void>();
    this.#last = promise;
    await before;
    return resolve;
  }

  async run<Result>(work: (pause: () => Promise<void>) => Promise<Result>): Promise<Result> {
    let end = await this.#take();
    let startedAt = performance.now();
    try {
      return await work(async () => {
        if (performance.now() - startedAt < LONGEST_TURN_MS) return;
        end();
        // Requests that have arrived meanwhile join the queue first.
        await setImmediate();
        end = await this.#take();
        startedAt = performance.now();
      });
    } finally {
      end();
    }
  }
}
