import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { fetch } from 'undici';
import { stateOf } from '../../files/file-state.ts';
import { openAgent } from './agent.ts';

const PARTIAL_CONTENT = 206;
const STALLED_AFTER_MS = 60_000;

interface Download {
  address: string;
  file: string;
  bytes: number;
  signal: AbortSignal;
  onProgress: (received: number) => void;
}

const sizeOf = (file: string) => stateOf(file)?.size ?? 0;

async function downloadRest({ address, file, bytes, signal, onProgress }: Download): Promise<void> {
  const dispatcher = openAgent({ bodyTimeout: STALLED_AFTER_MS });
  try {
    const had = sizeOf(file);
    const headers = { 'accept-encoding': 'identity', ...(had > 0 && { range: `bytes=${had}-` }) };
    const response = await fetch(address, { dispatcher, signal, headers });
    if (!response.ok || !response.body) throw new Error(`The server answered ${response.status}`);
    // A server may ignore the range, and send it all again.
    let received = response.status === PARTIAL_CONTENT ? had : 0;
    const target = createWriteStream(file, { flags: received > 0 ? 'a' : 'w' });
    async function* counted(chunks: AsyncIterable<Uint8Array>) {
      for await (const chunk of chunks) {
        received += chunk.length;
        if (received > bytes) throw new Error('It is larger than it should be');
        onProgress(received);
        yield chunk;
      }
    }
    await pipeline(response.body, counted, target, { signal });
  } finally {
    await dispatcher.destroy();
  }
}

/** Streams a file of known size to disk, carrying on from what is there. A broken connection is taken up again for as long as that gets further. */
export async function downloadFile(download: Download): Promise<void> {
  const { file, bytes, signal } = download;
  for (let had = sizeOf(file); had < bytes; had = sizeOf(file)) {
    try {
      await downloadRest(download);
      if (sizeOf(file) <= had) throw new Error('The server sent only a part of it');
    } catch (error) {
      signal.throwIfAborted();
      // fetch hides the network's own error behind "fetch failed".
      if (sizeOf(file) <= had) throw error instanceof TypeError ? (error.cause ?? error) : error;
    }
  }
}
