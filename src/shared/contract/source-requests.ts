import { z } from 'zod';
import type { Decided } from '../domain.ts';
import { SERVICES, type Watch, type WebSettings, type HotQuery } from '../sources.ts';
import { keyOf, text, request, nothing, id } from './request.ts';

const webSource = z.object({
  kind: keyOf({ ...SERVICES, address: '' }),
  target: text.trim().min(1),
  corpus: text,
});

export const SOURCE_REQUESTS = {
  watches: request<Watch[]>('photos', 'sources', 'jobs')(nothing),
  collect: request()(webSource),
  addWatch: request<Decided>()(webSource.extend({ everyHours: z.int().min(1).max(720) })),
  changeWatch: request<Decided>()(z.object({ id, change: z.enum(['pause', 'resume', 'remove']) })),
  checkWatch: request()(id),
  webSettings: request<WebSettings & { usedMb: number }>('photos', 'sources')(nothing),
  changeWebSettings: request<Decided>()(
    z.object({ budgetMb: z.int().min(0), contact: text, language: text }),
  ),
  hotNow: request<{ queries: HotQuery[]; problems: string[] }>()(nothing),
  /** Answers with the id of its job. */
  teach: request<number>()(text),
  approveSense: request<Decided>()(z.object({ id, name: text })),
};
