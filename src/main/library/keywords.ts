import type { Keyword, KeywordKind } from '../../shared/domain.ts';
import { keywordLevels, LEVEL_SEPARATOR, withoutSense } from '../../shared/keyword-path.ts';
import type { Library } from './library.ts';

export function findChild(library: Library, parentId: number | null, name: string): number | undefined {
  const sql = 'SELECT id FROM keyword WHERE ifnull(parent_id, 0) = ? AND name = ?';
  return library.column<number>(sql, parentId ?? 0, name)[0];
}

export function findKeyword(library: Library, path: string): number | undefined {
  let id: number | undefined;
  for (const name of keywordLevels(path)) {
    id = findChild(library, id ?? null, name);
    if (id === undefined) break;
  }
  return id;
}

export const addChild = (library: Library, parentId: number | null, name: string): number =>
  findChild(library, parentId, name) ??
  library.insert('INSERT INTO keyword (parent_id, name) VALUES (?, ?)', parentId, name);

/** The keyword's id. It is added if it is new, with any parents that it lacks. */
export function addKeyword(library: Library, path: string): number {
  let id: number | null = null;
  for (const name of keywordLevels(path)) {
    id = addChild(library, id, name);
  }
  return id!;
}

export function keywordPath(library: Library, id: number): string {
  const { parentId, name } = library.get<{ parentId: number | null; name: string }>(
    'SELECT parent_id AS parentId, name FROM keyword WHERE id = ?',
    id,
  )!;
  return parentId === null ? name : keywordPath(library, parentId) + LEVEL_SEPARATOR + name;
}

/** The keywords that have had this path. */
export const formerlyAt = (library: Library, path: string): number[] =>
  library.column('SELECT keyword_id FROM former_path WHERE path = ?', path);

export const formerPathsOf = (library: Library, id: number): string[] =>
  library.column('SELECT path FROM former_path WHERE keyword_id = ?', id);

/**
 * The keyword that a picture's file or table means by a path. A former path counts only for a picture that has the
 * keyword, since to anyone else's photos it is another keyword that happens to share the name.
 */
export function findNamed(library: Library, path: string, contentId: number | undefined): number | undefined {
  const present = findKeyword(library, path);
  const former = formerlyAt(library, path);
  if (former.length === 0 || contentId === undefined) return present;
  const [held] = library.column<number>(
    `SELECT keyword_id FROM photo CROSS JOIN photo_keyword ON photo_id = photo.id
     WHERE content_id = @contentId AND (keyword_id IS @present OR keyword_id IN (SELECT value FROM json_each(@former)))
     ORDER BY state, keyword_id IS NOT @present`,
    { contentId, present: present ?? null, former: JSON.stringify(former) },
  );
  return held ?? present;
}

export const keywordsNamed = (library: Library, name: string): number[] =>
  library.column('SELECT id FROM keyword WHERE name = ?', name);

/** The synonyms of the keywords at these paths, and of all that are above them. */
export const synonymsAlong = (library: Library, paths: string[]): string[] =>
  library.column(
    `WITH RECURSIVE above (id) AS (
       SELECT value FROM json_each(?) UNION SELECT parent_id FROM above JOIN keyword USING (id)
     ) SELECT name FROM above JOIN synonym ON keyword_id = id`,
    JSON.stringify(paths.flatMap((path) => findKeyword(library, path) ?? [])),
  );

export const keywordExists = (library: Library, id: number): boolean =>
  library.get('SELECT 1 FROM keyword WHERE id = ?', id) !== undefined;

export const hasKeywords = (library: Library): boolean => library.get('SELECT 1 FROM keyword') !== undefined;

export type ListedKeyword = Omit<Keyword, 'photoCount' | 'isSpare'>;

/** Letter case and the way that accents are encoded do not matter to the list of sensitive terms. */
const asTerm = (text: string): string => text.normalize().trim().toLowerCase();

const KIND_OF_BRANCH: [RegExp, KeywordKind][] = [
  [/^(people|persons|names|who)$/i, 'people'],
  [/^(dates|years|when)$/i, 'dates'],
];

/**
 * Parents come first. A keyword has its parent's kind unless it is marked, and a top-level branch with a telling name
 * needs no mark. The head of a branch is only a heading: "People" is a subject, and its children are people.
 */
