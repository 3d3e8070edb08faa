import { relative, sep } from 'node:path';
import { daysOf } from '../../shared/dates.ts';
import type { PhotoFilter, PhotoState } from '../../shared/photo-filter.ts';
import { UserError } from '../../shared/user-error.ts';
import { isAtOrInside, isInside } from '../files/is-inside.ts';
import { keywordsWithWord } from './keyword-words.ts';
import { findKeyword } from './keywords.ts';
import type { Library } from './library.ts';
import { IS_OWN } from './photos.ts';
import { listRoots } from './roots.ts';
import { keywordsCalled, withDescendants } from './terms.ts';

type Condition = [sql: string, ...parameters: unknown[]];

const TRIGRAM = 3;
const MOST_WORDS = 20;
const HAS_KEYWORD = "EXISTS (SELECT 1 FROM photo_keyword WHERE photo_id = photo.id AND state = 'accepted')";

const STATES: Record<PhotoState, string> = {
  bare: `NOT ${HAS_KEYWORD}`,
  keyworded: HAS_KEYWORD,
  offline: 'id IN missing_photo',
  failed: 'id IN (SELECT photo_id FROM write_failure)',
};

const withKeywords = (library: Library, ids: number[]): Condition => [
  "id IN (SELECT photo_id FROM json_each(?) CROSS JOIN photo_keyword ON keyword_id = value AND state = 'accepted')",
  JSON.stringify(withDescendants(library, ids)),
];

/** A quoted string is plain text to the index, whatever it holds. */
function withText(text: string): Condition {
  const search = (test: string) => `id IN (SELECT rowid FROM photo_search WHERE ${test})`;
  return Array.from(text).length < TRIGRAM
    ? [search("words LIKE ? ESCAPE '\\'"), `%${text.replace(/[\\%_]/g, '\\$&')}%`]
    : [search('words MATCH ?'), `"${text.replaceAll('"', '""')}"`];
}

const either = (...conditions: Condition[]): Condition => [
  `(${conditions.map(([sql]) => sql).join(' OR ') || 'FALSE'})`,
  ...conditions.flatMap(([, ...parameters]) => parameters),
];

/** Each word must be in the photo's texts, or begin a word of one of its keywords. Or the whole text is a keyword. */
function matching(library: Library, text: string): Condition {
  const byKeyword = (ids: number[]) => (ids.length > 0 ? [withKeywords(library, ids)] : []);
  const words = text
    .split(/\s+/, MOST_WORDS)
    .map((word) => either(withText(word), ...byKeyword(keywordsWithWord(library, word))));
  const all: Condition = [words.map(([sql]) => sql).join(' AND '), ...words.flatMap(([, ...rest]) => rest)];
  return either(all, ...byKeyword(keywordsCalled(library, text)));
}

function inFolder(library: Library, folder: string): Condition {
  return either(
    ...listRoots(library).flatMap(({ id, path }): Condition[] => {
      if (isAtOrInside(folder, path)) return [['root_id = ?', id]];
      if (!isInside(path, folder)) return [];
      const under = relative(path, folder).replaceAll(sep, '/');
      // "0" is the character after "/".
      return [['root_id = ? AND path > ? AND path < ?', id, `${under}/`, `${under}0`]];
    }),
  );
}

function dayOf(date: string, end: 0 | 1): string {
  const day = daysOf(date)?.[end];
  if (!day) throw new UserError(`“${date}” is not a date. Give a year, or a day such as 1920-05-17.`);
  return day;
}

/** In the order of their import, or of their dates. Collected pictures are listed only with their corpus, or as examples. */
export function listPhotoIds(library: Library, filter: PhotoFilter = {}): number[] {
  const { corpusId, keyword, folder, from, to, state, order } = filter;
  const text = filter.text?.normalize().replaceAll('\0', '').trim();
  const exact = keyword ? findKeyword(library, keyword) : undefined;
  const conditions = [
    corpusId === undefined
      ? [filter.among || (keyword && filter.withCollected) ? 'TRUE' : `+${IS_OWN}`]
      : ['id IN (SELECT photo_id FROM appearance WHERE corpus_id = ?)', corpusId],
    keyword &&
      withKeywords(
        library,
        exact === undefined ? keywordsCalled(library, keyword.normalize().trim()) : [exact],
      ),
    text && (filter.isTextOnly ? withText(text) : matching(library, text)),
    folder && inFolder(library, folder),
    from && ['last_day >= ?', dayOf(from, 0)],
    to && ['first_day <= ?', dayOf(to, 1)],
    state && [STATES[state]],
    filter.among && ['id IN (SELECT value FROM json_each(?))', JSON.stringify(filter.among)],
  ].filter((condition): condition is Condition => Array.isArray(condition));
  // One text crosses from SQLite much faster than a row for each id.
  return library.json<number[]>(
    `SELECT json_group_array(id) FROM (SELECT id FROM photo WHERE ${conditions.map(([sql]) => sql).join(' AND ')}
       ORDER BY ${order === 'date' ? 'first_day NULLS LAST, last_day, id' : 'id'} LIMIT -1)`,
    ...conditions.flatMap(([, ...parameters]) => parameters),
  )!;
}

/** The content of each of these photos, in their order. */
export const contentIdsOf = (library: Library, photoIds: number[]): number[] =>
  library.json<number[]>(
    'SELECT json_group_array(content_id) FROM json_each(?) CROSS JOIN photo ON photo.id = value',
    JSON.stringify(photoIds),
  )!;

/** Each folder that holds photos, under its root. */
export const foldersOfRoot = (library: Library, rootId: number) =>
  library.all<{ under: string; count: number }>(
    "SELECT rtrim(path, replace(path, '/', '')) AS under, count(*) AS count FROM photo WHERE root_id = ? GROUP BY 1",
    rootId,
  );
