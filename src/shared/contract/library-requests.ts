import { z } from 'zod';
import { type Decision, type Step, type Decided, SURE_FROM } from '../domain.ts';
import type { Evaluation } from '../evaluation.ts';
import type { JobView } from '../jobs.ts';
import { request, nothing, id } from './request.ts';

export const LIBRARY_REQUESTS = {
  evaluations: request<Evaluation[]>('jobs')(nothing),
  backUp: request()(nothing),
  downloadModel: request()(nothing),
  chooseWordModel: request()(z.enum(['on', 'off'])),
  /** Takes up the word model's work again, after it was cancelled or failed. */
  resumeWords: request()(nothing),
  setSureFrom: request<Decided>()(z.number().min(SURE_FROM.least).max(SURE_FROM.most)),
  history: request<(Decision & { step?: Step })[]>('history')(id),
  undo: request<Decision | null>()(id.optional()),
  /** Finishes undoing a write, and gives up the files where that fails. */
  undoTheRest: request<Decision | null>()(nothing),
  redo: request<Decision | null>()(id.optional()),
  jobs: request<JobView[]>()(nothing),
  retryJob: request()(id),
  cancelJob: request()(id),
  dismissJob: request()(id),
};
