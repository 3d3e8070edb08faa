import type { CorpusRemoval } from '../../shared/sources.ts';
import { emptyCorpus } from './leftovers.ts';
import type { Library } from './library.ts';
import { deletePhoto, IS_OWN } from './photos.ts';
import { deleteEmptyTopics } from './topics.ts';

const ITS_TOPICS =
  'SELECT topic.id FROM topic JOIN discovery ON discovery.id = discovery_id WHERE corpus_id = @id';
const ITS_PHOTOS = 'SELECT id FROM photo WHERE id IN (SELECT photo_id FROM appearance WHERE corpus_id = @id)';
/** A collected picture is shown only under its corpus, and has its credit from it. */
const COLLECTED_BY_IT_ALONE = `${ITS_PHOTOS} AND NOT ${IS_OWN}
  AND NOT EXISTS (SELECT 1 FROM appearance WHERE photo_id = photo.id AND corpus_id <> @id)`;

export function removalOf(library: Library, id: number): CorpusRemoval {
  return library.get<CorpusRemoval>(
    `SELECT (SELECT count(*) FROM watch WHERE corpus_id = @id) AS watches,
            (SELECT count(*) FROM (${ITS_TOPICS} AND parent_id IS NULL)) AS topics,
            (SELECT count(*) FROM (${COLLECTED_BY_IT_ALONE})) AS pictures,
            (SELECT count(DISTINCT photo_id) FROM photo_keyword WHERE state = 'accepted' AND photo_id IN (${COLLECTED_BY_IT_ALONE})) AS examples,
            (SELECT count(*) FROM (${ITS_PHOTOS} AND ${IS_OWN})) AS ownPhotos`,
    { id },
  )!;
}

/** The photos that stay keep the keywords that its topics gave them, as keywords of the person who approved those. */
export function deleteCorpus(library: Library, id: number): void {
  for (const photoId of library.column<number>(COLLECTED_BY_IT_ALONE, { id })) deletePhoto(library, photoId);
  library.run(
    `UPDATE photo_keyword SET origin = 'person', topic_id = NULL WHERE topic_id IN (${ITS_TOPICS})`,
    { id },
  );
  for (const table of ['topic_mean', 'topic_approval'])
    library.run(`DELETE FROM ${table} WHERE topic_id IN (${ITS_TOPICS})`, { id });
  emptyCorpus(library, id);
  library.run('DELETE FROM watch WHERE corpus_id = ?', id);
  library.run('DELETE FROM corpus WHERE id = ?', id);
  deleteEmptyTopics(library);
}
