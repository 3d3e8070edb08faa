import type { Decided } from '../../shared/domain.ts';
import { tidyKeyword, tidyKeywords } from '../../shared/keyword-path.ts';
import { plural } from '../../shared/plural.ts';
import { UserError } from '../../shared/user-error.ts';
import { DESCRIPTOR_KINDS, toBytes } from '../descriptors/descriptors.ts';
import { DESCRIPTORS_OF_SIGHT } from '../descriptors/sight.ts';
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
  topicsLackingMean,
} from '../library/topics.ts';
import { meanVector } from '../maths/rows.ts';
import { storedDescriptors } from './pictures.ts';
import { openTopic } from './review-topics.ts';
import type { Workbench } from './workbench.ts';

export interface Approval {
  id: number;
  name?: string;
  /** What its photos get besides the name. By default, the words that are true of most of them. */
  keywords?: string[];
}

/** One mean for each kind of vector that its photos are compared by. */
function storeMeans(library: Library, topicId: number): void {
  const contentIds = [...new Set(photosOfTopic(library, topicId).map(({ contentId }) => contentId))];
  for (const name of Object.values(DESCRIPTORS_OF_SIGHT).flat()) {
    const vectors = contentIds.flatMap(
      (id) => (storedDescriptors(library, id, [name])[name] as Float32Array | undefined) ?? [],
    );
    if (vectors.length > 0)
      addTopicMean(library, topicId, DESCRIPTOR_KINDS[name], toBytes(meanVector(vectors)));
  }
}

/** For topics approved before the model arrived. Each new mean belongs to its approval, and is undone with it. */
export function completeTopicMeans({ library }: Workbench): void {
  for (const { id, decisionId } of topicsLackingMean(library, DESCRIPTOR_KINDS.model)) {
    library.write(decisionId, () => storeMeans(library, id));
  }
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

  storeMeans(library, topic.id);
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
