import type { Run, StoredGraph } from '../../shared/topics.ts';
import { UserError } from '../../shared/user-error.ts';
import type { Library } from './library.ts';
import { selectPhotos, type StoredPhoto } from './photos.ts';

/** What a run is of: a corpus, or the photos of a keyword. */
export type RunScope = { corpusId: number; keywordId: null } | { corpusId: null; keywordId: number };

export type StoredRun = Run & RunScope;

export const RUN_NAME = `ifnull(
  (SELECT name FROM corpus WHERE id = corpus_id) || iif(method = 'xu', ', by naming', ''),
  (SELECT 'Senses of ' || name FROM keyword WHERE id = keyword_id))`;

export function listRuns(library: Library): StoredRun[] {
  return library
    .all<Omit<Run, 'settings'> & RunScope & { settings: string }>(
      `SELECT id, ${RUN_NAME} AS name, method, seed, settings, corpus_id AS corpusId, keyword_id AS keywordId
       FROM discovery ORDER BY made_at DESC`,
    )
    .map((run) => ({ ...run, settings: JSON.parse(run.settings) as Run['settings'] }));
}

export function getRun(library: Library, id: number): StoredRun {
  const run = listRuns(library).find((one) => one.id === id);
  if (!run) throw new UserError('That discovery has been undone.');
  return run;
}

/** A new run takes the place of the last one on the same subject, and keeps its id. */
export function saveRun(
  library: Library,
  run: RunScope & { method: string; seed: number; settings: object; graph: StoredGraph | null },
): number {
  return library.column<number>(
    `INSERT INTO discovery (corpus_id, keyword_id, method, seed, settings, graph, made_at)
     VALUES (@corpusId, @keywordId, @method, @seed, @settings, @graph, @madeAt)
     ON CONFLICT DO UPDATE SET (method, seed, settings, graph, made_at) = (@method, @seed, @settings, @graph, @madeAt)
     RETURNING id`,
    { ...run, settings: JSON.stringify(run.settings), graph: JSON.stringify(run.graph), madeAt: Date.now() },
  )[0]!;
}

/** Null for a method that builds none. */
export function storedGraph(library: Library, id: number): StoredGraph | null {
  return library.json<StoredGraph | null>('SELECT graph FROM discovery WHERE id = ?', id) ?? null;
}

export const runMadeAt = (library: Library, id: number): number | undefined =>
  library.column<number>('SELECT made_at FROM discovery WHERE id = ?', id)[0];

export interface RunMember {
  photoId: number;
  cluster: number | null;
  movedByHand: 0 | 1;
}

export function membersOfRun(library: Library, id: number): RunMember[] {
  const sql =
    'SELECT photo_id AS photoId, cluster, moved_by_hand AS movedByHand FROM discovery_photo WHERE discovery_id = ?';
  return library.all(sql, id);
}

/** `clusters` is by photo id. What was moved by hand stays marked. */
export function setRunMembers(library: Library, id: number, clusters: Map<number, number | null>): void {
  library.run(
    'DELETE FROM discovery_photo WHERE discovery_id = ? AND photo_id NOT IN (SELECT value FROM json_each(?))',
    id,
    JSON.stringify([...clusters.keys()]),
  );
  for (const [photoId, cluster] of clusters) {
    library.run(
      `INSERT INTO discovery_photo (discovery_id, photo_id, cluster) VALUES (@id, @photoId, @cluster)
       ON CONFLICT DO UPDATE SET cluster = @cluster`,
      { id, photoId, cluster },
    );
  }
}

/** False if the photo is not in the run. */
export function markMoved(library: Library, id: number, photoId: number): boolean {
  return (
    library.run(
      'UPDATE discovery_photo SET moved_by_hand = 1 WHERE discovery_id = ? AND photo_id = ?',
      id,
      photoId,
    ) > 0
  );
}

export function photosOfRun(library: Library, id: number): StoredPhoto[] {
  return selectPhotos(
    library,
    'JOIN discovery_photo ON photo_id = photo.id WHERE discovery_id = ? ORDER BY photo.id',
    id,
  );
}

/** Each photo's keywords, the page that it came from, and its own date or else that page's. */
export function facetsOfRun(library: Library, id: number) {
  return library
    .all<{ id: number; keywordIds: string; page: string | null; date: string | null }>(
      `SELECT photo.id,
         (SELECT json_group_array(keyword_id) FROM photo_keyword WHERE photo_id = photo.id AND state = 'accepted') AS keywordIds,
         (SELECT min(ifnull(page, address)) FROM appearance WHERE photo_id = photo.id) AS page,
         ifnull(first_day, (SELECT min(appearance.date) FROM appearance WHERE photo_id = photo.id)) AS date
       FROM discovery_photo JOIN photo ON photo.id = discovery_photo.photo_id WHERE discovery_id = ?`,
      id,
    )
    .map((row) => ({ ...row, keywordIds: JSON.parse(row.keywordIds) as number[] }));
}
