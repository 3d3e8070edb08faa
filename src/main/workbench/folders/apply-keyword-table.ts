import { resolve } from 'node:path';
import type { TableOptions } from '../../../shared/domain.ts';
import { leafOf } from '../../../shared/keyword-path.ts';
import { readKeywordTable } from '../../files/tables/keyword-table.ts';
import { notesAbout } from '../../files/tables/table-notes.ts';
import { addKeyword, findNamed } from '../../library/keywords.ts';
import type { Library } from '../../library/library.ts';
import { keywordsOfPhoto, offerKeyword } from '../../library/photo-keywords.ts';
import { findPhoto, type StoredPhoto } from '../../library/photos.ts';
import { findByUri, termsNamed } from '../../library/terms.ts';
import { matchRows, readingFor } from './match-rows.ts';
import type { Source } from './read-source.ts';

type Target = Pick<StoredPhoto, 'id' | 'contentId'>;

/**
 * Gives a source's entries the table's keywords and texts. A row that means no photo, or several, is listed as skipped.
 * Returns what there is to say of how the table was read.
 */
export async function applyKeywordTable(
  library: Library,
  source: Source,
  given: string,
  options?: TableOptions,
): Promise<string[]> {
  const table = await readKeywordTable(resolve(given), readingFor(library, options));
  const { skipped } = table;
  const entries = new Map(source.entries.map((entry) => [entry.file, entry]));

  for (const { row, files, misses } of matchRows(library, table.rows, {
    ...source,
    files: [...entries.keys()],
  })) {
    const { line, files: cells, keywords, ...catalogued } = row;
    // An exported row has the keywords of all its files, and must not spread them from one to another.
    const held = (files.length > 1 ? files : []).flatMap((file) =>
      keywordsOfPhoto(library, findPhoto(library, file)?.id ?? 0),
    );
    const fresh = keywords.filter(
      (text) =>
        !held.some(
          ({ keyword, keywordId }) =>
            [keyword, leafOf(keyword)].includes(text) || keywordId === findByUri(library, text),
        ),
    );
    // Our own export stands the file in for an identifier that the photo lacks.
    const isStandIn = catalogued.identifier === cells[0] && !table.layout?.system;
    for (const entry of files.map((file) => entries.get(file)!)) {
      entry.keywords.push(...fresh);
      entry.catalogued = { ...entry.catalogued, ...catalogued, ...(isStandIn && { identifier: undefined }) };
    }
    for (const { name, problem } of misses)
      skipped.push({
        file: resolve(source.folder, name),
        reason: `Line ${line} of the table names "${name}", ${problem}`,
      });
  }
  source.skipped = source.skipped.concat(skipped);
  return notesAbout(table);
}

/**
 * Finds the keyword that a photo's cell means. A cell may give it by its URI, or by its own name alone where only one
 * keyword of the photo, or one term of an imported vocabulary, has that name.
 */
export function keywordFinder(
  library: Library,
  { id, contentId }: Target,
): (text: string) => number | undefined {
  const own = keywordsOfPhoto(library, id);
  const only = (ids: number[]) => (ids.length === 1 ? ids[0] : undefined);
  return (text) =>
    own.find(({ keyword }) => keyword === text)?.keywordId ??
    own.find(({ keyword, state }) => state === 'accepted' && leafOf(keyword) === text)?.keywordId ??
    findNamed(library, text, contentId) ??
    findByUri(library, text) ??
    only(termsNamed(library, text)) ??
    own.find(({ keyword }) => leafOf(keyword) === text)?.keywordId;
}

/** Returns how many are new to the photo. */
export function giveTableKeywords(library: Library, photo: Target, written: string[]): number {
  if (written.length === 0) return 0;
  const find = keywordFinder(library, photo);
  return written
    .map((text) => find(text) ?? addKeyword(library, text))
    .filter((keywordId) =>
      offerKeyword(library, { photoId: photo.id, keywordId, state: 'accepted', origin: 'table' }),
    ).length;
}
