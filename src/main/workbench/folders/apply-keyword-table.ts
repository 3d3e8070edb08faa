import { basename, dirname, relative, resolve } from 'node:path';
import type { WaitingTable } from '../../../shared/chosen-files.ts';
import { leafOf } from '../../../shared/keyword-path.ts';
import type { TableOptions } from '../../../shared/domain.ts';
import { readKeywordTable, tableOutline } from '../../files/keyword-table.ts';
import { fileMatcher } from '../../files/match-files.ts';
import { isRawName } from '../../files/siblings.ts';
import { identifiedPhotos } from '../../library/descriptions.ts';
import { addKeyword, findNamed } from '../../library/keywords.ts';
import type { Library } from '../../library/library.ts';
import { keywordsOfPhoto, offerKeyword } from '../../library/photo-keywords.ts';
import { findPhoto, getPhotos, type StoredPhoto } from '../../library/photos.ts';
import { findByUri, termsNamed } from '../../library/terms.ts';
import type { Source } from './read-source.ts';

/** Gives a source's entries the table's keywords and texts. A row that means no photo, or several, is listed as skipped. */
export async function applyKeywordTable(
  library: Library,
  source: Source,
  given: string,
  options?: TableOptions,
): Promise<void> {
  const { rows, skipped } = await readKeywordTable(resolve(given), options);
  const entries = new Map(source.entries.map((entry) => [entry.file, entry]));
  const match = fileMatcher(source.folder, [...entries.keys()]);
  const identified = Map.groupBy(
    rows.some(({ file }) => !file) ? identifiedPhotos(library) : [],
    (photo) => photo.identifier,
  );
  const isHalfOfPair = (file: string, among: string[]) =>
    among.length === 2 &&
    isRawName(file) &&
    among.some(
      (other) =>
        dirname(other) === dirname(file) &&
        basename(other) === source.siblingsOf(file).companionOf(basename(file)),
    );

  for (const { line, file: cell, keywords, ...catalogued } of rows) {
    const known = cell
      ? []
      : getPhotos(library, identified.get(catalogued.identifier!)?.map(({ id }) => id) ?? []);
    // An exported row lists each file that has its identifier.
    const names =
      known.length > 0
        ? known.map(({ file }) => file)
        : !cell
          ? [catalogued.identifier!]
          : match(cell).length > 0
            ? [cell]
            : cell.split(/\r?\n/);
    // Such a row has the keywords of all its files, and must not spread them from one to another.
    const held = (names.length > 1 ? names.flatMap(match) : []).flatMap((file) =>
      keywordsOfPhoto(library, findPhoto(library, file)?.id ?? 0),
    );
    const fresh = keywords.filter(
      (text) =>
        !held.some(
          ({ keyword, keywordId }) =>
            [keyword, leafOf(keyword)].includes(text) || keywordId === findByUri(library, text),
        ),
    );
    for (const name of names) {
      const matches = match(name).filter((file, _, all) => !isHalfOfPair(file, all));
      const entry = matches.length === 1 && entries.get(matches[0]!)!;
      if (entry) {
        // Our own export stands the file in for an identifier that the photo lacks.
        const identifier = catalogued.identifier === cell ? undefined : catalogued.identifier;
        entry.keywords.push(...fresh);
        entry.catalogued = { ...entry.catalogued, ...catalogued, identifier };
        continue;
      }
      const some = matches.slice(0, 3).map((path) => relative(source.folder, path));
      const problem =
        matches.length === 0 ? 'which is not among the pictures' : `which may be ${some.join(' or ')}`;
      skipped.push({
        file: resolve(source.folder, name),
        reason: `Line ${line} of the table names "${name}", ${problem}`,
      });
    }
  }
  source.skipped = source.skipped.concat(skipped);
}

/**
 * Returns how many are new to the photo. A cell may give a keyword by its URI, or by its own name alone where only one
 * keyword of the photo, or one term of an imported vocabulary, has that name.
 */
export function giveTableKeywords(
  library: Library,
  { id: photoId, contentId }: Pick<StoredPhoto, 'id' | 'contentId'>,
  written: string[],
): number {
  const own = written.length > 0 ? keywordsOfPhoto(library, photoId) : [];
  const only = (ids: number[]) => (ids.length === 1 ? ids[0] : undefined);
  const idOf = (text: string) =>
    own.find(({ keyword }) => keyword === text)?.keywordId ??
    own.find(({ keyword, state }) => state === 'accepted' && leafOf(keyword) === text)?.keywordId ??
    findNamed(library, text, contentId) ??
    findByUri(library, text) ??
    only(termsNamed(library, text)) ??
    addKeyword(library, text);
  return written
    .map(idOf)
    .filter((keywordId) => offerKeyword(library, { photoId, keywordId, state: 'accepted', origin: 'table' }))
    .length;
}

export const outlineOfTable = async (table: string): Promise<Omit<WaitingTable, 'ticket'>> => ({
  name: basename(table),
  ...(await tableOutline(table)),
});
