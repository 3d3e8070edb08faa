import { z } from 'zod';
import type { Decided } from '../domain.ts';
import type { AcceptancePreview, Queue, WaitingKeyword } from '../queue.ts';
import type { Proposal, Proposals } from '../review.ts';
import { id, request, text, ticket } from './request.ts';

const scope = z.object({ corpusId: id.optional(), folder: text.optional() });
/** A preview, less the keywords that were unticked in it. */
const chosen = z.object({ ticket, without: z.array(text) });

export const QUEUE_REQUESTS = {
  queue: request<Queue>('queue', 'photos', 'taggings', 'vocabulary')(scope),
  queuedFor: request<Proposals>()(scope.extend({ keyword: text })),
  /** For each of these photos, the surest first. */
  waitingOn: request<WaitingKeyword[][]>('queue', 'taggings', 'vocabulary')(z.array(id).max(1000)),
  renewQueue: request()(scope),
  previewAcceptance: request<AcceptancePreview>()(
    scope.extend({ photoIds: z.array(id).optional(), isFirst: z.boolean() }),
  ),
  sampleAcceptance: request<Proposal[]>()(chosen),
  accept: request<Decided>()(chosen.extend({ wrong: z.array(z.object({ photoId: id, keyword: text })) })),
};
