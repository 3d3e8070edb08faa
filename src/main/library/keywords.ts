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
