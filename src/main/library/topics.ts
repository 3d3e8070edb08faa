import type { ComplexGraph, Topic, TopicKeyword, TopicState } from '../../shared/domain.ts';
import { UserError } from '../../shared/user-error.ts';
import type { VectorKind } from './contents.ts';
import type { Library } from './library.ts';
import { selectPhotos, type StoredPhoto } from './photos.ts';

export interface DiscoveryRun {
  corpusId: number;
  method: string;
  seed: number;
  settings: object;
  graph: ComplexGraph | null;
}

export interface NewTopic {
  discoveryId: number;
  cluster: number;
  name: string | null;
  keywords: TopicKeyword[];
  /** The most typical first. */
  photoIds: number[];
}

export function addDiscovery(library: Library, run: DiscoveryRun): number {
  return library.insert(
    `INSERT INTO discovery (corpus_id, method, seed, settings, graph)
     VALUES (@corpusId, @method, @seed, @settings, @graph)`,
    { ...run, settings: JSON.stringify(run.settings), graph: JSON.stringify(run.graph) },
  );
}

export function graphOfDiscovery(library: Library, id: number): ComplexGraph | null {
  return JSON.parse(
    library.column<string>('SELECT graph FROM discovery WHERE id = ?', id)[0]!,
  ) as ComplexGraph | null;
}

function addTopicKeywords(library: Library, id: number, keywords: TopicKeyword[]): void {
  for (const keyword of keywords) {
    library.run(
      `INSERT INTO topic_keyword (topic_id, keyword, chi2, share, ticked)
       VALUES (@id, @keyword, @chi2, @share, @ticked)`,
      { ...keyword, id, ticked: Number(keyword.ticked) },
    );
  }
}

export function addTopic(library: Library, { keywords, photoIds, ...topic }: NewTopic): number {
  const id = library.insert(
    'INSERT INTO topic (discovery_id, cluster, name) VALUES (@discoveryId, @cluster, @name)',
    topic,
  );
  for (const [position, photoId] of photoIds.entries()) {
    library.run(
      'INSERT INTO topic_photo (topic_id, photo_id, position) VALUES (?, ?, ?)',
      id,
      photoId,
      position,
    );
  }
  addTopicKeywords(library, id, keywords);
  return id;
}

/** A later run found the same photos again: the topic keeps its id, name and state. A proposal gets the new words. */
export function carryTopicOver(
  library: Library,
  id: number,
  discoveryId: number,
  { cluster, name, keywords }: Pick<NewTopic, 'cluster' | 'name' | 'keywords'>,
): void {
  const [state] = library.column<TopicState>(
    'UPDATE topic SET discovery_id = ?, cluster = ?, name = ifnull(name, ?) WHERE id = ? RETURNING state',
    discoveryId,
    cluster,
    name,
    id,
  );
  if (state !== 'proposed') return;
  library.run('DELETE FROM topic_keyword WHERE topic_id = ?', id);
  addTopicKeywords(library, id, keywords);
}

function selectTopics(library: Library, where: string, ...parameters: unknown[]): Topic[] {
  return library
    .all<Topic>(
      `SELECT topic.id, topic.name, state, corpus.name AS corpus, discovery_id AS discoveryId, cluster,
              (SELECT count(*) FROM topic_photo WHERE topic_id = topic.id) AS photoCount
       FROM topic JOIN discovery ON discovery.id = discovery_id JOIN corpus ON corpus.id = corpus_id
       WHERE ${where} ORDER BY discovery_id DESC, photoCount DESC, topic.id`,
      ...parameters,
    )
    .map((topic) => ({
      ...topic,
      keywords: library
        .all<TopicKeyword>(
          'SELECT keyword, chi2, share, ticked FROM topic_keyword WHERE topic_id = ? ORDER BY chi2 DESC, share DESC, keyword',
          topic.id,
        )
        .map((keyword) => ({ ...keyword, ticked: Boolean(keyword.ticked) })),
    }));
}

const IN_LATEST_RUN = 'discovery_id IN (SELECT max(id) FROM discovery GROUP BY corpus_id)';

/** Every decided topic, and the proposals of each corpus's latest run. */
export const listTopics = (library: Library): Topic[] =>
  selectTopics(library, `state <> 'proposed' OR ${IN_LATEST_RUN}`);

export function countProposals(library: Library): number {
  return library.column<number>(
    `SELECT count(*) FROM topic WHERE state = 'proposed' AND ${IN_LATEST_RUN}`,
  )[0]!;
}

export const topicsOfCorpus = (library: Library, corpusId: number): Topic[] =>
  selectTopics(library, 'corpus_id = ?', corpusId);

export const topicsOfDiscovery = (library: Library, discoveryId: number): Topic[] =>
  selectTopics(library, 'discovery_id = ?', discoveryId);

export function getTopic(library: Library, id: number): Topic {
  const [topic] = selectTopics(library, 'topic.id = ?', id);
  if (!topic) throw new UserError(`There is no topic ${id}.`);
  return topic;
}

/** The most typical first. */
export function photosOfTopic(library: Library, id: number, limit = -1): StoredPhoto[] {
  const rest = 'JOIN topic_photo ON photo_id = photo.id WHERE topic_id = ? ORDER BY position LIMIT ?';
  return selectPhotos(library, rest, id, limit);
}

export function setTopicName(library: Library, id: number, name: string): void {
  library.run('UPDATE topic SET name = ? WHERE id = ?', name, id);
}

export function setTopicState(library: Library, id: number, state: TopicState): void {
  library.run('UPDATE topic SET state = ? WHERE id = ?', state, id);
}

export function tickTopicKeywords(library: Library, id: number, ticked: string[]): void {
  library.run(
    'UPDATE topic_keyword SET ticked = keyword IN (SELECT value FROM json_each(?)) WHERE topic_id = ?',
    JSON.stringify(ticked),
    id,
  );
}

export function addTopicMean(library: Library, id: number, kind: VectorKind, mean: Uint8Array): void {
  library.run(
    'INSERT INTO topic_mean (topic_id, kind, version, data) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING',
    id,
    kind.kind,
    kind.version,
    mean,
  );
}

/** Each approved topic that has no mean of this kind, with the decision that stored its other ones. */
export function topicsLackingMean(library: Library, kind: VectorKind): { id: number; decisionId: number }[] {
  return library.all(
    `SELECT row_key ->> 'topic_id' AS id, max(decision_id) AS decisionId FROM journal
     WHERE table_name = 'topic_mean' AND row_before IS NULL AND NOT EXISTS
       (SELECT 1 FROM topic_mean WHERE topic_id = row_key ->> 'topic_id' AND kind = @kind AND version = @version)
     GROUP BY 1`,
    kind,
  );
}
