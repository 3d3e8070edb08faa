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

/** Each approved topic that has no mean of this kind, with the decision that approved it. */
export function topicsLackingMean(library: Library, kind: VectorKind): { id: number; approvalId: number }[] {
  return library.all(
    `SELECT id, decision_id AS approvalId FROM topic JOIN topic_approval ON topic_id = id
     WHERE state = 'approved' AND NOT EXISTS
       (SELECT 1 FROM topic_mean WHERE topic_mean.topic_id = topic.id AND kind = @kind AND version = @version)`,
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
