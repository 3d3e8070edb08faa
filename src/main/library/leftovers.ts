import type { Library } from './library.ts';
import { deletePhoto } from './photos.ts';
import { deleteEmptyTopics, deleteTopic } from './topics.ts';

function clearRun(library: Library, id: number): void {
  const sql = 'SELECT id FROM topic WHERE discovery_id = ? AND parent_id IS NULL';
  for (const topicId of library.column<number>(sql, id)) deleteTopic(library, topicId);
  library.run('DELETE FROM discovery_photo WHERE discovery_id = ?', id);
  library.run('DELETE FROM discovery WHERE id = ?', id);
}

/** Its runs, its appearances and what it has seen. Its photos stay. */
export function emptyCorpus(library: Library, id: number): void {
  for (const runId of library.column<number>('SELECT id FROM discovery WHERE corpus_id = ?', id))
    clearRun(library, runId);
  for (const table of ['appearance', 'seen_address'])
    library.run(`DELETE FROM ${table} WHERE corpus_id = ?`, id);
}

/** Returns the photos that were in it, and that the library did not have before the decision. */
function clearCorpus(library: Library, id: number, decisionId: number): number[] {
  const laterIds = library.column<number>(
    'SELECT photo_id FROM appearance WHERE corpus_id = ? AND photo_id > (SELECT last_photo_id FROM decision WHERE id = ?)',
    id,
    decisionId,
  );
  emptyCorpus(library, id);
  return laterIds;
}

/**
 * Clears what rescans and watches have put into the corpora, runs, topics and photos that an undo takes away. `idsIn`
 * gives those of a table. No person's work is among it, since every later decision has been undone.
 */
export function clearLeftovers(
  library: Library,
  decisionId: number,
  idsIn: (table: string) => number[],
): void {
  const photoIds = idsIn('corpus').flatMap((id) => clearCorpus(library, id, decisionId));
  for (const id of idsIn('discovery')) clearRun(library, id);
  for (const id of idsIn('topic')) deleteTopic(library, id);
  for (const id of new Set([...photoIds, ...idsIn('photo')]))
    if (!library.get('SELECT 1 FROM appearance WHERE photo_id = ?', id)) deletePhoto(library, id);
  deleteEmptyTopics(library);
}
