import type { Decided } from '../../../shared/domain.ts';
import { senseIn, tidyKeyword, tidyKeywords } from '../../../shared/keyword-path.ts';
import { plural } from '../../../shared/plural.ts';
import type { Term } from '../../../shared/topics.ts';
import { UserError } from '../../../shared/user-error.ts';
import { DESCRIPTOR_KINDS, toBytes } from '../../descriptors/descriptors.ts';
import { DESCRIPTORS_OF_SIGHT } from '../../descriptors/sight.ts';
import { decide } from '../../library/decisions.ts';
import { addKeyword, addSynonym, setCandidate, setSense } from '../../library/keywords.ts';
import type { Library } from '../../library/library.ts';
import { offerKeyword } from '../../library/photo-keywords.ts';
import { getPhotos } from '../../library/photos.ts';
import { editTopicKeyword } from '../../library/topic-keywords.ts';
import { addTopicMean, topicsLackingMean } from '../../library/topic-means.ts';
import { addNote, getTopic, photoIdsOfTopic, updateTopic } from '../../library/topics.ts';
import { meanVector } from '../../maths/rows.ts';
import { storedDescriptors } from '../pictures.ts';
import type { Workbench } from '../workbench.ts';
import { planApproval } from './plan-approval.ts';
import { replaceAmbiguous } from './replace-ambiguous.ts';
import { openTopic } from './review-topics.ts';

export interface Approval {
  id: number;
  name?: string;
  /** What its photos get besides the name. By default, the ticked words. */
  keywords?: string[];
  reason?: string;
}

/** One mean for each kind of vector that its photos are compared by. */
function storeMeans(library: Library, topicId: number, photoIds = photoIdsOfTopic(library, topicId)): void {
  const contentIds = [...new Set(getPhotos(library, photoIds).map(({ contentId }) => contentId))];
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

function addTerm(library: Library, { word, keyword, status }: Term): number {
  const id = addKeyword(library, keyword);
  if (status === 'candidate') setCandidate(library, id, true);
  if (status === 'synonym') addSynonym(library, id, word);
  return id;
}

function approve(library: Library, { id, name: given, keywords, reason }: Approval): string {
  const topic = openTopic(library, id);
  const wanted = given === undefined ? topic.name : tidyKeyword(given);
  if (wanted === null) throw new UserError(`Topic ${id} has no words to name it by. Give it a name first.`);
  if (keywords) {
    const ticked = tidyKeywords(keywords);
    for (const word of new Set([...topic.keywords.map(({ keyword }) => keyword), ...ticked]))
      editTopicKeyword(library, id, word, { ticked: ticked.includes(word) });
  }

  const { ambiguous, terms, photoIds } = planApproval(library, getTopic(library, id), wanted);
  const name = terms[0]!.keyword;
  if (photoIds.length === 0)
    throw new UserError(`Every photo of “${name}” is in a rejected sub-topic. Reopen one first.`);
  const keywordIds = terms.map((term) => addTerm(library, term));
  updateTopic(library, id, { name, state: 'approved' });
  addNote(library, id, `Approved${name === topic.name ? '' : ` as “${name}”`}${reason ? `: ${reason}` : ''}`);

  if (ambiguous !== null && name !== ambiguous) {
    replaceAmbiguous(library, topic, photoIds);
    setSense(library, keywordIds[0]!, senseIn(name));
  }
  for (const keywordId of keywordIds) {
    for (const photoId of photoIds)
      offerKeyword(library, { photoId, keywordId, state: 'accepted', origin: 'topic', topicId: id });
  }
  storeMeans(library, id, photoIds);
  return `“${name}” (${plural(photoIds.length - terms[0]!.withheldFrom.length, 'photo')})`;
}

/** The update of Wang §4.4: each topic joins the training set as a new subset, and the rest is left as it is. */
export function approveTopics({ library }: Workbench, approvals: Approval[]): Decided {
  return decide(
    library,
    'approve',
    () => `Approved ${approvals.map((one) => approve(library, one)).join(', ')}`,
  );
}
