import type { Library } from './library.ts';

/** What made a vector. Vectors of different kinds or versions are never compared. */
export interface VectorKind {
  kind: string;
  version: number;
}

export const toBlob = (vector: Float32Array): Buffer =>
  Buffer.from(vector.buffer, vector.byteOffset, vector.byteLength);

export const fromBlob = (blob: Buffer): Float32Array => new Float32Array(new Uint8Array(blob).buffer);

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

export function addVector(library: Library, contentId: number, kind: VectorKind, vector: Float32Array): void {
  library.run(
    'INSERT INTO vector (content_id, kind, version, data) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING',
    contentId,
    kind.kind,
    kind.version,
    toBlob(vector),
  );
}

export function hasVector(library: Library, contentId: number, { kind, version }: VectorKind): boolean {
  const sql = 'SELECT 1 FROM vector WHERE content_id = ? AND kind = ? AND version = ?';
  return library.get(sql, contentId, kind, version) !== undefined;
}

export function vectorOf(library: Library, contentId: number, { kind, version }: VectorKind) {
  const sql = 'SELECT data FROM vector WHERE content_id = ? AND kind = ? AND version = ?';
  const [blob] = library.column<Buffer>(sql, contentId, kind, version);
  return blob && fromBlob(blob);
}

/** The contents whose keywords, texts or vectors changed after the change counter stood at `count`. */
export function contentsChangedSince(library: Library, count: number): number[] {
  return library.column('SELECT id FROM content WHERE changed_at > ? ORDER BY changed_at, id', count);
}
