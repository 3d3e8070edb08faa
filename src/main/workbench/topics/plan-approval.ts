import type { PlannedKeyword } from '../../../shared/topics.ts';
import { findKeyword } from '../../library/keywords.ts';
import type { Library } from '../../library/library.ts';
import { photoIdsWith } from '../../library/photo-keywords.ts';
import { photoIdsOfTopic, topicsOfRun, type StoredTopic } from '../../library/topics.ts';
import { termsOfTopic } from './resolve-terms.ts';

export interface ApprovalPlan {
  /** The keyword that it is a sense of, and replaces. */
  ambiguous: string | null;
  /** Its photos, less those of its rejected sub-topics. */
  photoIds: number[];
  /** The name first. Each is withheld from the photos that someone has taken it off. */
  terms: (PlannedKeyword & { withheldFrom: number[] })[];
}

function inRejectedSubTopics(library: Library, topic: StoredTopic): Set<number> {
  const childrenOf = Map.groupBy(topicsOfRun(library, topic.discoveryId), ({ parentId }) => parentId);
  const under = (parentId: number): number[] =>
    (childrenOf.get(parentId) ?? []).flatMap(({ id, state }) =>
      state === 'rejected' ? photoIdsOfTopic(library, id) : under(id),
    );
  return new Set(under(topic.id));
}

/** What approving a topic under a name does. The preview shows this, and the approval carries it out. */
export function planApproval(library: Library, topic: StoredTopic, name: string): ApprovalPlan {
  const ambiguous = topic.relation === 'split' ? topic.target : null;
  const rejected = inRejectedSubTopics(library, topic);
  const photoIds = photoIdsOfTopic(library, topic.id).filter((id) => !rejected.has(id));
  const terms = termsOfTopic(library, name, topic.keywords, ambiguous).map((term) => {
    const without = new Set(photoIdsWith(library, findKeyword(library, term.keyword) ?? 0, 'rejected'));
    return { ...term, withheldFrom: photoIds.filter((id) => without.has(id)) };
  });
  return { ambiguous, photoIds, terms };
}
