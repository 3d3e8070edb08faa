import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { renamePatiently } from './rename-patiently.ts';

export type FileData = Parameters<typeof writeFile>[1];

/** What a write that was killed leaves behind. */
export const UNFINISHED = /^\.tagwright-[0-9a-f-]{36}\.part$/;

interface Steps {
  /** Without it, a power cut may still leave the file empty. */
  flush?: boolean;
  /** Makes the copy before the data goes into it. */
  create?: (copy: string) => Promise<unknown>;
  /** Is given the finished copy. */
  prepare?: (copy: string) => Promise<void>;
  /** Runs just before the copy takes the file's place, and throws to prevent that. */
  check?: () => void;
}

/** The file appears whole or not at all. */
export async function writeAtomically(
  file: string,
  data: FileData,
  { flush = true, create, prepare, check }: Steps = {},
): Promise<void> {
  const temporary = join(dirname(file), `.tagwright-${randomUUID()}.part`);
  // Windows refuses to make the top folder of a drive, even though it is there.
  if (!existsSync(dirname(file))) await mkdir(dirname(file), { recursive: true });
  try {
    await create?.(temporary);
    await writeFile(temporary, data, { flush });
    await prepare?.(temporary);
    await renamePatiently(temporary, file, check);
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => {});
    throw error;
  }
}
