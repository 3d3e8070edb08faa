import { leafOf } from '../../../shared/keyword-path.ts';
import { topicLabel, type ApprovalPreview } from '../../../shared/topics.ts';
import type { Picture } from '../../annotation/annotator.ts';
import { annotateWith } from '../../annotation/default/default-annotator.ts';
import { collectedContentIds } from '../../library/collected.ts';
import { Vocabulary } from '../../annotation/vocabulary.ts';
import { findKeyword, keywordPath, listKeywords } from '../../library/keywords.ts';
import { photoIdsWith } from '../../library/photo-keywords.ts';
import { getPhotos, photosWithContent } from '../../library/photos.ts';
import { getTopic } from '../../library/topics.ts';
import { meanVector } from '../../maths/rows.ts';
import { currentSight } from '../model/choose-sight.ts';
import { queryFor, subjectOfPhoto } from '../suggesting/subjects.ts';
import type { Workbench } from '../workbench.ts';
import { planApproval } from './plan-approval.ts';
import { misplacedKeywords } from './replace-ambiguous.ts';

// These bound the time of a preview in any library.
const MOST_TRIED = 40;
const MOST_EXAMPLES = 500;
const NEW_KEYWORD = -1;

/** What approving a topic would change. It asks the real annotator, with the topic's photos lent to it as examples. */
export async function previewApproval(workbench: Workbench, id: number): Promise<ApprovalPreview> {
  const { library, knowledge } = workbench;
  const topic = getTopic(library, id);
  const sight = currentSight(workbench);
  const { ambiguous, photoIds, terms } = planApproval(library, topic, topicLabel(topic));
  const own = getPhotos(library, photoIds);
  const holding = new Set(ambiguous === null ? [] : photoIdsWith(library, topic.targetId!));
  const keywordId = findKeyword(library, terms[0]!.keyword) ?? NEW_KEYWORD;

  const queryOf = (photo: (typeof own)[number]) =>
    queryFor(library, subjectOfPhoto(photo), { sight, needs: [] }) ?? [];
  const lent = own
    .slice(0, MOST_EXAMPLES)
    .flatMap(queryOf)
    .map((query): Picture => ({ ...query, accepted: [...new Set([...query.accepted, keywordId])] }));
  const mean = meanVector(lent.map(({ vector }) => vector));
  const ownContents = new Set(own.map(({ contentId }) => contentId));
  const profile = await workbench.profile.get(sight, { wait: false });
  const collected = new Set(collectedContentIds(library));
  const { tried, gaining } = await knowledge.use(sight, async (known) => {
    const { index } = known;
    const isOther = (row: number) =>
      index.isPresent(row) && !ownContents.has(index.idAt(row)) && !collected.has(index.idAt(row));
    const [nearest] =
      lent.length > 0
        ? await index.looks.nearest({ data: mean, width: mean.length }, MOST_TRIED, () => isOther)
        : [];
    const photos = nearest?.rows.flatMap((row) => photosWithContent(library, index.idAt(row))) ?? [];
    const vocabulary = new Vocabulary([
      ...listKeywords(library),
      { id: NEW_KEYWORD, name: leafOf(terms[0]!.keyword), kind: 'subjects' },
    ]);
    const annotate = annotateWith({ ...known, vocabulary }, profile);
    const sureOnes = async () =>
      (await annotate(photos.flatMap(queryOf), 0)).map((scores) =>
        scores.some((score) => score.keywordId === keywordId),
      );
    const before = index.groups.countOf(keywordId) > 0 ? await sureOnes() : [];
    const after = await index.withExamples(lent, sureOnes);
    return { tried: photos, gaining: photos.filter((_, i) => after[i] && !before[i]) };
  });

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
