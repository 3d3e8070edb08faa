import type { TopicKeyword } from '../../shared/topics.ts';
import type { Library } from './library.ts';

/** The most telling first, and those added by hand last. */
export function keywordsOfTopic(library: Library, topicId: number): TopicKeyword[] {
  return library
    .all<TopicKeyword>(
      `SELECT keyword, chi2, share, ticked, maps_to AS mapsTo, as_synonym AS asSynonym FROM topic_keyword
       WHERE topic_id = ? AND NOT dropped ORDER BY chi2 DESC, share DESC, keyword`,
      topicId,
    )
    .map((row) => ({ ...row, ticked: Boolean(row.ticked), asSynonym: Boolean(row.asSynonym) }));
}

/** The words from the texts that a person has ticked, unticked or mapped. They must be counted whenever the others are. */
export const editedWords = (library: Library, topicId: number): string[] =>
  library.column('SELECT keyword FROM topic_keyword WHERE topic_id = ? AND edited AND share > 0', topicId);

/** What a person did to a word outlasts any new count of it. */
export function setFoundKeywords(library: Library, topicId: number, keywords: TopicKeyword[]): void {
  library.run('DELETE FROM topic_keyword WHERE topic_id = ? AND NOT edited', topicId);
  for (const { keyword, chi2, share, ticked } of keywords) {
    library.run(
      `INSERT INTO topic_keyword (topic_id, keyword, chi2, share, ticked) VALUES (@topicId, @keyword, @chi2, @share, @ticked)
       ON CONFLICT DO UPDATE SET chi2 = @chi2, share = @share`,
      { topicId, keyword, chi2, share, ticked: Number(ticked) },
    );
  }
}

export interface KeywordEdit {
  ticked?: boolean;
  dropped?: boolean;
  /** An empty text takes the mapping away. */
  mapsTo?: string;
  asSynonym?: boolean;
}

/** Adds the word if the topic lacks it. What the edit leaves out stays as it is. */
export function editTopicKeyword(
  library: Library,
  topicId: number,
  keyword: string,
  edit: KeywordEdit,
): void {
  const flag = (value: boolean | undefined) => (value === undefined ? null : Number(value));
  library.run(
    'INSERT INTO topic_keyword (topic_id, keyword, chi2, share, ticked) VALUES (?, ?, 0, 0, 0) ON CONFLICT DO NOTHING',
    topicId,
    keyword,
  );
  library.run(
    `UPDATE topic_keyword SET edited = 1, ticked = ifnull(@ticked, ticked), dropped = ifnull(@dropped, 0),
       maps_to = nullif(ifnull(@mapsTo, maps_to), ''), as_synonym = ifnull(@asSynonym, as_synonym)
     WHERE topic_id = @topicId AND keyword = @keyword`,
    {
      topicId,
      keyword,
      ticked: flag(edit.ticked),
      dropped: flag(edit.dropped),
      mapsTo: edit.mapsTo ?? null,
      asSynonym: flag(edit.asSynonym),
    },
  );
}

export function copyKeywordEdits(library: Library, fromId: number, toId: number): void {
  library.run(
    `INSERT INTO topic_keyword (topic_id, keyword, chi2, share, ticked, edited, dropped, maps_to, as_synonym)
     SELECT ?, keyword, chi2, share, ticked, edited, dropped, maps_to, as_synonym FROM topic_keyword WHERE topic_id = ? AND edited
     ON CONFLICT DO UPDATE SET (ticked, edited, dropped, maps_to, as_synonym) =
       (excluded.ticked, 1, excluded.dropped, excluded.maps_to, excluded.as_synonym) WHERE NOT edited`,
    toId,
    fromId,
  );
}
