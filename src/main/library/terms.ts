// What a controlled vocabulary says of a keyword besides its name.
import type { TermDetail, Translation } from '../../shared/domain.ts';
import type { Library } from './library.ts';

export const findByUri = (library: Library, uri: string): number | undefined =>
  library.column<number>('SELECT id FROM keyword WHERE uri = ?', uri)[0];

export const termsNamed = (library: Library, name: string): number[] =>
  library.column('SELECT id FROM keyword WHERE is_term AND name = ?', name);

export function termDetail(library: Library, id: number): TermDetail {
  return {
    ...library.get<TermDetail>(
      'SELECT uri, language, scope_note AS scopeNote FROM keyword WHERE id = ?',
      id,
    )!,
    translations: library.all('SELECT language, role, text FROM translation WHERE keyword_id = ?', id),
    otherParentIds: library.column('SELECT parent_id FROM other_parent WHERE keyword_id = ?', id),
  };
}

/** What is not given stays as it is. */
export function markAsTerm(
  library: Library,
  id: number,
  term: { uri?: string; language?: string; scopeNote?: string; isHeading?: boolean },
): void {
  library.run(
    `UPDATE keyword SET is_term = 1, is_candidate = 0, uri = ifnull(uri, ?), language = ifnull(language, ?),
       scope_note = ifnull(?, scope_note), is_heading = max(is_heading, ?) WHERE id = ?`,
    term.uri ?? null,
    term.language ?? null,
    term.scopeNote ?? null,
    Number(term.isHeading ?? false),
    id,
  );
}

export function addTermSource(library: Library, id: number, file: string): void {
  library.run('INSERT INTO term_source VALUES (?, ?) ON CONFLICT DO NOTHING', id, file);
}

/** The terms that each imported vocabulary gave, by its file. */
export function termsBySource(library: Library): Map<string, Set<number>> {
  const rows = library.all<{ file: string; ids: string }>(
    'SELECT file, json_group_array(keyword_id) AS ids FROM term_source JOIN keyword ON id = keyword_id GROUP BY file',
  );
  return new Map(rows.map(({ file, ids }) => [file, new Set(JSON.parse(ids) as number[])]));
}

/** In place of a file, as the source of the starter vocabulary's terms. */
export const STARTER = 'starter';

/** The terms that only the starter vocabulary gave, and that no photo has, nor anything under them. */
export const spareTermIds = (library: Library): number[] =>
  library.column(
    `WITH RECURSIVE starter (id) AS (SELECT keyword_id FROM term_source GROUP BY 1 HAVING min(file = @STARTER)),
     used (id) AS (
       SELECT id FROM keyword WHERE id NOT IN starter
         OR EXISTS (SELECT 1 FROM photo_keyword WHERE keyword_id = keyword.id AND state = 'accepted')
       UNION SELECT parent_id FROM used JOIN keyword USING (id) WHERE parent_id NOT NULL
     ) SELECT id FROM starter WHERE id NOT IN used`,
    { STARTER },
  );

/** Each keyword's name in one other language, English if it has that. */
export function translatedNames(library: Library): Map<number, string> {
  const rows = library.all<{ id: number; text: string }>(
    "SELECT keyword_id AS id, text, max(language LIKE 'en%') FROM translation WHERE role = 'name' GROUP BY 1",
  );
  return new Map(rows.map(({ id, text }) => [id, text]));
}

export function addTranslation(library: Library, id: number, translation: Translation): void {
  library.run('INSERT INTO translation VALUES (@id, @language, @role, @text) ON CONFLICT DO NOTHING', {
    id,
    ...translation,
  });
}

export function addOtherParent(library: Library, id: number, parentId: number): void {
  library.run(
    'INSERT INTO other_parent SELECT id, @parentId FROM keyword WHERE id = @id AND id <> @parentId AND parent_id IS NOT @parentId ON CONFLICT DO NOTHING',
    { id, parentId },
  );
}

/** The keywords that have this name, synonym or translation, in any letter case. */
export function keywordsCalled(library: Library, text: string): number[] {
  const forms = JSON.stringify([
    text,
    text.toLowerCase(),
    text.toUpperCase(),
    text.charAt(0).toUpperCase() + text.slice(1).toLowerCase(),
  ]);
  const isCalled = (column: string) =>
    `(${column} = @text COLLATE NOCASE OR ${column} IN (SELECT value FROM json_each(@forms)))`;
  return library.column(
    `SELECT id FROM keyword WHERE ${isCalled('name')} UNION SELECT keyword_id FROM synonym WHERE ${isCalled('name')}
     UNION SELECT keyword_id FROM translation WHERE role <> 'note' AND ${isCalled('text')}`,
    { text, forms },
  );
}

/** These keywords and all that are under them, through any parent. */
export const withDescendants = (library: Library, ids: number[]): number[] =>
  library.column(
    `WITH RECURSIVE branch (id) AS (
       SELECT value FROM json_each(?)
       UNION SELECT keyword.id FROM branch JOIN keyword ON parent_id = branch.id
       UNION SELECT keyword_id FROM branch JOIN other_parent ON parent_id = branch.id
     ) SELECT id FROM branch`,
    JSON.stringify(ids),
  );
