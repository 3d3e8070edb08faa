import { leafOf } from '../../../shared/keyword-path.ts';
import { topicLabel, type ApprovalPreview } from '../../../shared/topics.ts';
import { unattended } from '../../../shared/work.ts';
import type { Annotate } from '../../annotation/annotator.ts';
import { ANNOTATORS } from '../../annotation/annotators.ts';
import { supposing } from '../../annotation/knowledge.ts';
import { Names } from '../../annotation/names/names.ts';
import type { Picture } from '../../annotation/picture.ts';
import { collectedContentIds } from '../../library/collected.ts';
import { Vocabulary } from '../../annotation/vocabulary.ts';
import { findKeyword, keywordPath } from '../../library/keywords.ts';
import { photoIdsWith } from '../../library/photo-keywords.ts';
import { getPhotos, photosWithContent } from '../../library/photos.ts';
import { getTopic } from '../../library/topics.ts';
import { meanVector } from '../../maths/rows.ts';
import { queryFor, inputOfPhoto } from '../suggesting/input-pictures.ts';
import { prepareAnnotator } from '../suggesting/prepare-annotator.ts';
import type { Entry } from '../words/meanings.ts';
import type { Workbench } from '../workbench.ts';
import { planApproval } from './plan-approval.ts';
import { misplacedKeywords } from './replace-ambiguous.ts';

// These bound the time of a preview in any library.
const MOST_TRIED = 40;
const MOST_EXAMPLES = 500;
const NEW_KEYWORD = -1;

/** What approving a topic would change. It asks the real annotator, with the topic's photos lent to it as examples. */
export async function previewApproval(workbench: Workbench, id: number): Promise<ApprovalPreview> {
  const { library } = workbench;
  const topic = getTopic(library, id);
  const { needs, knowledge, annotate } = await prepareAnnotator(workbench, { waitsFor: 'index' });
  const { ambiguous, photoIds, terms } = planApproval(library, topic, topicLabel(topic));
  const own = getPhotos(library, photoIds);
  const holding = new Set(ambiguous === null ? [] : photoIdsWith(library, topic.targetId!));
  const keywordId = findKeyword(library, terms[0]!.keyword) ?? NEW_KEYWORD;

  const queryOf = (photo: (typeof own)[number]) => queryFor(library, inputOfPhoto(photo), needs) ?? [];
  const lent = own
    .slice(0, MOST_EXAMPLES)
    .flatMap(queryOf)
    .map((query): Picture => ({ ...query, accepted: [...new Set([...query.accepted, keywordId])] }));
  const mean = meanVector(lent.map(({ vector }) => vector));
  const ownContents = new Set(own.map(({ contentId }) => contentId));
  const collected = new Set(collectedContentIds(library));
  const tried = await knowledge.withIndex(async ({ index }) => {
    if (lent.length === 0) return [];
    const isOther = (row: number) =>
      index.isPresent(row) && !ownContents.has(index.idAt(row)) && !collected.has(index.idAt(row));
    const [nearest] = await index.looks.nearest(
      { data: mean, width: mean.length },
      MOST_TRIED,
      () => isOther,
    );
    return nearest!.rows.flatMap((row) => photosWithContent(library, index.idAt(row)));
  });
  const sureOnes = async (ask: Annotate) =>
    (await ask(tried.flatMap(queryOf), 0)).map((scores) =>
      scores.some((score) => score.keywordId === keywordId),
    );
  const { meanings } = workbench;
  const path = terms[0]!.keyword;
  const added: Entry[] =
    keywordId === NEW_KEYWORD ? [{ id: NEW_KEYWORD, path, name: leafOf(path), kind: 'subjects' }] : [];
  const entries = [...meanings.entries, ...added];
  if (needs.words) await meanings.phrases.complete(meanings.waitingOf(added), workbench.typed, unattended());
  const words = {
    vocabulary: new Vocabulary(entries),
    names: needs.words
      ? new Names(meanings.inputFor(entries.filter((entry) => entry.id === keywordId)))
      : undefined,
  };
  const before = keywordId === NEW_KEYWORD ? [] : await sureOnes(annotate);
  const after = await sureOnes(await ANNOTATORS.default.prepare(supposing(knowledge, lent, words), {}));
  const gaining = tried.filter((_, i) => after[i] && !before[i]);

  const movedCount = own.filter((photo) => holding.has(photo.id)).length;
  return {
    photoCount: photoIds.length,
    rejectedCount: topic.photoCount - photoIds.length,
    terms: terms
      .slice(topic.name === null ? 1 : 0)
      .map(({ withheldFrom, ...term }) => ({ ...term, photoCount: photoIds.length - withheldFrom.length })),
    movedCount,
    lostKeywords:
      ambiguous === null
        ? []
        : misplacedKeywords(library, topic).map((lost) => keywordPath(library, lost.keywordId)),
    gaining,
    mayBeMore: tried.length >= MOST_TRIED && gaining.length > MOST_TRIED / 2,
  };
}
