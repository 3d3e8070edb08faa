import { readFile, stat } from 'node:fs/promises';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { errorCode, reasonOf, UserError } from '../../shared/user-error.ts';

const MOST_BYTES = 500e6;

/** UTF-8, or what a byte-order mark declares. Anything else is refused: a guess could garble keywords. */
export async function readText(file: string, mostBytes = MOST_BYTES): Promise<string> {
  try {
    const stats = await stat(file);
    if (!stats.isFile()) throw new Error('It is not an ordinary file');
    if (stats.size > mostBytes) throw new Error(`It is larger than ${mostBytes / 1e6} MB`);
    const bytes = await readFile(file);
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch (error) {
    const reason =
      errorCode(error) === 'ERR_ENCODING_INVALID_ENCODED_DATA'
        ? 'It is not UTF-8 text. Save it as UTF-8 (in a spreadsheet, as "CSV UTF-8")'
        : reasonOf(error);
    throw new UserError(`Cannot read ${file}: ${reason}.`, { cause: new Error(reason) });
  }
}
