import { plainPhoto } from '../../../shared/domain.ts';
import type { PhotoFilter } from '../../../shared/photo-filter.ts';
import type { Scope } from '../../../shared/queue.ts';
import type { Proposals } from '../../../shared/review.ts';
import { unattended } from '../../../shared/work.ts';
import { doubtfulKeywords } from '../../annotation/review/doubtful-keywords.ts';
import { keywordCandidates } from '../../annotation/review/keyword-candidates.ts';
import type { Judged } from '../../annotation/review/verdicts.ts';
import { collectedContentIds } from '../../library/collected.ts';
import { keywordPath } from '../../library/keywords.ts';
import type { Library } from '../../library/library.ts';
import { contentsGivenInBulk, keywordsOfPhoto } from '../../library/photo-keywords.ts';
import { photosWithContent } from '../../library/photos.ts';
import { contentIdsOf, listPhotoIds } from '../../library/search-photos.ts';
import { keywordIdOf } from '../keywords/vocabulary.ts';
import { prepareAnnotator, type Patience } from '../suggesting/prepare-annotator.ts';
import { hasWordModel } from '../words/word-model-state.ts';
import type { Workbench } from '../workbench.ts';

interface ReviewRequest extends Scope {
  /** How many of the likeliest photos to judge. */
  depth: number;
  waitsFor?: Patience;
}

const contentsOf = (library: Library, filter: PhotoFilter) =>
  new Set(contentIdsOf(library, listPhotoIds(library, filter)));

const contentsWithin = (library: Library, { corpusId, folder }: Scope) =>
  (corpusId ?? folder) === undefined ? undefined : contentsOf(library, { corpusId, folder });

function proposalsOf(library: Library, { found, mayBeMore }: Judged): Proposals {
  const proposals = found.flatMap(({ id, keywordId, confidence, sure }) => {
    const twins = photosWithContent(library, id);
    return twins.slice(0, 1).map((photo) => ({
      photo: plainPhoto(photo),
      photoIds: twins.map((twin) => twin.id),
      keyword: keywordPath(library, keywordId),
      confidence,
      sure,
    }));
  });
  return { proposals, mayBeMore };
}

/** Collected pictures are judged only with their corpus. */
export async function judgeCandidates(
  workbench: Workbench,
  keywordId: number,
  request: ReviewRequest,
): Promise<Judged> {
  const { library } = workbench;
  const { corpusId, depth, waitsFor = 'index' } = request;
  const within = contentsWithin(library, request);
  const leftOut = new Set([
    ...(within ? [] : collectedContentIds(library)),
    ...contentsGivenInBulk(library, keywordId),
  ]);
  return keywordCandidates(await prepareAnnotator(workbench, { waitsFor }), {
    keywordId,
    depth,
    isWanted: (id) => !leftOut.has(id) && (within?.has(id) ?? true),
    naming: (text) => contentsOf(library, { corpusId, text, isTextOnly: true }),
  });
}

/** The photos that may deserve a keyword, the surest first. */
export async function candidatesOf(
  workbench: Workbench,
  { keyword, ...request }: ReviewRequest & { keyword: string },
): Promise<Proposals> {
  const keywordId = keywordIdOf(workbench, keyword);
  if (hasWordModel()) {
    const { meanings, typed } = workbench;
    await meanings.phrases.complete(
      meanings.waitingOf(meanings.entries.filter(({ id }) => id === keywordId)),
      typed,
      unattended(),
    );
  }
  return proposalsOf(workbench.library, await judgeCandidates(workbench, keywordId, request));
}

/** Keywords that look wrong and that nobody has confirmed, the oddest first. */
export async function doubts(
  workbench: Workbench,
  { depth, waitsFor = 'index', ...scope }: ReviewRequest,
): Promise<Proposals> {
  const { library } = workbench;
  const within = contentsWithin(library, scope);
  const isLeftOut = (contentId: number, keywordId: number) =>
    within?.has(contentId) === false ||
    photosWithContent(library, contentId).some(({ id }) =>
      keywordsOfPhoto(library, id).some((row) => row.keywordId === keywordId && row.isConfirmed),
    );
  const annotator = await prepareAnnotator(workbench, { waitsFor });
  return proposalsOf(library, await doubtfulKeywords(annotator, { depth, isLeftOut }));
}
