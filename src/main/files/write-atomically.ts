import { randomUUID } from 'node:crypto';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

export type FileData = Parameters<typeof writeFile>[1];

/** What a write that was killed leaves behind. */
export const UNFINISHED = /^\.tagwright-[0-9a-f-]{36}\.part$/;

interface Steps {
  /** Without it, a power cut may still leave the file empty. */
  flush?: boolean;
  /** Makes the copy before the data goes into it. */
  create?: (copy: string) => Promise<unknown>;
  /** Is given the finished copy just before it takes the file's place. */
  prepare?: (copy: string) => Promise<void>;
}

/** The file appears whole or not at all. */
export async function writeAtomically(
  file: string,
  data: FileData,
  { flush = true, create, prepare }: Steps = {},
): Promise<void> {
  const temporary = join(dirname(file), `.tagwright-${randomUUID()}.part`);
  await mkdir(dirname(file), { recursive: true });
  try {
    await create?.(temporary);
    await writeFile(temporary, data, { flush });
    await prepare?.(temporary);
    await rename(temporary, file);
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => {});
    throw error;
  }
}
