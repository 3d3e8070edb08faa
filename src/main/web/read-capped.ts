import { WebError } from './client/web-error.ts';

export const MOST_BYTES = { text: 10e6, picture: 30e6 };

export const tooLarge = (most: number): WebError => new WebError(`It is larger than ${most / 1e6} MB.`);

/** Counts bytes as they are unpacked, and stops at once past the limit. */
export async function readCapped(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  most: number,
): Promise<Buffer> {
  const kept: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    if ((size += chunk.length) > most) throw tooLarge(most);
    kept.push(chunk);
  }
  return Buffer.concat(kept);
}