export function listKeywords(library: Library): ListedKeyword[] {
  type Row = Record<'id' | 'isProposed' | 'isHeading', number> & {
    parentId: number | null;
    name: string;
    kind: KeywordKind | null;
    never: number | null;
  };
  const rows = library.all<Row>(
    'SELECT id, parent_id AS parentId, name, kind, is_candidate AS isProposed, is_heading AS isHeading, never_suggest AS never FROM keyword',
  );
  const childrenOf = Map.groupBy(rows, ({ parentId }) => parentId);
  const synonymsOf = listSynonyms(library);
  const sensitive = new Set(sensitiveTerms(library));
  const listed: ListedKeyword[] = [];
  function visit(
    { id, parentId, name, kind, never, isProposed, isHeading }: Row,
    parent?: ListedKeyword,
  ): void {
    const children = childrenOf.get(id);
    const synonyms = synonymsOf.get(id) ?? [];
    const path = parent ? parent.path + LEVEL_SEPARATOR + name : name;
    const inherited = parent?.branchKind ?? 'subjects';
    const byName = parent || !children ? undefined : KIND_OF_BRANCH.find(([names]) => names.test(name))?.[1];
    const branchKind = kind ?? byName ?? inherited;
    const isSensitive =
      sensitive.size > 0 &&
      [path, name, withoutSense(name), ...synonyms].some((one) => sensitive.has(asTerm(one)));
    const keyword = {
      id,
      parentId,
      path,
      name,
      synonyms,
      branchKind,
      kind: children ? inherited : branchKind,
      isProposed: Boolean(isProposed),
      isHeading: Boolean(isHeading),
      neverSuggest: never === null ? isSensitive || (parent?.neverSuggest ?? false) : Boolean(never),
    };
    listed.push(keyword);
    for (const child of children ?? []) visit(child, keyword);
  }
  for (const row of childrenOf.get(null) ?? []) visit(row);
  return listed;
}

/** Goes up whenever `listKeywords` may give something else. */
export const vocabularyChanges = (library: Library): number =>
  library.column<number>('SELECT vocabulary_changes FROM cache_state')[0]!;

/** Null leaves it to its parent and to the sensitive terms. */
export function setNeverSuggest(library: Library, id: number, never: boolean | null): void {
  library.run('UPDATE keyword SET never_suggest = ? WHERE id = ?', never === null ? null : Number(never), id);
}

export const sensitiveTerms = (library: Library): string[] =>
  library.column('SELECT term FROM sensitive_term');

export function addSensitiveTerm(library: Library, term: string): void {
  library.run('INSERT INTO sensitive_term VALUES (?) ON CONFLICT DO NOTHING', asTerm(term));
}

export function removeSynonym(library: Library, id: number, name: string): void {
  library.run('DELETE FROM synonym WHERE keyword_id = ? AND name = ?', id, name);
}

/** Null leaves it to its parent. */
export function setKeywordKind(library: Library, id: number, kind: KeywordKind | null): void {
  library.run('UPDATE keyword SET kind = ? WHERE id = ?', kind, id);
}

/** Only a keyword with none under it, since those would take its kind. */
export function markIfUnmarked(library: Library, id: number, kind: KeywordKind): void {
  library.run(
    `UPDATE keyword SET kind = @kind WHERE id = @id AND kind IS NULL
       AND NOT EXISTS (SELECT 1 FROM keyword WHERE parent_id = @id)`,
    { id, kind },
  );
}

/** The keywords that are marked as subjects, which is only needed under a branch of another kind. */
export const markedAsSubjects = (library: Library): number[] =>
  library.column("SELECT id FROM keyword WHERE kind = 'subjects'");

export function setProposed(library: Library, id: number, isProposed: boolean): void {
  library.run('UPDATE keyword SET is_candidate = ? WHERE id = ?', Number(isProposed), id);
}

export function setSense(library: Library, id: number, sense: string | null): void {
  library.run('UPDATE keyword SET sense = ? WHERE id = ?', sense, id);
}

export function addSynonym(library: Library, id: number, name: string): void {
  library.run('INSERT INTO synonym (keyword_id, name) VALUES (?, ?) ON CONFLICT DO NOTHING', id, name);
}

/** By keyword id. */
function listSynonyms(library: Library): Map<number, string[]> {
  const rows = library.all<{ id: number; names: string }>(
    'SELECT keyword_id AS id, json_group_array(name) AS names FROM synonym GROUP BY 1',
  );
  return new Map(rows.map(({ id, names }) => [id, JSON.parse(names) as string[]]));
}
