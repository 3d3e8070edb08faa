import { plainPhoto } from '../../../shared/domain.ts';
import type { KeywordDetail, KeywordQuality } from '../../../shared/review.ts';
import { measureKeyword } from '../../annotation/review/keyword-measures.ts';
import { keywordPath } from '../../library/keywords.ts';
import { photoIdsWith } from '../../library/photo-keywords.ts';
import { getPhotos } from '../../library/photos.ts';
import { termDetail } from '../../library/terms.ts';
import { someOf } from '../../maths/random.ts';
import { prepareAnnotator, type Patience } from '../suggesting/prepare-annotator.ts';
import type { Workbench } from '../workbench.ts';
import { keywordIdOf } from './vocabulary.ts';

const EXAMPLES_SHOWN = 24;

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

export async function keywordQuality(
  workbench: Workbench,
  path: string,
  waitsFor: Patience = 'index',
): Promise<KeywordQuality | null> {
  const keywordId = keywordIdOf(workbench, path);
  return measureKeyword(await prepareAnnotator(workbench, { waitsFor }), keywordId);
}
