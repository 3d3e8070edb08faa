import type { Decided } from '../../../shared/domain.ts';
import { plural } from '../../../shared/plural.ts';
import { UserError } from '../../../shared/user-error.ts';
import { decide } from '../../library/decisions.ts';
import { findKeyword } from '../../library/keywords.ts';
import type { Library } from '../../library/library.ts';
import { offerKeyword, deleteKeywordsOfTopic, restoreKeywords } from '../../library/photo-keywords.ts';
import { deleteTopicMeans } from '../../library/topic-means.ts';
import {
  approvedTopics,
  photoIdsOfTopic,
  getTopic,
  updateTopic,
  addNote,
  approvalOf,
} from '../../library/topics.ts';
import type { Workbench } from '../workbench.ts';
import { planApproval } from './plan-approval.ts';
import { quoted } from './review-topics.ts';
import { storeMeans } from './topic-means.ts';

/** A photo has a keyword from the first topic that gave it, though others that it is in may give it too. */
function giveAgain(library: Library, photoIds: Set<number>): void {
  for (const topic of approvedTopics(library)) {
    if (!photoIdsOfTopic(library, topic.id).some((id) => photoIds.has(id))) continue;
    const plan = planApproval(library, topic, topic.name!);
    for (const keywordId of plan.terms.flatMap(({ keyword }) => findKeyword(library, keyword) ?? [])) {
      for (const photoId of plan.photoIds.filter((id) => photoIds.has(id)))
        offerKeyword(library, { photoId, keywordId, state: 'accepted', origin: 'topic', topicId: topic.id });
    }
  }
}

function withdraw(library: Library, id: number, because: string): string {
  const topic = getTopic(library, id);
  if (topic.state !== 'approved') throw new UserError(`Topic ${id}, ${quoted(topic)}, is not approved.`);
  const photoIds = photoIdsOfTopic(library, id);
  const count = deleteKeywordsOfTopic(library, id);
  updateTopic(library, id, { state: 'proposed' });
  deleteTopicMeans(library, id);
  addNote(library, id, `Withdrawn${because}`);
  // A sense gives back the keyword that it replaced, and with it any topic that gave that keyword.
  for (const earlierId of new Set(restoreKeywords(library, approvalOf(library, id) ?? 0, photoIds))) {
    updateTopic(library, earlierId, { state: 'approved' });
    storeMeans(library, earlierId);
  }
  giveAgain(library, new Set(photoIds));
  return `${quoted(topic)} (${plural(count, 'photo')})`;
}

/** Takes approved topics out of the training set, however long ago they entered it. What people decided for single photos stays. */
export function withdrawTopics({ library }: Workbench, ids: number[], reason?: string): Decided {
  const because = reason?.trim() ? `: ${reason.trim()}` : '';
  return decide(
    library,
    'edit',
    () => `Withdrew ${[...new Set(ids)].map((id) => withdraw(library, id, because)).join(', ')}${because}`,
  );
}
