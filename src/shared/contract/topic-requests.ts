import { z } from 'zod';
import type { Decided } from '../domain.ts';
import {
  LIKENESSES,
  type Contrast,
  type Exploration,
  type Facets,
  type Nothing,
  type PhotosFound,
  type Spot,
  type TellingWords,
  type TopicGraph,
} from '../exploration.ts';
import { DISCOVERY_METHODS } from '../methods.ts';
import type {
  Run,
  RunDetail,
  TopicTree,
  TopicNote,
  Passage,
  ApprovalPreview,
  TopicArticles,
} from '../topics.ts';
import { request, id, keyOf, text, nothing } from './request.ts';

const selection = z.object({ runId: id, photoIds: z.array(id).min(1) });

export const TOPIC_REQUESTS = {
  discover: request()(
    z.object({ corpusId: id, method: keyOf(DISCOVERY_METHODS), detail: z.int().min(-3).max(3) }),
  ),
  findSenses: request()(text),
  runs: request<Run[]>('photos', 'vocabulary', 'topics')(nothing),
  run: request<RunDetail>('photos', 'vocabulary', 'topics')(id),
  topics: request<TopicTree[]>('photos', 'vocabulary', 'topics')(nothing),
  topicNotes: request<TopicNote[]>('topics')(id),
  passages: request<Passage[]>('photos', 'topics')(z.object({ id, keyword: text })),
  previewApproval: request<ApprovalPreview>('photos', 'taggings', 'vocabulary', 'topics', 'vectors')(id),
  topicArticles: request<TopicArticles>('photos', 'topics')(id),
  approveTopics: request<Decided>()(z.array(id).min(1)),
  withdrawTopics: request<Decided>()(z.array(id).min(1)),
  setTopicsAside: request<Decided>()(
    z.object({
      ids: z.array(id).min(1),
      state: z.enum(['rejected', 'deferred', 'proposed']),
      reason: text.optional(),
      reviewer: text.optional(),
    }),
  ),
  renameTopic: request<Decided>()(z.object({ id, name: text })),
  treatAsNew: request<Decided>()(id),
  editTopicKeyword: request<Decided>()(
    z.object({
      id,
      word: text,
      ...z
        .object({ ticked: z.boolean(), dropped: z.boolean(), mapsTo: text, asSynonym: z.boolean() })
        .partial().shape,
    }),
  ),
  movePhotos: request<Decided>()(
    z.object({ runId: id, topicId: id.nullable(), photoIds: z.array(id).min(1) }),
  ),
  mergeTopics: request<Decided>()(z.array(id).min(2)),
  splitTopic: request<Decided>()(z.object({ id, photoIds: z.array(id) })),
  gatherTopic: request<Decided>()(selection.extend({ name: text, senseOf: text.optional() })),
  explore: request<Exploration>('photos', 'vocabulary', 'topics')(id),
  topicGraph: request<TopicGraph | Nothing>('photos', 'topics')(z.object({ runId: id, opened: z.array(id) })),
  contrast: request<Contrast>(
    'photos',
    'taggings',
    'topics',
  )(z.object({ runId: id, pair: z.tuple([id, id]) })),
  likenessSpots: request<Spot[] | Nothing>(
    'photos',
    'topics',
  )(z.object({ runId: id, by: keyOf(LIKENESSES) })),
  photoFacets: request<Record<number, Facets>>('photos', 'taggings', 'vocabulary', 'topics')(id),
  selectionWords: request<TellingWords>('photos', 'taggings')(selection),
  selectionNames: request<string[]>()(selection),
  findInRun: request<PhotosFound>()(
    z.object({ runId: id, text: text.trim().min(1), withPictures: z.boolean() }),
  ),
};
