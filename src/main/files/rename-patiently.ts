// On Windows a file cannot be renamed or replaced while another program has it open, as a virus scanner has any new one.
import { renameSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { errorCode } from '../../shared/user-error.ts';

/** Five seconds in all. */
const WAITS_MS = [20, 80, 200, 400, 800, 1500, 2000];

const isHeld = (error: unknown) =>
  process.platform === 'win32' && ['EPERM', 'EACCES', 'EBUSY'].includes(errorCode(error) ?? '');

/** `check` runs before each try, since the other program may have changed the file meanwhile. */
export async function renamePatiently(from: string, to: string, check?: () => void): Promise<void> {
  for (const wait of [...WAITS_MS, undefined]) {
    check?.();
    try {
      return await rename(from, to);
    } catch (error) {
      if (!isHeld(error)) throw error;
      if (!wait) throw new Error('Another program has it open, or it may not be changed', { cause: error });
      await sleep(wait);
    }
  }
}

export function renamePatientlySync(from: string, to: string): void {
  for (const wait of [...WAITS_MS, undefined]) {
    try {
      return renameSync(from, to);
    } catch (error) {
      if (!wait || !isHeld(error)) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, wait);
    }
  }
}
