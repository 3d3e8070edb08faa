import type { Decided } from '../../shared/domain.ts';
import { tidyKeyword, tidyKeywords } from '../../shared/keyword-path.ts';
import { plural } from '../../shared/plural.ts';
import { UserError } from '../../shared/user-error.ts';
import { vectorOf } from '../library/contents.ts';
import { decide } from '../library/decisions.ts';
import { addKeyword } from '../library/keywords.ts';
import type { Library } from '../library/library.ts';
import { offerKeyword } from '../library/photo-keywords.ts';
import {
  addTopicMean,
  photosOfTopic,
  setTopicName,
  setTopicState,
  tickTopicKeywords,
} from '../library/topics.ts';
import { meanVector } from '../maths/rows.ts';
import { DINOV2 } from '../vision/model/dinov2.ts';
import { openTopic } from './review-topics.ts';
import type { Workbench } from './workbench.ts';

export interface Approval {
  id: number;
  name?: string;
  /** What its photos get besides the name. By default, the words that are true of most of them. */
  keywords?: string[];
}

function approve(library: Library, approval: Approval): string {
  const topic = openTopic(library, approval.id);
  const name = approval.name === undefined ? topic.name : tidyKeyword(approval.name);
  if (name === null)
    throw new UserError(`Topic ${topic.id} has no words to name it by. Give it a name first.`);
  const ticked =
    approval.keywords ?? topic.keywords.filter((word) => word.ticked).map((word) => word.keyword);

  setTopicName(library, topic.id, name);
  setTopicState(library, topic.id, 'approved');
  tickTopicKeywords(library, topic.id, ticked);

  const photos = photosOfTopic(library, topic.id);
  const others = tidyKeywords(ticked).filter((keyword) => keyword.toLowerCase() !== name.toLowerCase());
  for (const keyword of [name, ...others]) {
    const tagging = { keywordId: addKeyword(library, keyword), topicId: topic.id };
    for (const { id } of photos)
      offerKeyword(library, { ...tagging, photoId: id, state: 'accepted', origin: 'topic' });
  }

  const contentIds = new Set(photos.map(({ contentId }) => contentId));
  const vectors = [...contentIds].flatMap((id) => vectorOf(library, id, DINOV2) ?? []);
  addTopicMean(library, topic.id, DINOV2, meanVector(vectors));
  return `“${name}” (${plural(photos.length, 'photo')})`;
}

/** The update of Wang §4.4: each topic joins the training set as a new subset, and the rest is left as it is. */
export function approveTopics({ library }: Workbench, approvals: Approval[]): Decided {
  return decide(
    library,
    'approve',
    () => `Approved ${approvals.map((one) => approve(library, one)).join(', ')}`,
  );
}
