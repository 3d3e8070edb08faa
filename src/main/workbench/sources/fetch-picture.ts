import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { unescape } from 'node:querystring';
import { LIBRARY_PARTS } from '../../../shared/library-folder.ts';
import { writeAtomically } from '../../files/write-atomically.ts';
import { collectedWithHash } from '../../library/collected.ts';
import type { Library } from '../../library/library.ts';
import { WebError } from '../../web/client/web-error.ts';
import type { LoadPicture } from '../../web/hit.ts';
import { extensionIfReal } from '../../web/page/furniture.ts';

const MOST_FAILURES = 2;

export const collectedFolder = ({ folder }: Library): string => join(folder, LIBRARY_PARTS.collected);

/** The name's words are one of Xu's texts. The hash is in decimal, since hexadecimal can spell "bee" or "face". */
function fileName(address: string, hash: string, extension: string): string {
  const { protocol, pathname } = new URL(address);
  const given = protocol === 'data:' ? '' : unescape(pathname.split('/').at(-1)!).replace(/\.\w+$/, '');
  const words = given
    .replace(/[\da-f]{16,}/gi, '')
    .match(/[\p{L}\p{N}]+/gu)
    ?.join('-')
    .slice(0, 50)
    .toWellFormed();
  return `${words ?? 'picture'}-${BigInt(`0x${hash.slice(0, 16)}`)}.${extension}`;
}

/** Saves the first rendition that can be had. Undefined for an icon, or a picture that a saved page came without. */
export async function fetchPicture(
  library: Library,
  addresses: string[],
  load: LoadPicture,
): Promise<{ file: string; address: string } | undefined> {
  const errors: WebError[] = [];
  for (const address of addresses) {
    // The last one is what any browser would show, so it is always tried.
    if (errors.length >= MOST_FAILURES && address !== addresses.at(-1)) continue;
    let bytes: Buffer | undefined;
    let extension: string | undefined;
    try {
      bytes = address.startsWith('data:')
        ? Buffer.from(address.slice(address.indexOf(',') + 1), 'base64')
        : await load(address);
      extension = bytes && extensionIfReal(bytes);
    } catch (error) {
      if (!(error instanceof WebError)) throw error;
      errors.push(error);
    }
    if (!bytes || !extension) continue;
    const hash = createHash('sha256').update(bytes).digest('hex');
    const known = collectedWithHash(library, hash);
    const file = known?.file ?? join(collectedFolder(library), fileName(address, hash, extension));
    if (!known || !existsSync(file)) await writeAtomically(file, bytes);
    return { file, address };
  }
  if (errors[0]) throw errors.find(({ isPassing }) => isPassing) ?? errors[0];
  return undefined;
}
