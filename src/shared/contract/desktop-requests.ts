import { z } from 'zod';
import type { ChosenFile, TablePreview } from '../chosen-files.ts';
import { TABLE_FIELDS } from '../domain.ts';
import { EXPERIMENTS } from '../evaluation.ts';
import { COLOURINGS, MAPS, TABLE_NAMES, VIEW_NAMES } from '../exploration.ts';
import { ANNOTATION_METHODS } from '../methods.ts';
import type { PictureToMatch } from '../photo-filter.ts';
import { THEMES, type Preferences } from '../preferences.ts';
import { exporting } from './folder-requests.ts';
import { request, nothing, keyOf, text, id, ticket } from './request.ts';

const tableReading = z.object({
  ticket,
  sheet: text.optional(),
  separator: text.min(1).optional(),
  columns: z.partialRecord(z.enum(TABLE_FIELDS), z.array(text)).optional(),
});

/** Answered by the main process. */
export const DESKTOP_REQUESTS = {
  library: request<{ folder: string; isSample: boolean; recent: string[]; preferences: Preferences }>(
    'preferences',
  )(nothing),
  /** One of the recent ones, or else by a dialog. */
  openLibrary: request()(z.int().min(0).optional()),
  setPreferences: request()(z.object({ theme: keyOf(THEMES), reviewer: text, watchesFolders: z.boolean() })),
  choose: request()(
    z.enum([
      'folder',
      'folderWithTable',
      'corpus',
      'model',
      'savedFiles',
      'savedFolder',
      'watches',
      'vocabulary',
      'sensitiveTerms',
      'protectedFolder',
    ]),
  ),
  openSample: request()(nothing),
  leaveSample: request()(nothing),
  exportEvaluation: request()(z.object({ experiment: keyOf(EXPERIMENTS), format: z.enum(['csv', 'svg']) })),
  exportRun: request()(
    z.object({
      runId: id,
      format: z.enum(['html', 'csv', 'svg', 'png']),
      ...z
        .object({
          view: z.enum(VIEW_NAMES),
          table: z.enum(TABLE_NAMES),
          selected: z.array(id),
          foundBy: text,
          opened: z.array(id),
          pair: z.tuple([id, id]),
          map: keyOf(MAPS),
          colouring: keyOf(COLOURINGS),
          dotsOnly: z.boolean(),
          viewport: z.object({
            width: z.number().min(50).max(8000),
            height: z.number().min(50).max(8000),
            zoom: z.object({ k: z.number().positive(), x: z.number(), y: z.number() }).optional(),
          }),
        })
        .partial().shape,
    }),
  ),
  exportBriefing: request()(
    z.object({ format: z.enum(['html', 'md']), since: text.optional(), corpusId: id.optional() }),
  ),
  relinkRoot: request()(id),
  choosePictureToMatch: request<PictureToMatch | undefined>()(nothing),
  exportCatalogue: request()(exporting),
  exportVocabulary: request()(z.enum(['txt', 'ttl', 'rdf'])),
  exportWatches: request()(nothing),
  openLink: request()(z.url({ protocol: /^https?$/, error: 'only a web address can be opened' }).max(8000)),
  showLog: request()(nothing),
  showInFolder: request()(id),
  setFlickrKey: request()(text.trim()),
  evaluate: request()(
    z.object({
      experiment: keyOf(EXPERIMENTS),
      method: keyOf(ANNOTATION_METHODS),
      testCorpus: text.optional(),
      keywordSets: ticket.optional(),
    }),
  ),
  chooseKeywordSets: request<ChosenFile | undefined>()(nothing),
  previewTable: request<TablePreview>()(tableReading),
  importWithTable: request()(tableReading),
};
