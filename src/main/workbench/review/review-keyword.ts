import { plainPhoto } from '../../../shared/domain.ts';
import type { KeywordDetail, KeywordMeasures, Proposal, Proposals } from '../../../shared/review.ts';
import { breather } from '../../../shared/work.ts';
import { queryAt } from '../../annotation/default/hold-out.ts';
import type { Profile } from '../../annotation/default/profile.ts';
import type { Known } from '../../annotation/default/search.ts';
import { doubtfulKeywords } from '../../annotation/review/doubtful-keywords.ts';
import { measureKeyword } from '../../annotation/review/keyword-measures.ts';
import { roughScores, verdicts, type Verdict } from '../../annotation/review/keyword-scores.ts';
import { keywordPath } from '../../library/keywords.ts';
import type { Library } from '../../library/library.ts';
import { keywordsOfPhoto, photoIdsWith } from '../../library/photo-keywords.ts';
import { collectedContentIds } from '../../library/collected.ts';
import { getPhotos, photosWithContent } from '../../library/photos.ts';
import { contentIdsOf, listPhotoIds } from '../../library/search-photos.ts';
import { termDetail } from '../../library/terms.ts';
import { largest } from '../../maths/largest.ts';
import { someOf } from '../../maths/random.ts';
import { keywordIdOf } from '../keywords/vocabulary.ts';
import { currentSight } from '../model/choose-sight.ts';
import type { Workbench } from '../workbench.ts';

/** Below this a keyword is not worth a glance. */
const LEAST_CONFIDENCE = 0.05;
const EXAMPLES_SHOWN = 24;

/** A command may `wait` for a stale profile to be fitted again. The window does not. */
async function withKnowledge<Result>(
  workbench: Workbench,
  work: (known: Known, profile: Profile) => Promise<Result>,
  wait = false,
): Promise<Result> {
  const sight = currentSight(workbench);
  const profile = await workbench.profile.get(sight, { wait });
  return workbench.knowledge.use(sight, (known) => work(known, profile));
}

function proposalsFor(
  library: Library,
  contentId: number,
  keyword: string,
  { confidence, sure }: Verdict,
): Proposal[] {
  const twins = photosWithContent(library, contentId);
  return twins.slice(0, 1).map((photo) => ({
    photo: plainPhoto(photo),
    photoIds: twins.map(({ id }) => id),
    keyword,
    confidence,
    sure,
  }));
}

/**
 * The photos that may deserve a keyword, the surest first. The annotator is asked about the `depth` that look most
 * like it, and about those whose texts or folders name it.
 */
export function candidatesOf(
  workbench: Workbench,
  { keyword, corpusId, depth }: { keyword: string; corpusId?: number; depth: number },
  wait = false,
): Promise<Proposals> {
  const { library } = workbench;
  return withKnowledge(
    workbench,
    async (known, profile) => {
      const { index, vocabulary } = known;
      const keywordId = keywordIdOf(workbench, keyword);
      if (index.groups.countOf(keywordId) === 0 || !vocabulary.maySuggest(keywordId))
        return { proposals: [], mayBeMore: false };
      // Without a corpus, these are the contents to leave out.
      const listed = new Set(
        corpusId === undefined
          ? collectedContentIds(library)
          : contentIdsOf(library, listPhotoIds(library, { corpusId })),
      );
      const isOpen = (row: number) =>
        index.isPresent(row) &&
        listed.has(index.idAt(row)) === (corpusId !== undefined) &&
        !index.accepted.includes(row, keywordId) &&
        !index.rejected.includes(row, keywordId);
      const scores = await roughScores(index, keywordId);
      const naming = new Set(
        contentIdsOf(
          library,
          listPhotoIds(library, { corpusId, text: vocabulary.wordingOf(keywordId), isTextOnly: true }),
        ),
      );
      const alike = largest(scores, depth, -Infinity, isOpen);
      const named = largest(
        scores,
        depth / 3,
        -Infinity,
        (row) => naming.has(index.idAt(row)) && isOpen(row),
      );
      const rows = [...new Set([...alike, ...named])];
      const said = await verdicts(
        known,
        profile,
        rows.map((row) => queryAt(known, row)),
        () => keywordId,
      );
      const isWorthy = (i: number) => (said[i]?.confidence ?? 0) >= LEAST_CONFIDENCE;
      const proposals = rows.flatMap((row, i) =>
        isWorthy(i) ? proposalsFor(library, index.idAt(row), keywordPath(library, keywordId), said[i]!) : [],
      );
      return {
        proposals: proposals.sort((a, b) => b.confidence - a.confidence),
        mayBeMore: alike.length === depth,
      };
    },
    wait,
  );
}

/** Keywords that look wrong and that nobody has confirmed, the oddest first. */
export function doubts(
  workbench: Workbench,
  { corpusId, depth }: { corpusId?: number; depth: number },
  wait = false,
): Promise<Proposals> {
  const { library } = workbench;
  const within =
    corpusId === undefined ? undefined : new Set(contentIdsOf(library, listPhotoIds(library, { corpusId })));
  const isLeftOut = (contentId: number, keywordId: number) =>
    within?.has(contentId) === false ||
    photosWithContent(library, contentId).some(({ id }) =>
      keywordsOfPhoto(library, id).some((row) => row.keywordId === keywordId && row.isConfirmed),
    );
  return withKnowledge(
    workbench,
    async (known, profile) => {
      const { doubts: found, mayBeMore } = await doubtfulKeywords(known, profile, {
        depth,
        isLeftOut,
        pause: breather(),
      });
      const proposals = found.flatMap(({ id, keywordId, confidence }) =>
        proposalsFor(library, id, keywordPath(library, keywordId), { confidence, sure: false }),
      );
      return { proposals, mayBeMore };
    },
    wait,
  );
}

export function keywordDetail(workbench: Workbench, path: string): KeywordDetail {
  const { library } = workbench;
  const id = keywordIdOf(workbench, path);
  const term = termDetail(library, id);
  return {
    ...term,
    otherParents: term.otherParentIds.map((parentId) => keywordPath(library, parentId)),
    examples: getPhotos(library, someOf(photoIdsWith(library, id), EXAMPLES_SHOWN)).map(plainPhoto),
  };
}

export const keywordMeasures = (
  workbench: Workbench,
  path: string,
  wait = false,
): Promise<KeywordMeasures | null> =>
  withKnowledge(
    workbench,
    (known, profile) => measureKeyword(known, profile, keywordIdOf(workbench, path)),
    wait,
  );
