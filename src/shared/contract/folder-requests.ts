import { z } from 'zod';
import type { Root, Decided, InterruptedImport } from '../domain.ts';
import { KEYWORD_FORMS, type ExportCounts, type WritePreview } from '../writing.ts';
import { id, keyOf, request, nothing, text } from './request.ts';

const writing = z.object({
  embed: z.boolean(),
  withTexts: z.boolean().optional(),
  photoIds: z.array(id).optional(),
});

export const exporting = z.object({
  /** A number stands for one of `importedTables`, which is given back. */
  format: z.union([z.enum(['csv', 'xlsx', 'jsonl']), z.int().min(0)]),
  form: keyOf(KEYWORD_FORMS),
  separator: text.min(1),
  onlyChanged: z.boolean(),
  withProvenance: z.boolean(),
  photoIds: z.array(id).optional(),
  filter: z.object({ folder: text }).optional(),
});

export const FOLDER_REQUESTS = {
  roots: request<Root[]>('photos', 'jobs')(nothing),
  rescanRoot: request()(id),
  removeFolder: request<Decided>()(text),
  protectRoot: request<Decided>()(z.object({ id, isProtected: z.boolean() })),
  interruptedImports: request<InterruptedImport[]>('history', 'jobs')(nothing),
  resumeImport: request()(id),
  dismissImport: request()(id),
  previewWrite: request<WritePreview>()(writing),
  write: request()(writing),
  importedTables: request<string[]>('history', 'jobs')(nothing),
  countExport: request<ExportCounts>()(exporting),
};
