import { createReadStream } from 'node:fs';
import { readdir, realpath, stat } from 'node:fs/promises';
import { dirname, join, relative, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { reasonOf } from '../../../shared/user-error.ts';
import { isInside } from '../../files/is-inside.ts';
import { PARTS_FOLDER, SAVED_PAGE } from '../../files/saved-pages.ts';
import { WebError } from '../client/web-error.ts';
import { decodeMarkup } from '../markup.ts';
import { readPage } from '../page/read-page.ts';
import { MOST_BYTES, readCapped } from '../read-capped.ts';
import { readListing } from './listing.ts';
import { mhtml } from './mhtml.ts';
import type { Source } from './source.ts';
import { warc } from './warc.ts';

/** A saved page may use the files in `folder` and no others, whatever its addresses or links say. */
async function pictureIn(folder: string, address: string): Promise<Buffer | undefined> {
  if (!address.startsWith('file:///')) return undefined;
  // Browsers leave a file name's own percent sign as it is.
  const named = fileURLToPath(address.replace(/%(?![\da-f]{2})/gi, '%25'));
  const file = isInside(folder, named) ? await realpath(named).catch(() => '') : '';
  if (!isInside(await realpath(folder), file) || !(await stat(file)).isFile()) return undefined;
  return readCapped(createReadStream(file), MOST_BYTES.picture);
}

const savedFile = (folder: string): Source =>
  async function* (file, request) {
    if (/\.mht(ml)?$/i.test(file)) return yield* mhtml(file, request);
    if (/\.warc(\.gz)?$/i.test(file)) return yield* warc(file, request);
    if (/\.warc\.zst$/i.test(file))
      throw new WebError('It is packed with Zstandard as a whole. Unpack it to a .warc file first.');
    const bytes = await readCapped(createReadStream(file), MOST_BYTES.text);
    const where = pathToFileURL(file).href;
    const listing = readListing({ bytes, where }, request);
    if (listing) return yield* listing.articles;
    const text = decodeMarkup(bytes);
    if (!/<(html|body|img|p|div)\b/i.test(text))
      throw new WebError('It is not a saved page, a feed, a IIIF manifest, an MHTML file or a WARC.');
    yield {
      hits: readPage(text, where).hits,
      load: (address) =>
        pictureIn(folder, address).catch((error: unknown) => Promise.reject(new WebError(reasonOf(error)))),
    };
  };

/** "Save page as" files, MHTML and WARC, alone or in a folder. Nothing is fetched for them. */
export const savedFiles: Source = async function* (path, request) {
  const stats = await stat(path);
  // So that the same pages find their corpus again, and others of the same name do not.
  request.remember(pathToFileURL(path).href, {});
  if (stats.isFile()) return yield* savedFile(dirname(path))(path, request);
  const files = (await readdir(path, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile() && SAVED_PAGE.test(entry.name) && !entry.name.startsWith('.'))
    .filter(
      ({ parentPath }) =>
        !relative(path, parentPath)
          .split(sep)
          .some((name) => PARTS_FOLDER.test(name)),
    )
    .map(({ parentPath, name }) => join(parentPath, name));
  if (files.length === 0)
    throw new WebError('It holds no saved page. A folder of pictures is added with "import".');
  for (const file of files.sort()) {
    try {
      yield* savedFile(path)(file, request);
    } catch (error) {
      request.failed(file, error);
    }
  }
};
