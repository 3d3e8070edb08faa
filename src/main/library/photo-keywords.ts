import type { KeywordOrigin, KeywordState, PhotoKeyword } from '../../shared/domain.ts';
import { decider } from './decisions.ts';
import { keywordPath } from './keywords.ts';
import type { Library } from './library.ts';

export type Tagging = { photoId: number; keywordId: number; state: KeywordState } & KeywordOrigin;

/** The method of a suggestion that was accepted with many others, unseen. */
export const IN_BULK = 'bulk';

/**
 * Whether a row of `photo_keyword` teaches the annotator. One that was accepted in bulk is only the annotator's own
 * word, until a person gives its photo another keyword and so has seen it.
 */
export const TEACHES = `(photo_keyword.method IS NOT '${IN_BULK}' OR EXISTS (
  SELECT 1 FROM photo_keyword AS later WHERE later.photo_id = photo_keyword.photo_id AND +later.state = 'accepted'
    AND later.origin IN ('person', 'suggestion') AND later.method IS NOT '${IN_BULK}'
    AND later.decided_at > photo_keyword.decided_at))`;

function insert(library: Library, tagging: Tagging, onConflict: string): boolean {
  const changes = library.run(
    `INSERT INTO photo_keyword
       (photo_id, keyword_id, state, origin, topic_id, method, confidence, decided_by, decided_at)
     VALUES (@photoId, @keywordId, @state, @origin, @topicId, @method, @confidence, @decidedBy, @decidedAt)
     ON CONFLICT DO ${onConflict}`,
    {
      topicId: null,
      method: null,
      confidence: null,
      decidedBy: decider(library),
      decidedAt: Date.now(),
      ...tagging,
    },
  );
  return changes > 0;
}

/** For keywords that come in bulk: whatever was decided for this photo before stands. True if it is new. */
export const offerKeyword = (library: Library, tagging: Tagging): boolean =>
  insert(library, tagging, 'NOTHING');

/** For a person's decision on this very photo, which overrules any other. True if that changed anything. */
export const setKeyword = (library: Library, tagging: Tagging): boolean =>
  insert(
    library,
    tagging,
    `UPDATE SET (state, origin, topic_id, method, confidence, decided_by, decided_at, is_confirmed) = (@state, @origin, @topicId, @method, @confidence, @decidedBy, @decidedAt, 0)
     WHERE state <> @state OR (method = '${IN_BULK}' AND @origin = 'person')`,
  );

export function copyKeywords(library: Library, fromId: number, toId: number): void {
  const columns =
    'keyword_id, state, origin, topic_id, method, confidence, decided_by, decided_at, is_confirmed';
  library.run(
    `INSERT INTO photo_keyword (photo_id, ${columns}) SELECT ?, ${columns} FROM photo_keyword WHERE photo_id = ?`,
    toId,
    fromId,
  );
}

type Decided = PhotoKeyword & { keywordId: number; teaches: 0 | 1 };

export function keywordsOfPhoto(library: Library, photoId: number): Decided[] {
  return library
    .all<Decided>(
      `SELECT keyword_id AS keywordId, photo_keyword.state, origin, topic.name AS topic, confidence, is_confirmed AS isConfirmed,
         (SELECT is_candidate FROM keyword WHERE id = keyword_id) AS isProposed,
              method IS '${IN_BULK}' AS isBulk, ${TEACHES} AS teaches, decided_by AS decidedBy, decided_at AS decidedAt
       FROM photo_keyword LEFT JOIN topic ON topic.id = topic_id
       WHERE photo_id = ? ORDER BY keyword_id`,
      photoId,
    )
    .map((row) => ({ ...row, keyword: keywordPath(library, row.keywordId) }));
}

/** What all the files with this content teach. It has a keyword if any of them has. */
export function keywordsOfContent(
  library: Library,
  contentId: number,
): Record<KeywordState | 'topics', number[]> {
  const rows = library.all<{ keywordId: number; state: KeywordState; topicId: number | null }>(
    `SELECT keyword_id AS keywordId, min(state) AS state, topic_id AS topicId
     FROM photo JOIN photo_keyword ON photo_id = photo.id WHERE content_id = ? AND ${TEACHES} GROUP BY keyword_id`,
    contentId,
  );
  const idsOf = (wanted: KeywordState) =>
    rows.filter(({ state }) => state === wanted).map(({ keywordId }) => keywordId);
  const topics = [
    ...new Set(rows.flatMap(({ topicId, state }) => (state === 'accepted' ? (topicId ?? []) : []))),
  ];
  return { accepted: idsOf('accepted'), rejected: idsOf('rejected'), topics };
}

/** The contents that have a keyword. */
export function exampleIds(library: Library): number[] {
  return library.column(
    `SELECT DISTINCT content_id FROM photo JOIN photo_keyword ON photo_id = photo.id WHERE state = 'accepted' AND ${TEACHES} ORDER BY 1`,
  );
}

export function photoCountsByKeyword(library: Library): Map<number, number> {
  const rows = library.all<{ id: number; count: number }>(
    "SELECT keyword_id AS id, count(*) AS count FROM photo_keyword WHERE state = 'accepted' GROUP BY keyword_id",
  );
  return new Map(rows.map(({ id, count }) => [id, count]));
}

