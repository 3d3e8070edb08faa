// Which pictures each row of a catalogue table is about.
import { basename, dirname, posix, relative } from 'node:path';
import { fileMatcher, pathIn } from '../../files/match-files.ts';
import { isRawName, type SiblingsOf } from '../../files/siblings.ts';
import type { KeywordRow, Reading } from '../../files/tables/keyword-table.ts';
import type { TableOptions } from '../../../shared/domain.ts';
import { isKeyword } from '../../../shared/keyword-path.ts';
import { identifiedPhotos } from '../../library/descriptions.ts';
import { findKeyword } from '../../library/keywords.ts';
import type { Library } from '../../library/library.ts';
import { getPhotos } from '../../library/photos.ts';

/** What parts the files of an item that has several. */
const BETWEEN_FILES = /\r?\n|\|+|\^\^|[;,](?=\s|https?:)|(?<=\.\w{3,4})[;,]/;

export interface MatchedRow {
  row: KeywordRow;
  files: string[];
  /** The names in it that mean no picture, or several. */
  misses: { name: string; problem: string }[];
}

export const readingFor = (library: Library, { separator, columns, sheet }: TableOptions = {}): Reading => ({
  separator,
  columns,
  sheet,
  isKeyword: (path) => isKeyword(path) && findKeyword(library, path) !== undefined,
});

export function matchRows(
  library: Library,
  rows: KeywordRow[],
  { folder, files, siblingsOf }: { folder: string; files: string[]; siblingsOf: SiblingsOf },
): MatchedRow[] {
  const matcher = fileMatcher(folder, files);
  const identified = Map.groupBy(
    rows.some((row) => row.files.length === 0) ? identifiedPhotos(library) : [],
    (photo) => photo.identifier,
  );
  const isHalfOfPair = (file: string, among: string[]) =>
    among.length === 2 &&
    isRawName(file) &&
    among.some(
      (other) =>
        dirname(other) === dirname(file) && basename(other) === siblingsOf(file).companionOf(basename(file)),
    );
  function match(name: string) {
    const { files: all, isLoose } = matcher(name);
    return { name, isLoose, found: all.filter((file) => !isHalfOfPair(file, all)) };
  }

  function matchesIn(cell: string) {
    const whole = match(cell);
    if (whole.found.length > 0 && !whole.isLoose) return [whole];
    const parts = cell.split(BETWEEN_FILES).flatMap((part) => (part.trim() ? match(part.trim()) : []));
    return whole.found.length === 0 || parts.filter(({ found }) => found.length > 0).length > 1
      ? parts
      : [whole];
  }

  function matchesOf({ files: cells, identifier }: KeywordRow) {
    const tried = cells.map(matchesIn);
    if (tried.length > 0)
      return tried.find((some) => some.some(({ found }) => found.length === 1)) ?? tried[0]!;
    const known = getPhotos(library, identified.get(identifier!)?.map(({ id }) => id) ?? []);
    return (known.length > 0 ? known.map(({ file }) => file) : [identifier!]).map(match);
  }

  const all = rows.map(matchesOf);
  // "1920/1.jpg" and "1921/1.jpg" are two pictures, so the only "1.jpg" here cannot be both.
  const claims = Map.groupBy(
    all.flatMap((matches, row) => matches.flatMap((one) => (one.found.length === 1 ? { ...one, row } : []))),
    ({ found }) => found[0]!,
  );
  const folderIn = (name: string) => posix.dirname(pathIn(name));
  function problemOf({ name, found, isLoose }: ReturnType<typeof match>, row: number): string | undefined {
    const shown = found
      .slice(0, 3)
      .map((path) => relative(folder, path))
      .join(' or ');
    if (found.length !== 1)
      return found.length === 0 ? 'which is not among the pictures' : `which may be ${shown}`;
    const { files: cells, identifier } = rows[row]!;
    // The row of a series or a collection has no file, and its number may be some picture's name by chance.
    const isOutranked = (other: KeywordRow) =>
      cells.length === 0 && other.files.length > 0 && (other.identifier ?? identifier) !== identifier;
    if (!isLoose && cells.length > 0) return undefined;
    const others = claims.get(found[0]!)!.filter((one) => one.row !== row);
    if (others.some((one) => isOutranked(rows[one.row]!))) return `but ${shown} has a row of its own`;
    const rival = isLoose && others.find((one) => folderIn(one.name) !== folderIn(name));
    return rival ? `but ${shown} may as well be "${rival.name}"` : undefined;
  }
  return all.map((matches, i) => {
    const judged = matches.map((one) => ({ ...one, problem: problemOf(one, i) }));
    return {
      row: rows[i]!,
      files: [...new Set(judged.flatMap(({ found, problem }) => (problem ? [] : found)))],
      misses: judged.flatMap(({ name, problem }) => (problem ? { name, problem } : [])),
    };
  });
}
