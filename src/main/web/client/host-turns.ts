import { setTimeout as sleep } from 'node:timers/promises';
import pLimit, { type LimitFunction } from 'p-limit';
import { WebError } from './web-error.ts';

const AT_ONCE = 2;
/** Nobody sits through a longer wait: the request fails, and says when to come back. */
const LONGEST_WAIT_MS = 60_000;

/** For the whole process, so that two jobs do not double the rate. */
const hosts = new Map<string, { limit: LimitFunction; freeAt: number }>();

const hostOf = (name: string) =>
  hosts.get(name) ?? hosts.set(name, { limit: pLimit(AT_ONCE), freeAt: 0 }).get(name)!;

export function stayAway(name: string, ms: number): void {
  hostOf(name).freeAt = Math.max(hostOf(name).freeAt, Date.now() + ms);
}

/** Sends when it is this request's turn at a host, and keeps the next one back for `gapMs`. */
export function inTurn<Result>(
  name: string,
  gapMs: number,
  signal: AbortSignal,
  send: () => Promise<Result>,
): Promise<Result> {
  const host = hostOf(name);
  return host.limit(async () => {
    for (let waitMs; (waitMs = host.freeAt - Date.now()) > 0;) {
      if (waitMs > LONGEST_WAIT_MS)
        throw new WebError(`${name} asked for a pause of ${Math.ceil(waitMs / 60_000)} minutes.`, {
          isPassing: true,
          waitMs,
        });
      await sleep(waitMs, undefined, { signal });
    }
    stayAway(name, gapMs);
    return send();
  });
}

/** Retry-After is whole seconds or a date (RFC 9110 §10.2.3). */
export function retryAfterMs(value: string | null): number | undefined {
  const ms = /^\d+$/.test(value ?? '') ? 1000 * Number(value) : Date.parse(value ?? '') - Date.now();
  return Number.isNaN(ms) ? undefined : Math.min(Math.max(ms, 0), 7 * 86_400_000);
}
