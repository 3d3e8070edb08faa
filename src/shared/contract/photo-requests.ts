import { z } from 'zod';
import {
  CATALOGUE_FIELDS,
  type Overview,
  type PhotoWithKeywords,
  type PhotoDetail,
  type SharedRecord,
  type Suggestion,
  type Decided,
} from '../domain.ts';
import { PHOTO_STATES, PHOTO_ORDERS, type Found } from '../photo-filter.ts';
import type { PhotoFolder } from '../queue.ts';
import type { Proposals, SharedKeyword } from '../review.ts';
import { request, nothing, id, text, keyOf } from './request.ts';

const depth = z.int().min(1).max(20_000);

export const PHOTO_REQUESTS = {
  overview: request<Overview>(
    'photos',
    'taggings',
    'vocabulary',
    'topics',
    'sources',
    'jobs',
    'preferences',
  )(nothing),
  findPhotos: request<Found>(
    'photos',
    'taggings',
    'vocabulary',
  )(
    z
      .object({
        corpusId: id,
        among: z.array(id),
        keyword: text,
        withCollected: z.boolean(),
        text,
        phrase: text,
        folder: text,
        from: text,
        to: text,
        state: keyOf(PHOTO_STATES),
        order: keyOf(PHOTO_ORDERS),
        like: id.or(z.object({ name: text, vector: z.array(z.number()).max(4096) })),
        isStacked: z.boolean(),
      })
      .partial(),
  ),
  photoFolders: request<PhotoFolder[]>('photos')(nothing),
  photos: request<PhotoWithKeywords[]>('photos', 'taggings', 'vocabulary', 'jobs')(z.array(id).max(1000)),
  photo: request<PhotoDetail>('photos', 'taggings', 'vocabulary', 'topics', 'jobs')(id),
  sharedKeywords: request<SharedKeyword[]>('taggings', 'vocabulary')(z.array(id)),
  suggestions: request<Suggestion[]>('photos', 'taggings', 'vocabulary', 'vectors')(z.array(id).min(1)),
  tag: request<Decided>()(
    z.object({
      photoIds: z.array(id).min(1),
      add: z.array(text),
      remove: z.array(text),
      onlyWhereHeld: z.boolean().optional(),
    }),
  ),
  sharedRecord: request<SharedRecord>('photos')(z.array(id).min(1)),
  editRecords: request<Decided>()(
    z.object({
      photoIds: z.array(id).min(1),
      texts: z.partialRecord(z.enum(CATALOGUE_FIELDS), z.string().max(100_000)),
    }),
  ),
  forgetPhotos: request<Decided>()(z.array(id).min(1)),
  candidates: request<Proposals>()(
    z.object({ keyword: text, corpusId: id.optional(), folder: text.optional(), depth }),
  ),
  doubts: request<Proposals>()(z.object({ corpusId: id.optional(), folder: text.optional(), depth })),
  answerProposals: request<Decided>()(
    z
      .array(
        z.object({
          photoIds: z.array(id),
          keyword: text,
          confidence: z.number().min(0).max(1),
          isRight: z.boolean(),
          overrules: z.boolean().optional(),
        }),
      )
      .min(1),
  ),
};
