import { dirname, join } from 'node:path';
import {
  plainPhoto,
  type Overview,
  type PhotoDetail,
  type PhotoWithKeywords,
} from '../../../shared/domain.ts';
import type { SharedKeyword } from '../../../shared/review.ts';
import { UserError } from '../../../shared/user-error.ts';
import { unattended } from '../../../shared/work.ts';
import { isOffline } from '../../files/is-offline.ts';
import { describedAs } from '../../library/descriptions.ts';
import { writeFailureOf } from '../../library/file-writes.ts';
import { keywordPath, hasKeywords } from '../../library/keywords.ts';
import type { Library } from '../../library/library.ts';
import { isMissing } from '../../library/missing-photos.ts';
import { hasPhotos, listRoots } from '../../library/roots.ts';
import { wordModelState, wordModelBytes } from '../words/word-model-state.ts';
import { isUnwritten, wantedKeywords } from '../writing/wanted-keywords.ts';
import { appearancesOfPhoto, findCorpus, listCorpora } from '../../library/corpora.ts';
import { hasTrainingSet, keywordCountsAmong, keywordsOfPhoto } from '../../library/photo-keywords.ts';
import { countPhotos, getPhoto, getPhotos, type StoredPhoto } from '../../library/photos.ts';
import { decider } from '../../library/decisions.ts';
import { isVocabularyClosed, sureFrom } from '../../library/settings.ts';
import { countProposals } from '../../library/topics.ts';
import { currentSpace } from '../model/choose-space.ts';
import type { Workbench } from '../workbench.ts';

export function overview(workbench: Workbench): Overview {
  const { library } = workbench;
  return {
    photoCount: countPhotos(library),
    proposalCount: countProposals(library),
    hasTrainingSet: hasTrainingSet(library),
    lacksModel: !currentSpace(workbench).model,
    wordModel: wordModelState(),
    wordModelBytes: wordModelBytes(),
    hasKeywords: hasKeywords(library),
    sureFrom: sureFrom(library),
    isVocabularyClosed: isVocabularyClosed(library),
    reviewer: decider(library),
    corpora: listCorpora(library),
    offlineRoots: listRoots(library).filter(({ id, path }) => isOffline(path) && hasPhotos(library, id)),
  };
}

export function corpusIdOf({ library }: Workbench, name: string): number {
  const corpus = findCorpus(library, 'name', name);
  if (!corpus) throw new UserError(`There is no corpus “${name}”.`);
  return corpus.id;
}

function described(library: Library, photos: StoredPhoto[]): Omit<PhotoWithKeywords, 'keywords'>[] {
  const rootIds = new Set(photos.map(({ rootId }) => rootId));
  const offlineRoots = listRoots(library).flatMap(({ id, path }) =>
    rootIds.has(id) && isOffline(path) ? id : [],
  );
  return photos.map((photo) => ({
    ...plainPhoto(photo),
    ...Object.fromEntries(Object.entries(describedAs(library, photo.id)).filter(([, text]) => text !== null)),
    ...(photo.companion && { companion: join(dirname(photo.file), photo.companion) }),
    offline: offlineRoots.includes(photo.rootId) || isMissing(library, photo.id),
  }));
}

export function photosWithKeywords({ library }: Workbench, ids: number[]): PhotoWithKeywords[] {
  return library.read(() =>
    described(library, getPhotos(library, ids)).map((photo) => ({
      ...photo,
      keywords: keywordsOfPhoto(library, photo.id).flatMap(({ state, keyword }) =>
        state === 'accepted' ? keyword : [],
      ),
    })),
  );
}

export function photoDetail({ library }: Workbench, id: number): PhotoDetail {
  return library.read(() => {
    const photo = getPhoto(library, id);
    const isPending = !photo.credit && isUnwritten(library, id, wantedKeywords(library, id));
    return {
      ...described(library, [photo])[0]!,
      keywords: keywordsOfPhoto(library, id),
      appearances: appearancesOfPhoto(library, id),
      isUnwritten: isPending,
      writeFailure: isPending ? writeFailureOf(library, id) : undefined,
    };
  });
}

/** Each keyword that any of these photos has, with how many have it. */
export function sharedKeywords({ library }: Workbench, ids: number[]): SharedKeyword[] {
  return keywordCountsAmong(library, ids).map(({ id, ...rest }) => ({
    keyword: keywordPath(library, id),
    ...rest,
  }));
}

/** A large JPEG of a photo, in base64. */
export const previewOf = ({ library, vision }: Workbench, id: number): Promise<string> =>
  vision.preview(getPhoto(library, id).file, unattended());
