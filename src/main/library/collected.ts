// Pictures from the web: what has been fetched, where it was seen, and what may be cleared.
import type { Validators } from '../../shared/sources.ts';
import type { Library } from './library.ts';
import { deletePhoto, selectPhotos, type StoredPhoto } from './photos.ts';

export function findSeen(library: Library, corpusId: number, address: string): Validators | undefined {
  return library.json(
    'SELECT validators FROM seen_address WHERE corpus_id = ? AND address = ? AND validators IS NOT NULL',
    corpusId,
    address,
  );
}

export function markSeen(
  library: Library,
  corpusId: number,
  address: string,
  validators: Validators = {},
): void {
  library.run(
    'INSERT INTO seen_address (corpus_id, address, validators) VALUES (@corpusId, @address, @json) ON CONFLICT DO UPDATE SET validators = @json',
    { corpusId, address, json: JSON.stringify(validators) },
  );
}

/** For what a server refuses or lacks. What fails in passing is tried for as long as it is listed. */
export const MOST_TRIES = 3;

/** What was given up gets its tries back, and the source is read again even if it has not changed. */
export function forgetTries(library: Library, corpusId: number, source: string): void {
  library.run(
    'DELETE FROM seen_address WHERE corpus_id = ? AND (address = ? OR tries >= ? OR validators IS NULL)',
    corpusId,
    source,
    MOST_TRIES,
  );
}

export const corpusThatHasSeen = (library: Library, address: string): string | undefined =>
  library.column<string>(
    'SELECT name FROM corpus CROSS JOIN seen_address ON corpus_id = id AND address = ? ORDER BY id',
    address,
  )[0];

/** Returns how many tries have now failed. */
export function countTry(library: Library, corpusId: number, address: string): number {
  return library.column<number>(
    'INSERT INTO seen_address (corpus_id, address, tries) VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET tries = tries + 1 RETURNING tries',
    corpusId,
    address,
  )[0]!;
}

export function collectedFrom(library: Library, addresses: string[]): StoredPhoto | undefined {
  return selectPhotos(
    library,
    `WHERE root.kind = 'collected' AND photo.id IN
       (SELECT photo_id FROM appearance WHERE address IN (SELECT value FROM json_each(?))) LIMIT 1`,
    JSON.stringify(addresses),
  )[0];
}

export const collectedWithHash = (library: Library, hash: string): StoredPhoto | undefined =>
  selectPhotos(library, "WHERE root.kind = 'collected' AND hash = ?", hash)[0];

export const collectedPhotos = (library: Library): StoredPhoto[] =>
  selectPhotos(library, "WHERE root.kind = 'collected'");

/** Of the pictures that were forgotten or went with their corpus, which an undo would bring back. */
export const removedPaths = (library: Library): string[] =>
  library.column(
    `SELECT row_before ->> 'path' FROM decision CROSS JOIN journal ON decision_id = decision.id
     WHERE kind IN ('collect', 'folder') AND table_name = 'photo' AND row_key IS NULL`,
  );

const BY_WATCH_ALONE = `root.kind = 'collected' AND NOT EXISTS (SELECT 1 FROM appearance WHERE photo_id = photo.id AND NOT by_watch)`;

export function bytesBroughtByWatches(library: Library): number {
  return library.column<number>(
    `SELECT total(size) FROM photo JOIN root ON root.id = root_id WHERE ${BY_WATCH_ALONE}`,
  )[0]!;
}

/** The oldest first. A photo is used if it has a keyword, was moved, or was in a topic when someone worked on that. */
export function unusedPhotos(library: Library, collectedBefore: number): StoredPhoto[] {
  return selectPhotos(
    library,
    `JOIN (SELECT photo_id AS arrived_id, min(collected_at) AS first_at, max(collected_at) AS last_at FROM appearance GROUP BY photo_id)
       ON arrived_id = photo.id
     WHERE ${BY_WATCH_ALONE} AND last_at < ?
       AND NOT EXISTS (SELECT 1 FROM photo_keyword WHERE photo_id = photo.id)
       AND NOT EXISTS (SELECT 1 FROM discovery_photo WHERE photo_id = photo.id AND moved_by_hand)
       AND NOT EXISTS (SELECT 1 FROM topic_photo JOIN topic_note USING (topic_id) WHERE photo_id = photo.id AND made_at >= first_at)
     ORDER BY last_at, photo.id`,
    collectedBefore,
  );
}

/** Returns whether its content is now unused, so that its thumbnail can go too. */
export function deleteCollected(library: Library, { id, contentId }: StoredPhoto): boolean {
  deletePhoto(library, id);
  if (library.get('SELECT 1 FROM photo WHERE content_id = ?', contentId)) return false;
  library.run('DELETE FROM vector WHERE content_id = ?', contentId);
  return true;
}

/** Whether its photos are other than those of its latest run. */
export function awaitsDiscovery(library: Library, corpusId: number): boolean {
  const sql = `SELECT 1 FROM appearance WHERE corpus_id = @corpusId AND photo_id NOT IN
    (SELECT photo_id FROM discovery_photo JOIN discovery ON discovery.id = discovery_id WHERE corpus_id = @corpusId AND method <> 'xu')`;
  return library.get(sql, { corpusId }) !== undefined;
}

export interface PageAppearance {
  photoId: number;
  page: string | null;
  title: string | null;
  date: string | null;
  collectedAt: number | null;
  byWatch: 0 | 1;
}

export const pageAppearances = (library: Library, corpusId: number): PageAppearance[] =>
  library.all(
    `SELECT photo_id AS photoId, page, title, date, collected_at AS collectedAt, by_watch AS byWatch FROM appearance
WHERE corpus_id = ? AND (coalesce(date, page, title) IS NOT NULL OR by_watch)`,
    corpusId,
  );

/** The contents that only collected pictures have. */
export const collectedContentIds = (library: Library): number[] =>
  library.column(
    `SELECT content_id FROM root CROSS JOIN photo ON root_id = root.id WHERE kind = 'collected'
       AND NOT EXISTS (SELECT 1 FROM photo AS twin WHERE twin.content_id = photo.content_id AND twin.root_id <> root.id)`,
  );
