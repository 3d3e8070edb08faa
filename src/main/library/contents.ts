import type { Library } from './library.ts';

/** What made a vector. Vectors of different kinds or versions are never compared. */
export interface VectorKind {
  kind: string;
  version: number;
}

export function findContent(library: Library, hash: string): number | undefined {
  return library.column<number>('SELECT id FROM content WHERE hash = ?', hash)[0];
}

export function addContent(
  library: Library,
  content: { hash: string; width: number; height: number },
): number {
  return (
    findContent(library, content.hash) ??
    library.insert('INSERT INTO content (hash, width, height) VALUES (@hash, @width, @height)', content)
  );
}

export function addVector(library: Library, contentId: number, kind: VectorKind, bytes: Uint8Array): void {
  library.run(
    'INSERT INTO vector (content_id, kind, version, data) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING',
    contentId,
    kind.kind,
    kind.version,
    bytes,
  );
}

export function hasVector(library: Library, contentId: number, { kind, version }: VectorKind): boolean {
  const sql = 'SELECT 1 FROM vector WHERE content_id = ? AND kind = ? AND version = ?';
  return library.get(sql, contentId, kind, version) !== undefined;
}

export function vectorOf(library: Library, contentId: number, { kind, version }: VectorKind) {
  const sql = 'SELECT data FROM vector WHERE content_id = ? AND kind = ? AND version = ?';
  return library.column<Uint8Array>(sql, contentId, kind, version)[0];
}

/** The contents whose keywords, texts or vectors changed after the change counter stood at `count`. */
export function contentsChangedSince(library: Library, count: number): number[] {
  return library.column('SELECT id FROM content WHERE changed_at > ? ORDER BY changed_at, id', count);
}

/** The contents of photos that have no vector of this kind. */
export function contentsLacking(library: Library, kind: VectorKind): number[] {
  // Counting is far quicker, and nearly always settles it.
  const sql =
    'SELECT (SELECT count(*) FROM content) = (SELECT count(*) FROM vector WHERE kind = @kind AND version = @version)';
  if (library.column(sql, kind)[0]) return [];
  return library.column(
    `SELECT DISTINCT content_id FROM photo WHERE NOT EXISTS
       (SELECT 1 FROM vector WHERE vector.content_id = photo.content_id AND kind = @kind AND version = @version)`,
    kind,
  );
}

export const sizeOfContent = (library: Library, id: number) =>
  library.get<{ width: number; height: number }>('SELECT width, height FROM content WHERE id = ?', id)!;

/** For the same picture in other bytes, as after keywords were written into it. */
export function copyContent(library: Library, id: number, hash: string): number {
  const copyId = addContent(library, { hash, ...sizeOfContent(library, id) });
  library.run(
    'INSERT INTO vector SELECT ?, kind, version, data FROM vector WHERE content_id = ? ON CONFLICT DO NOTHING',
    copyId,
    id,
  );
  return copyId;
}

export const indexToken = (library: Library): string | null =>
  library.column<string | null>('SELECT index_token FROM cache_state')[0] ?? null;

export function setIndexToken(library: Library, token: string): void {
  library.run('UPDATE cache_state SET index_token = ?', token);
}
