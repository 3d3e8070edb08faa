import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';

/** SHA-256 in hex. */
export async function hashFile(file: string, size: number): Promise<string> {
  const hash = createHash('sha256');
  const highWaterMark = Math.min(size + 1, 2 ** 20);
  for await (const chunk of createReadStream(file, { highWaterMark })) hash.update(chunk as Buffer);
  return hash.digest('hex');
}
