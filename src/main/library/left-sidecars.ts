import type { Metadata } from '../metadata/fields.ts';
import type { Library } from './library.ts';

/** A sidecar that stayed behind when its picture moved, as it was when that was noticed. */
export interface LeftSidecar {
  file: string;
  photoId: number;
  role: string;
  stamp: string;
  metadata: Metadata;
}

function select(library: Library, where: string, ...parameters: unknown[]): LeftSidecar[] {
  return library
    .all<LeftSidecar & { json: string }>(
      `SELECT file, photo_id AS photoId, role, stamp, metadata AS json FROM left_sidecar WHERE ${where}`,
      ...parameters,
    )
    .map(({ json, ...row }) => ({ ...row, metadata: JSON.parse(json) as Metadata }));
}

export const listLeftSidecars = (library: Library): LeftSidecar[] => select(library, 'TRUE');

export const sidecarsLeftBy = (library: Library, photoId: number): LeftSidecar[] =>
  select(library, 'photo_id = ?', photoId);

export const leftSidecarAt = (library: Library, file: string): LeftSidecar | undefined =>
  select(library, 'file = ?', file)[0];

export const leftSidecarsStamped = (library: Library, stamp: string): LeftSidecar[] =>
  select(library, 'stamp = ?', stamp);

/** Another file is at its path now. It stays on the list, under a path that no file has, as it may turn up by its stamp. */
export function loseLeftSidecar(library: Library, file: string): void {
  library.run("UPDATE OR REPLACE left_sidecar SET file = file || '/' || photo_id WHERE file = ?", file);
}

export function putLeftSidecar(library: Library, left: LeftSidecar): void {
  library.run('INSERT OR REPLACE INTO left_sidecar VALUES (@file, @photoId, @role, @stamp, @json)', {
    ...left,
    json: JSON.stringify(left.metadata),
  });
}

/** Those of one half of a pair, `picture` or `raw`, when that half becomes a photo of its own. */
export function handOverLeftSidecars(library: Library, fromId: number, toId: number, half: string): void {
  library.run(
    "UPDATE left_sidecar SET photo_id = ? WHERE photo_id = ? AND role LIKE ? || ' %'",
    toId,
    fromId,
    half,
  );
}

export function removeLeftSidecar(library: Library, file: string): void {
  library.run('DELETE FROM left_sidecar WHERE file = ?', file);
}

export interface SidecarMove {
  photoId: number;
  role: string;
  from: string;
  to: string;
}

export const addSidecarMove = (library: Library, decisionId: number, move: SidecarMove): number =>
  library.insert(
    `INSERT INTO sidecar_move (decision_id, photo_id, role, from_file, to_file)
     VALUES (@decisionId, @photoId, @role, @from, @to)`,
    { ...move, decisionId },
  );

/** The newest first. */
export const sidecarMovesOf = (library: Library, decisionId: number) =>
  library.all<SidecarMove & { id: number }>(
    `SELECT id, photo_id AS photoId, role, from_file AS "from", to_file AS "to" FROM sidecar_move
     WHERE decision_id = ? ORDER BY id DESC`,
    decisionId,
  );

export function removeSidecarMove(library: Library, id: number): void {
  library.run('DELETE FROM sidecar_move WHERE id = ?', id);
}
