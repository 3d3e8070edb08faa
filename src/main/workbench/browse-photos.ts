import { plainPhoto, type Overview, type PhotoDetail, type PhotoWithKeywords } from '../../shared/domain.ts';
import { UserError } from '../../shared/user-error.ts';
import { unattended } from '../../shared/work.ts';
import { hashFile } from '../files/hash-file.ts';
import { findContent } from '../library/contents.ts';
import { appearancesOfPhoto, findCorpus, listCorpora } from '../library/corpora.ts';
import { hasTrainingSet, keywordsOfPhoto } from '../library/photo-keywords.ts';
import {
  countPhotos,
  getPhoto,
  getPhotos,
  listPhotoIds,
  photosWithContent,
  type PhotoFilter,
} from '../library/photos.ts';
import { decider } from '../library/decisions.ts';
import { isVocabularyClosed } from '../library/settings.ts';
import { countProposals } from '../library/topics.ts';
import { currentSight } from './choose-sight.ts';
import type { Workbench } from './workbench.ts';

export function overview(workbench: Workbench): Overview {
  const { library } = workbench;
  return {
    photoCount: countPhotos(library),
    proposalCount: countProposals(library),
    hasTrainingSet: hasTrainingSet(library),
    lacksModel: currentSight(workbench) === 'classic',
    isVocabularyClosed: isVocabularyClosed(library),
    reviewer: decider(library),
    corpora: listCorpora(library),
  };
}

export function corpusIdOf({ library }: Workbench, name: string): number {
  const corpus = findCorpus(library, 'name', name);
  if (!corpus) throw new UserError(`There is no corpus “${name}”.`);
  return corpus.id;
}

export const photoIds = ({ library }: Workbench, filter?: PhotoFilter): number[] =>
  listPhotoIds(library, filter);

export function photosWithKeywords({ library }: Workbench, ids: number[]): PhotoWithKeywords[] {
  return library.read(() =>
    getPhotos(library, ids).map((photo) => {
      const accepted = keywordsOfPhoto(library, photo.id).filter(({ state }) => state === 'accepted');
      return { ...plainPhoto(photo), keywords: accepted.map(({ keyword }) => keyword) };
    }),
  );
}

export function photoDetail({ library }: Workbench, id: number): PhotoDetail {
  return library.read(() => ({
    ...getPhoto(library, id),
    keywords: keywordsOfPhoto(library, id),
    appearances: appearancesOfPhoto(library, id),
  }));
}

/** Thumbnails are a cache. One that is gone is made again from any file that still has those bytes. */
export async function remakeThumbnail(workbench: Workbench, hash: string): Promise<void> {
  const contentId = findContent(workbench.library, hash);
  if (contentId === undefined) return;
  for (const { file, size } of photosWithContent(workbench.library, contentId)) {
    if ((await hashFile(file, size).catch(() => undefined)) !== hash) continue;
    await workbench.vision.describe(
      { file, names: [], thumbnailFile: workbench.thumbnailFile(hash) },
      unattended(),
    );
    return;
  }
}