/** The photo through which a content has a keyword, the topic that gave it, and where the photo came from. */
export function findTagged(library: Library, contentId: number, keywordId: number) {
  return library.get<{ photoId: number; topic: string | null; source: string | null }>(
    `SELECT photo.id AS photoId, topic.name AS topic,
            (SELECT ifnull(page, corpus.name) FROM appearance JOIN corpus ON corpus.id = corpus_id
             WHERE appearance.photo_id = photo.id) AS source
     FROM photo CROSS JOIN photo_keyword ON photo_id = photo.id LEFT JOIN topic ON topic.id = topic_id
     WHERE content_id = ? AND keyword_id = ? AND photo_keyword.state = 'accepted'`,
    contentId,
    keywordId,
  );
}

export function hasTrainingSet(library: Library): boolean {
  return library.get("SELECT 1 FROM photo_keyword WHERE state = 'accepted'") !== undefined;
}

export function photoIdsWith(
  library: Library,
  keywordId: number,
  state: KeywordState = 'accepted',
): number[] {
  return library.column(
    'SELECT photo_id FROM photo_keyword WHERE keyword_id = ? AND state = ?',
    keywordId,
    state,
  );
}

export const stateOfKeyword = (
  library: Library,
  photoId: number,
  keywordId: number,
): KeywordState | undefined =>
  library.column<KeywordState>(
    'SELECT state FROM photo_keyword WHERE photo_id = ? AND keyword_id = ?',
    photoId,
    keywordId,
  )[0];

export function withdrawTopicKeyword(
  library: Library,
  { topicId, keywordId }: { topicId: number; keywordId: number },
  photoIds: number[],
): void {
  library.run(
    `DELETE FROM photo_keyword WHERE topic_id = ? AND keyword_id = ? AND state = 'accepted'
       AND photo_id IN (SELECT value FROM json_each(?))`,
    topicId,
    keywordId,
    JSON.stringify(photoIds),
  );
}

/** Returns how many photos had a keyword from it. */
export function deleteKeywordsOfTopic(library: Library, topicId: number): number {
  const [count] = library.column<number>(
    "SELECT count(DISTINCT photo_id) FROM photo_keyword WHERE topic_id = ? AND state = 'accepted'",
    topicId,
  );
  library.run('DELETE FROM photo_keyword WHERE topic_id = ?', topicId);
  return count!;
}

/** Gives these photos the keywords that a decision took from them, unless something was decided since. Returns the topics that those came from. */
export function restoreKeywords(library: Library, decisionId: number, photoIds: number[]): number[] {
  const columns = [
    'photo_id',
    'keyword_id',
    'state',
    'origin',
    'topic_id',
    'method',
    'confidence',
    'decided_by',
    'decided_at',
  ];
  return library
    .column<number | null>(
      `INSERT INTO photo_keyword (${columns.join()}) SELECT ${columns.map((name) => `row_before ->> '${name}'`).join()} FROM journal
 WHERE decision_id = ? AND table_name = 'photo_keyword' AND row_before ->> 'photo_id' IN (SELECT value FROM json_each(?))
   AND row_before ->> 'keyword_id' IN (SELECT id FROM keyword)
   AND ifnull(row_before ->> 'topic_id', 0) IN (SELECT 0 UNION SELECT id FROM topic WHERE state IN ('approved', 'replaced'))
 ORDER BY id ON CONFLICT DO NOTHING RETURNING topic_id`,
      decisionId,
      JSON.stringify(photoIds),
    )
    .filter((id) => id !== null);
}

export function confirmKeyword(library: Library, photoId: number, keywordId: number): void {
  library.run(
    'UPDATE photo_keyword SET is_confirmed = 1 WHERE photo_id = ? AND keyword_id = ?',
    photoId,
    keywordId,
  );
}

/** The commonest first. */
export const keywordCountsAmong = (library: Library, photoIds: number[]) =>
  library.all<{ id: number; count: number; isProposed: 0 | 1 }>(
    `SELECT keyword_id AS id, count(*) AS count, (SELECT is_candidate FROM keyword WHERE keyword.id = keyword_id) AS isProposed
     FROM json_each(?) CROSS JOIN photo_keyword ON photo_id = value
     WHERE state = 'accepted' GROUP BY keyword_id ORDER BY 2 DESC LIMIT 100`,
    JSON.stringify(photoIds),
  );

export const photoCountOf = (library: Library, keywordId: number): number =>
  library.column<number>(
    "SELECT count(*) FROM photo_keyword WHERE keyword_id = ? AND state = 'accepted'",
    keywordId,
  )[0]!;

/** The contents that got a keyword in bulk. */
export const contentsGivenInBulk = (library: Library, keywordId: number): number[] =>
  library.column(
    `SELECT content_id FROM photo_keyword CROSS JOIN photo ON photo.id = photo_id WHERE keyword_id = ? AND method = '${IN_BULK}'`,
    keywordId,
  );

/** Each photo that has a proposed term, with that term. */
export const proposedTaggings = (library: Library) =>
  library.all<{ photoId: number; keywordId: number }>(
    `SELECT photo_id AS photoId, keyword_id AS keywordId FROM keyword CROSS JOIN photo_keyword ON keyword_id = keyword.id
     WHERE is_candidate AND state = 'accepted'`,
  );
