import type { VectorKind } from './contents.ts';
import type { Library } from './library.ts';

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
     WHERE table_name = 'topic_mean' AND row_before IS NULL
       AND decision_id IN (SELECT id FROM decision WHERE undone_at IS NULL) AND NOT EXISTS
       (SELECT 1 FROM topic_mean WHERE topic_id = row_key ->> 'topic_id' AND kind = @kind AND version = @version)
     GROUP BY 1`,
    kind,
  );
}

export function meanOfTopic(library: Library, id: number, kind: VectorKind): Uint8Array | undefined {
  const sql = 'SELECT data FROM topic_mean WHERE topic_id = @id AND kind = @kind AND version = @version';
  return library.column<Uint8Array>(sql, { ...kind, id })[0];
}

export function deleteTopicMeans(library: Library, id: number): void {
  library.run('DELETE FROM topic_mean WHERE topic_id = ?', id);
}
