import { z } from 'zod';
import type { Root, Decided, InterruptedImport } from '../domain.ts';
import type { WritePreview } from '../writing.ts';
import { id, request, nothing } from './request.ts';

const writing = z.object({ embed: z.boolean(), photoIds: z.array(id).optional() });

export const FOLDER_REQUESTS = {
  roots: request<Root[]>('photos', 'jobs')(nothing),
  rescanRoot: request()(id),
  protectRoot: request<Decided>()(z.object({ id, isProtected: z.boolean() })),
  interruptedImports: request<InterruptedImport[]>('history', 'jobs')(nothing),
  resumeImport: request()(id),
  dismissImport: request()(id),
  previewWrite: request<WritePreview>()(writing),
  write: request()(writing),
};
