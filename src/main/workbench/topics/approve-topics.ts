import type { Decided } from '../../../shared/domain.ts';
import { senseIn, tidyKeyword, tidyKeywords } from '../../../shared/keyword-path.ts';
import { plural } from '../../../shared/plural.ts';
import type { PlannedKeyword } from '../../../shared/topics.ts';
import { UserError } from '../../../shared/user-error.ts';
import { decide } from '../../library/decisions.ts';
import { addKeyword, addSynonym, setProposed, setSense } from '../../library/keywords.ts';
import type { Library } from '../../library/library.ts';
import { offerKeyword } from '../../library/photo-keywords.ts';
import { editTopicKeyword } from '../../library/topic-keywords.ts';
import { addNote, getTopic, updateTopic, setApproval } from '../../library/topics.ts';
import type { Workbench } from '../workbench.ts';
import { planApproval } from './plan-approval.ts';
import { replaceAmbiguous } from './replace-ambiguous.ts';
import { openTopic } from './review-topics.ts';
import { storeMeans } from './topic-means.ts';

export interface Approval {
  id: number;
  name?: string;
  /** What its photos get besides the name. By default, the ticked words. */
  keywords?: string[];
  reason?: string;
}

function addTerm(library: Library, { word, keyword, status }: PlannedKeyword): number {
  const id = addKeyword(library, keyword);
  if (status === 'candidate') setProposed(library, id, true);
  if (status === 'synonym') addSynonym(library, id, word);
  return id;
}

function approve(
  library: Library,
  { id, name: given, keywords, reason }: Approval,
  decisionId: number,
): string {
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
  setApproval(library, id, decisionId);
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
    (decisionId) => `Approved ${approvals.map((one) => approve(library, one, decisionId)).join(', ')}`,
  );
}
