import type { Handlers } from '../../../shared/contract/contract.ts';
import type { PHOTO_REQUESTS } from '../../../shared/contract/photo-requests.ts';
import { unattended } from '../../../shared/work.ts';
import { forgetPhotos } from '../../workbench/folders/forget-photos.ts';
import { remakeThumbnail } from '../../workbench/folders/remake-thumbnail.ts';
import { photoFolders } from '../../workbench/folders/roots.ts';
import { tagPhotos } from '../../workbench/keywords/tag-photos.ts';
import {
  overview,
  photoDetail,
  photosWithKeywords,
  previewOf,
  sharedKeywords,
} from '../../workbench/review/browse-photos.ts';
import { editRecords, sharedRecord } from '../../workbench/review/edit-records.ts';
import { findPhotos, pictureToMatch } from '../../workbench/review/find-photos.ts';
import { answerProposals } from '../../workbench/review/answer-proposals.ts';
import { candidatesOf, doubts } from '../../workbench/review/find-proposals.ts';
import { suggestForPhotos } from '../../workbench/suggesting/suggest-keywords.ts';
import type { BackgroundWork } from '../../workbench/words/background-work.ts';
import type { Workbench } from '../../workbench/workbench.ts';

const SUGGESTIONS_SHOWN = 12;

export function photoHandlers(workbench: Workbench, background: BackgroundWork) {
  const forWindow = {
    overview: () => overview(workbench),
    findPhotos: (filter) => findPhotos(workbench, filter),
    photoFolders: () => photoFolders(workbench),
    photos(ids) {
      background.lookAt(ids, 'shown');
      return photosWithKeywords(workbench, ids);
    },
    photo: (id) => photoDetail(workbench, id),
    sharedKeywords: (ids) => sharedKeywords(workbench, ids),
    suggestions(ids) {
      background.lookAt(ids, 'selected');
      return suggestForPhotos(workbench, ids, SUGGESTIONS_SHOWN);
    },
    tag: (request) => tagPhotos(workbench, request),
    sharedRecord: (ids) => sharedRecord(workbench, ids),
    editRecords: ({ photoIds, texts }) => editRecords(workbench, photoIds, texts),
    forgetPhotos: (ids) => forgetPhotos(workbench, ids),
    candidates: (request) => candidatesOf(workbench, request),
    doubts: (request) => doubts(workbench, request),
    answerProposals: (answers) => answerProposals(workbench, answers),
  } satisfies Handlers<typeof PHOTO_REQUESTS>;
  const forMain = {
    remakeThumbnail: (hash: string) => remakeThumbnail(workbench, hash),
    preview: (id: number) => previewOf(workbench, id),
    pictureToMatch: (file: string) => pictureToMatch(workbench, file, unattended()),
  };
  return { forWindow, forMain };
}
