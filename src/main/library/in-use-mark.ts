// SQLite's locks do not hold across machines, so each process that has a library open leaves a mark in its folder.
import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { hostname, uptime } from 'node:os';
import { join } from 'node:path';
import { LIBRARY_PARTS } from '../../shared/library-folder.ts';
import { UserError } from '../../shared/user-error.ts';
import { isAlive } from './leases.ts';

const RENEW_EVERY_MS = 20_000;
const STALE_AFTER_MS = 120_000;

let opened = 0;

export class InUseMark {
  readonly #folder: string;
  readonly #name = `${process.pid} ${++opened} ${encodeURIComponent(hostname())}`;
  readonly #timer: NodeJS.Timeout;
  #renewedAt = 0;
  /** Nobody else had it open when this last looked. */
  isAlone = true;

  /** Throws if another machine has the library open. */
  constructor(library: string) {
    this.#folder = join(library, LIBRARY_PARTS.inUse);
    mkdirSync(this.#folder, { recursive: true });
    this.confirm();
    this.#timer = setInterval(
      () =>
        void Promise.resolve()
          .then(() => this.confirm())
          .catch(() => {}),
      RENEW_EVERY_MS / 4,
    ).unref();
  }

  /** Called before each write, since another machine may have come while this one slept. */
  confirm(): void {
    if (Date.now() - this.#renewedAt < RENEW_EVERY_MS) return;
    const own = join(this.#folder, this.#name);
    writeFileSync(own, '');
    // Both times are the file server's, so the machines' clocks need not agree.
    const now = statSync(own).mtimeMs;
    this.isAlone = true;
    for (const name of readdirSync(this.#folder)) {
      const [, processId, machine] = /^(\d+) \d+ (.*)$/.exec(name) ?? [];
      const renewedAt = statSync(join(this.#folder, name), { throwIfNoEntry: false })?.mtimeMs;
      if (!machine || !renewedAt || name === this.#name) continue;
      const isHere = machine === encodeURIComponent(hostname());
      // After a restart, another program may have the same process id.
      const staleAfter = isHere ? 1000 * uptime() : STALE_AFTER_MS;
      if (now - renewedAt > staleAfter || (isHere && !isAlive(Number(processId))))
        rmSync(join(this.#folder, name), { force: true });
      else if (isHere) this.isAlone = false;
      else {
        rmSync(own, { force: true });
        throw new UserError(
          `It is open on the computer “${decodeURIComponent(machine)}”, and SQLite is not safe across a network. Close it there, or wait two minutes if that one has crashed`,
        );
      }
    }
    this.#renewedAt = Date.now();
  }

  leave(): void {
    clearInterval(this.#timer);
    rmSync(join(this.#folder, this.#name), { force: true });
  }
}
