// A lease says which process is doing some work, and until when.
import { errorCode } from '../../shared/user-error.ts';

export const LEASE_MS = 60_000;

export function isAlive(processId: number): boolean {
  try {
    return process.kill(processId, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

/** Renews a lease in the background, until the timer is cleared. */
export const keepRenewing = (renew: () => void): NodeJS.Timeout =>
  setInterval(() => {
    try {
      renew();
    } catch {
      // A full disk or a lasting lock is reported by the next commit.
    }
  }, LEASE_MS / 4).unref();

export const isLeased = (processId: number, leasedUntil: number): boolean =>
  leasedUntil > Date.now() && isAlive(processId);
