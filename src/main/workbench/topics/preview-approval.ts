import { keywordLevels } from '../../../shared/keyword-path.ts';
import { topicLabel, type ApprovalPreview } from '../../../shared/topics.ts';
import type { Picture } from '../../annotation/annotator.ts';
import { ANNOTATORS } from '../../annotation/annotators.ts';
import { Vocabulary } from '../../annotation/vocabulary.ts';
import { findKeyword, keywordPath, listKeywords } from '../../library/keywords.ts';
import { photoIdsWith } from '../../library/photo-keywords.ts';
import { getPhotos, listPhotoIds } from '../../library/photos.ts';
import { getTopic, photosOfTopic } from '../../library/topics.ts';
import { largest } from '../../maths/largest.ts';
import { dot, meanVector } from '../../maths/rows.ts';
import { currentSight } from '../choose-sight.ts';
import { storedVector } from '../pictures.ts';
import { queryFor, subjectOfPhoto } from '../subjects.ts';
import type { Workbench } from '../workbench.ts';
import { misplacedKeywords } from './replace-ambiguous.ts';
import { termsOfTopic } from './resolve-terms.ts';

// These bound the time of a preview in any library.
const NEWEST_SEARCHED = 20_000;
const MOST_TRIED = 40;
const MOST_EXAMPLES = 500;
const NEW_KEYWORD = -1;

/** What approving a topic would change. It asks the real annotator, with the topic's photos lent to it as examples. */
export async function previewApproval(workbench: Workbench, id: number): Promise<ApprovalPreview> {
  const { library, knowledge } = workbench;
  const [topic, own, sight] = [getTopic(library, id), photosOfTopic(library, id), currentSight(workbench)];
  const ambiguous = topic.relation === 'split' ? topic.target : null;
  const terms = termsOfTopic(library, topicLabel(topic), topic.keywords, ambiguous);
  const holding = new Set(ambiguous === null ? [] : photoIdsWith(library, topic.targetId!));
  const keywordId = findKeyword(library, terms[0]!.keyword) ?? NEW_KEYWORD;

  const queryOf = (photo: (typeof own)[number]) =>
    queryFor(library, subjectOfPhoto(photo), { sight, needs: [] }) ?? [];
  const lent = own
    .slice(0, MOST_EXAMPLES)
    .flatMap(queryOf)
    .map((query): Picture => ({ ...query, accepted: [...new Set([...query.accepted, keywordId])] }));
  const [mean, ownContents] = [
    meanVector(lent.map(({ vector }) => vector)),
    new Set(own.map(({ contentId }) => contentId)),
  ];
  const others = getPhotos(library, listPhotoIds(library).slice(-NEWEST_SEARCHED)).filter(
    ({ contentId }) => !ownContents.has(contentId),
  );
  const likeness = others.map(({ contentId }) =>
    dot(mean, storedVector(library, contentId, sight) ?? mean.map(() => NaN)),
  );
  const tried = largest(likeness, MOST_TRIED).map((i) => others[i]!);

  const profile = await workbench.profile.get(sight, { wait: false });
  const gaining = await knowledge.use(sight, async ({ set }) => {
    const vocabulary = new Vocabulary([
      ...listKeywords(library),
      { id: NEW_KEYWORD, name: keywordLevels(terms[0]!.keyword).at(-1)!, kind: 'subjects' },
    ]);
    const annotate = await ANNOTATORS.default.prepare({ set, vocabulary, profile }, {});
    const sureOnes = async () =>
      (await annotate(tried.flatMap(queryOf), 0)).map((scores) =>
        scores.some((score) => score.keywordId === keywordId),
      );
    const before = set.idsWith(keywordId).size > 0 ? await sureOnes() : [];
    const after = await set.withExamples(lent, sureOnes);
    return tried.filter((_, i) => after[i] && !before[i]);
  });
  const movedCount = own.filter((photo) => holding.has(photo.id)).length;
  return {
    terms: topic.name === null ? terms.slice(1) : terms,
    movedCount,
    lostKeywords:
      ambiguous === null
        ? []
        : misplacedKeywords(library, topic).map((lost) => keywordPath(library, lost.keywordId)),
    gaining,
    mayBeMore: others.length > MOST_TRIED && gaining.length > MOST_TRIED / 2,
  };
}
