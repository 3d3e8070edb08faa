import type { Keyword, KeywordKind } from '../../shared/domain.ts';
import { keywordLevels, LEVEL_SEPARATOR } from '../../shared/keyword-path.ts';
import type { Library } from './library.ts';

function findChild(library: Library, parentId: number | null, name: string): number | undefined {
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

/** The keyword's id. It is added if it is new, with any parents that it lacks. */
export function addKeyword(library: Library, path: string): number {
  let id: number | null = null;
  for (const name of keywordLevels(path)) {
    id =
      findChild(library, id, name) ??
      library.insert('INSERT INTO keyword (parent_id, name) VALUES (?, ?)', id, name);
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

/**
 * A keyword has its parent's kind unless it is marked. A top-level branch with a telling name needs no mark.
 * The head of a branch is only a heading: "People" is a subject, and its children are people.
 */
export function listKeywords(library: Library): Omit<Keyword, 'photoCount' | 'synonyms'>[] {
  const candidates = new Set(library.column('SELECT id FROM keyword WHERE is_candidate'));
  return library
    .all<Keyword>(
      `WITH RECURSIVE tree (id, path, name, branch, inherited) AS (
       SELECT id, name, name, coalesce(kind, CASE WHEN NOT EXISTS (SELECT 1 FROM keyword AS child WHERE child.parent_id = keyword.id) THEN NULL
           WHEN lower(name) IN ('people', 'persons', 'names', 'who') THEN 'people'
           WHEN lower(name) IN ('dates', 'years', 'when') THEN 'dates' END, 'subjects'), 'subjects'
       FROM keyword WHERE parent_id IS NULL
       UNION ALL
       SELECT keyword.id, path || '|' || keyword.name, keyword.name, ifnull(kind, branch), branch
       FROM keyword JOIN tree ON parent_id = tree.id
     )
     SELECT id, path, name, branch AS branchKind,
            iif(EXISTS (SELECT 1 FROM keyword WHERE parent_id = tree.id), inherited, branch) AS kind
     FROM tree`,
    )
    .map((keyword) => ({ ...keyword, isCandidate: candidates.has(keyword.id) }));
}

export function setKeywordKind(library: Library, id: number, kind: KeywordKind): void {
  library.run('UPDATE keyword SET kind = ? WHERE id = ?', kind, id);
}

export function setCandidate(library: Library, id: number, isCandidate: boolean): void {
  library.run('UPDATE keyword SET is_candidate = ? WHERE id = ?', Number(isCandidate), id);
}

export function setSense(library: Library, id: number, sense: string | null): void {
  library.run('UPDATE keyword SET sense = ? WHERE id = ?', sense, id);
}

export function addSynonym(library: Library, id: number, name: string): void {
  library.run('INSERT INTO synonym (keyword_id, name) VALUES (?, ?) ON CONFLICT DO NOTHING', id, name);
}

/** By keyword id. */
export function listSynonyms(library: Library): Map<number, string[]> {
  const rows = library.all<{ id: number; names: string }>(
    'SELECT keyword_id AS id, json_group_array(name) AS names FROM synonym GROUP BY 1',
  );
  return new Map(rows.map(({ id, names }) => [id, JSON.parse(names) as string[]]));
}
