import { randomUUID } from 'node:crypto';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';

/** The file appears whole or not at all. Without `flush`, a power cut may still leave it empty. */
export async function writeAtomically(
  file: string,
  data: Parameters<typeof writeFile>[1],
  { flush = true } = {},
): Promise<void> {
  const temporary = `${file}.${randomUUID()}.part`;
  await mkdir(dirname(file), { recursive: true });
  try {
    await writeFile(temporary, data, { flush });
    await rename(temporary, file);
  } catch (error) {
    await rm(temporary, { force: true });
    throw error;
  }
}
