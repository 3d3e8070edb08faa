import { z } from 'zod';
import type { Decided } from '../domain.ts';
import {
  CHECK_EVERY_HOURS,
  SERVICES,
  type CorpusRemoval,
  type Watch,
  type WebSettings,
  type HotQuery,
} from '../sources.ts';
import { keyOf, text, request, nothing, id } from './request.ts';

const webSource = z.object({
  kind: keyOf({ ...SERVICES, address: '' }),
  target: text.trim().min(1),
  corpus: text,
});

export const SOURCE_REQUESTS = {
  watches: request<Watch[]>('photos', 'sources', 'jobs')(nothing),
  /** Answers with the id of its job. */
  collect: request<number>()(webSource),
  addWatch: request<Decided>()(webSource.extend({ everyHours: z.int().min(1).max(CHECK_EVERY_HOURS.most) })),
  changeWatch: request<Decided>()(z.object({ id, change: z.enum(['pause', 'resume', 'remove']) })),
  checkWatch: request()(id),
  renameCorpus: request<Decided>()(z.object({ id, name: text })),
  corpusRemoval: request<CorpusRemoval>('photos', 'taggings', 'topics', 'sources')(id),
  removeCorpus: request<Decided>()(id),
  webSettings: request<WebSettings & { usedMb: number }>('photos', 'sources')(nothing),
  changeWebSettings: request<Decided>()(
    z.object({ budgetMb: z.int().min(0), contact: text, language: text }),
  ),
  hotNow: request<{ queries: HotQuery[]; problems: string[] }>()(nothing),
  /** Answers with the id of its job. */
  teach: request<number>()(text),
  approveSense: request<Decided>()(z.object({ id, name: text })),
};
