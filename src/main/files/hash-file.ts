import { createHash } from 'node:crypto';
import { closeSync, openSync, readSync } from 'node:fs';
import { breather } from '../../shared/work.ts';

/** It stays in the processor's cache, and nothing else runs between filling it and hashing it. */
const chunk = Buffer.allocUnsafe(2 ** 18);

/** SHA-256 in hex. A stream would take three times as long. */
export async function hashFile(file: string): Promise<string> {
  const hash = createHash('sha256');
  const handle = openSync(file, 'r');
  const breathe = breather();
  try {
    for (let length; (length = readSync(handle, chunk)) > 0; await breathe())
      hash.update(chunk.subarray(0, length));
    return hash.digest('hex');
  } finally {
    closeSync(handle);
  }
}
