import type { Relation, Topic, TopicNote, TopicState } from '../../shared/topics.ts';
import { UserError } from '../../shared/user-error.ts';
import { decider } from './decisions.ts';
import { keywordPath } from './keywords.ts';
import type { Library } from './library.ts';
import { selectPhotos, type StoredPhoto } from './photos.ts';
import { RUN_NAME } from './runs.ts';
import { keywordsOfTopic } from './topic-keywords.ts';

export type StoredTopic = Topic & { targetId: number | null };

interface TopicFields {
  parentId: number | null;
  name: string | null;
  state: TopicState;
  relation: Relation;
  targetId: number | null;
}

function selectTopics(library: Library, where: string, ...parameters: unknown[]): StoredTopic[] {
  return library
    .all<StoredTopic>(
      `SELECT topic.id, discovery_id AS discoveryId, parent_id AS parentId, name, state, relation, target_id AS targetId,
              ${RUN_NAME} AS corpus, corpus_id AS corpusId, (SELECT count(*) FROM topic_photo WHERE topic_id = topic.id) AS photoCount
       FROM topic JOIN discovery ON discovery.id = discovery_id
       WHERE ${where} ORDER BY made_at DESC, photoCount DESC, topic.id`,
      ...parameters,
    )
    .map((topic) => ({
      ...topic,
      target: topic.targetId === null ? null : keywordPath(library, topic.targetId),
      keywords: keywordsOfTopic(library, topic.id),
      names: library.column(
        'SELECT name FROM topic_name WHERE topic_id = ? AND name IS NOT ? ORDER BY position',
        topic.id,
        topic.name,
      ),
    }));
}

/** At every level: the latest run's first, and within a run the largest first. */
export const listTopics = (library: Library): StoredTopic[] => selectTopics(library, 'TRUE');

export const topicsOfRun = (library: Library, runId: number): StoredTopic[] =>
  selectTopics(library, 'discovery_id = ?', runId);

export const approvedTopics = (library: Library): StoredTopic[] =>
  selectTopics(library, "state = 'approved'");

export function getTopic(library: Library, id: number): StoredTopic {
  const [topic] = selectTopics(library, 'topic.id = ?', id);
  if (!topic) throw new UserError(`There is no topic ${id}.`);
  return topic;
}

export function countProposals(library: Library): number {
  return library.column<number>(
    "SELECT count(*) FROM topic WHERE state = 'proposed' AND parent_id IS NULL",
  )[0]!;
}

export function addTopic(library: Library, runId: number): number {
  return library.insert('INSERT INTO topic (discovery_id) VALUES (?)', runId);
}

export function updateTopic(library: Library, id: number, changes: Partial<TopicFields>): void {
  library.run(
    'UPDATE topic SET (parent_id, name, state, relation, target_id) = (@parentId, @name, @state, @relation, @targetId) WHERE id = @id',
    { ...getTopic(library, id), ...changes },
  );
}

/** All that were found, with the one that it now has. */
export function setTopicNames(library: Library, id: number, names: string[]): void {
  library.run('DELETE FROM topic_name WHERE topic_id = ?', id);
  library.run('INSERT INTO topic_name SELECT ?, key, value FROM json_each(?)', id, JSON.stringify(names));
}

export const approvalOf = (library: Library, id: number): number | undefined =>
  library.column<number>('SELECT decision_id FROM topic_approval WHERE topic_id = ?', id)[0];

export function setApproval(library: Library, id: number, decisionId: number): void {
  library.run(
    'INSERT INTO topic_approval VALUES (@id, @decisionId) ON CONFLICT DO UPDATE SET decision_id = @decisionId',
    { id, decisionId },
  );
}

/** With its sub-topics. */
export function deleteTopic(library: Library, id: number): void {
  for (const child of library.column<number>('SELECT id FROM topic WHERE parent_id = ?', id))
    deleteTopic(library, child);
  for (const table of ['topic_photo', 'topic_keyword', 'topic_name', 'topic_note'])
    library.run(`DELETE FROM ${table} WHERE topic_id = ?`, id);
  library.run('DELETE FROM topic WHERE id = ?', id);
}

/** Those that have lost all their photos, and that nobody has worked on. */
export function deleteEmptyTopics(library: Library): void {
  const ids = library.column<number>(
    'SELECT id FROM topic WHERE id NOT IN (SELECT topic_id FROM topic_photo) AND id NOT IN (SELECT topic_id FROM topic_note)',
  );
  for (const id of ids) deleteTopic(library, id);
}

/** The most typical first. */
export function photosOfTopic(library: Library, id: number, limit = -1): StoredPhoto[] {
  return selectPhotos(
    library,
    'JOIN topic_photo ON photo_id = photo.id WHERE topic_id = ? ORDER BY position LIMIT ?',
    id,
    limit,
  );
}

export const photoIdsOfTopic = (library: Library, id: number): number[] =>
  library.column('SELECT photo_id FROM topic_photo WHERE topic_id = ? ORDER BY position', id);

/** They go after those that it has. */
export function addTopicPhotos(library: Library, id: number, photoIds: number[]): void {
  library.run(
    `INSERT INTO topic_photo (topic_id, photo_id, position)
     SELECT @id, value, key + (SELECT ifnull(max(position), -1) + 1 FROM topic_photo WHERE topic_id = @id)
     FROM json_each(@photoIds) WHERE TRUE ON CONFLICT DO NOTHING`,
    { id, photoIds: JSON.stringify(photoIds) },
  );
}

/** In this order. It writes nothing if they are so already. */
export function setTopicPhotos(library: Library, id: number, photoIds: number[]): void {
  const had = photoIdsOfTopic(library, id);
  if (had.join() === photoIds.join()) return;
  removeTopicPhotos(library, id, had);
  addTopicPhotos(library, id, photoIds);
}

/** Returns how many of them it had. */
export function removeTopicPhotos(library: Library, id: number, photoIds: number[]): number {
  return library.run(
    'DELETE FROM topic_photo WHERE topic_id = ? AND photo_id IN (SELECT value FROM json_each(?))',
    id,
    JSON.stringify(photoIds),
  );
}

export function addNote(library: Library, id: number, text: string): void {
  library.run(
    'INSERT INTO topic_note (topic_id, text, made_by, made_at) VALUES (?, ?, ?, ?)',
    id,
    text,
    decider(library),
    Date.now(),
  );
}

export function notesOfTopic(library: Library, id: number): TopicNote[] {
  return library.all(
    'SELECT text, made_by AS madeBy, made_at AS madeAt FROM topic_note WHERE topic_id = ? ORDER BY id',
    id,
  );
}

export function moveNotes(library: Library, fromId: number, toId: number): void {
  library.run('UPDATE topic_note SET topic_id = ? WHERE topic_id = ?', toId, fromId);
}
