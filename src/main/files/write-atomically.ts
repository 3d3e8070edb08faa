import { randomUUID } from 'node:crypto';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

export type FileData = Parameters<typeof writeFile>[1];

/** What a write that was killed leaves behind. */
export const UNFINISHED = /^\.tagwright-[0-9a-f-]{36}\.part$/;

/**
 * The file appears whole or not at all. Without `flush`, a power cut may still leave it empty. `prepare` is given
 * the finished copy just before it takes the file's place.
 */
export async function writeAtomically(
  file: string,
  data: FileData,
  { flush = true, prepare }: { flush?: boolean; prepare?: (copy: string) => Promise<void> } = {},
): Promise<void> {
  const temporary = join(dirname(file), `.tagwright-${randomUUID()}.part`);
  await mkdir(dirname(file), { recursive: true });
  try {
    await writeFile(temporary, data, { flush });
    await prepare?.(temporary);
    await rename(temporary, file);
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => {});
    throw error;
  }
}
