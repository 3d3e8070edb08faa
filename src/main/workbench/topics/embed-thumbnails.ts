import { readFile } from 'node:fs/promises';
import type { Workbench } from '../workbench.ts';

/** Thumbnails as data addresses, so that the export needs no other file. */
export async function embedThumbnails(
  workbench: Workbench,
  hashes: string[],
): Promise<(hash: string) => string> {
  const addresses = new Map<string, string>();
  for (const hash of new Set(hashes)) {
    const bytes = await readFile(workbench.thumbnailFile(hash)).catch(() => Buffer.of());
    addresses.set(hash, `data:image/jpeg;base64,${bytes.toString('base64')}`);
  }
  return (hash) => addresses.get(hash)!;
}
