// Everything that passes between the window and the rest, declared once.
import { z } from 'zod';
import {
  KEYWORD_KINDS,
  TABLE_FIELDS,
  type Root,
  type TableField,
  type Decided,
  type Decision,
  type InterruptedImport,
  type Keyword,
  type Overview,
  type PhotoDetail,
  type PhotoWithKeywords,
  type Skipped,
  type Step,
  type Suggestion,
} from './domain.ts';
import type { Command } from './commands.ts';
import { THEMES, type Preferences } from './preferences.ts';
import { EXPERIMENTS, type Evaluation } from './evaluation.ts';
import { ANNOTATION_METHODS, DISCOVERY_METHODS } from './methods.ts';
import { PHOTO_ORDERS, PHOTO_STATES, type Found } from './photo-filter.ts';
import type { Completion, KeywordDetail, KeywordMeasures, Proposals } from './review.ts';
import { KEYWORD_FORMS, type WritePreview } from './writing.ts';
import { SERVICES, type HotQuery, type Watch, type WebSettings } from './sources.ts';
import type {
  ApprovalPreview,
  Contrast,
  Exploration,
  Passage,
  Run,
  RunDetail,
  TopicNote,
  TopicTree,
} from './topics.ts';
import type { Progress } from './work.ts';

const id = z.int().positive();
const text = z.string().max(2000);
const nothing = z.undefined();
const keyOf = <Key extends string>(table: Record<Key, unknown>) => z.enum(Object.keys(table) as Key[]);

/** Declares a request by its payload's schema and its answer's type. */
const request =
  <Value = void>() =>
  <Schema extends z.ZodType>(payload: Schema) =>
    payload as Schema & { answer: Value };

const depth = z.int().min(1).max(20_000);
const writing = z.object({ embed: z.boolean(), photoIds: z.array(id).optional() });

const webSource = z.object({
  kind: keyOf({ ...SERVICES, address: '' }),
  target: text.trim().min(1),
  corpus: text,
});

/** A catalogue table that waits for its columns to be confirmed. */
export interface PendingTable {
  name: string;
  headings: string[];
  example: string[];
  columns: Record<TableField, string>;
}

export interface JobView {
  id: number;
  title: string;
  isUnasked: boolean;
  state: 'running' | 'done' | 'failed';
  progress?: Progress;
  timeLeft?: string;
  outcome?: string;
  notes: string[];
  skipped: Skipped[];
  /** What happened to single photos that a person should know of. */
  notices: Skipped[];
}

/** Answered by the engine. None takes a path to open: files reach the engine by a dialog or a drop alone. */
export const ENGINE_REQUESTS = {
  overview: request<Overview>()(nothing),
  findPhotos: request<Found>()(
    z
      .object({
        corpusId: id,
        keyword: text,
        text,
        folder: text,
        from: text,
        to: text,
        state: keyOf(PHOTO_STATES),
        order: keyOf(PHOTO_ORDERS),
        like: id.or(z.literal('dropped')),
        isStacked: z.boolean(),
      })
      .partial(),
  ),
  photoFolders: request<string[]>()(nothing),
  sharedKeywords: request<{ keyword: string; count: number }[]>()(z.array(id)),
  completeKeyword: request<Completion[]>()(z.object({ typed: text, withHeadings: z.boolean().optional() })),
  forgetPhotos: request<Decided>()(z.array(id).min(1)),
  candidates: request<Proposals>()(z.object({ keyword: text, corpusId: id.optional(), depth })),
  doubts: request<Proposals>()(z.object({ corpusId: id.optional(), depth })),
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

  roots: request<Root[]>()(nothing),
  rescanRoot: request()(id),
  protectRoot: request<Decided>()(z.object({ id, isProtected: z.boolean() })),
  previewWrite: request<WritePreview>()(writing),
  write: request()(writing),
  pendingTable: request<PendingTable | null>()(nothing),
  importPendingTable: request()(
    z
      .object({ separator: text.min(1).optional(), columns: z.partialRecord(z.enum(TABLE_FIELDS), text) })
      .nullable(),
  ),

  photos: request<PhotoWithKeywords[]>()(z.array(id).max(1000)),
  photo: request<PhotoDetail>()(id),
  suggestions: request<Suggestion[]>()(z.array(id).min(1)),
  tag: request<Decided>()(
    z.object({
      photoIds: z.array(id).min(1),
      add: z.array(text),
      remove: z.array(text),
      onlyWhereHeld: z.boolean().optional(),
    }),
  ),
  discover: request()(
    z.object({ corpusId: id, method: keyOf(DISCOVERY_METHODS), detail: z.int().min(-3).max(3) }),
  ),
  findSenses: request()(text),
  runs: request<Run[]>()(nothing),
  run: request<RunDetail>()(id),
  topics: request<TopicTree[]>()(nothing),
  topicNotes: request<TopicNote[]>()(id),
  passages: request<Passage[]>()(z.object({ id, keyword: text })),
  previewApproval: request<ApprovalPreview>()(id),
  approveTopic: request<Decided>()(id),
  setTopicAside: request<Decided>()(
    z.object({
      id,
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
  explore: request<Exploration>()(id),
  contrast: request<Contrast>()(z.tuple([id, id])),
  watches: request<Watch[]>()(nothing),
  collect: request()(webSource),
  addWatch: request<Decided>()(webSource.extend({ everyHours: z.int().min(1).max(720) })),
  changeWatch: request<Decided>()(z.object({ id, change: z.enum(['pause', 'resume', 'remove']) })),
  checkWatch: request()(id),
  webSettings: request<WebSettings & { usedMb: number }>()(nothing),
  changeWebSettings: request<Decided>()(
    z.object({ budgetMb: z.int().min(0), contact: text, language: text }),
  ),
  hotNow: request<{ queries: HotQuery[]; problems: string[] }>()(nothing),
  teach: request()(text),
  approveSense: request<Decided>()(z.object({ id, name: text })),
  closeVocabulary: request<Decided>()(z.boolean()),
  acceptCandidate: request<Decided>()(text),
  vocabulary: request<Keyword[]>()(nothing),
  keywordDetail: request<KeywordDetail>()(text),
  keywordMeasures: request<KeywordMeasures | null>()(text),
  reshapeKeyword: request<Decided>()(
    z.object({
      path: text,
      change: z.enum(['rename', 'move', 'merge']),
      to: text,
      isNew: z.boolean().optional(),
    }),
  ),
  changeSynonyms: request<Decided>()(z.object({ path: text, add: z.array(text), remove: z.array(text) })),
  neverSuggest: request<Decided>()(z.object({ path: text, never: z.boolean() })),
  markBranch: request<Decided>()(z.object({ path: text, kind: z.enum(KEYWORD_KINDS) })),
  evaluate: request()(
    z.object({
      experiment: keyOf(EXPERIMENTS),
      method: keyOf(ANNOTATION_METHODS),
      testCorpus: text.optional(),
    }),
  ),
  evaluations: request<Evaluation[]>()(nothing),
  backUp: request()(nothing),
  downloadModel: request()(nothing),
  history: request<Decision[]>()(id),
  undo: request<Decision | null>()(id.optional()),
  redo: request<Decision | null>()(id.optional()),
  nextSteps: request<Partial<Record<Step, Decision>>>()(nothing),
  jobs: request<JobView[]>()(nothing),
  cancelJob: request()(id),
  dismissJob: request()(id),
  interruptedImports: request<InterruptedImport[]>()(nothing),
  resumeImport: request()(id),
  dismissImport: request()(id),
};

/** Answered by the main process. */
export const DESKTOP_REQUESTS = {
  library: request<{ folder: string; isSample: boolean; recent: string[]; preferences: Preferences }>()(
    nothing,
  ),
  /** One of the recent ones, or else by a dialog. */
  openLibrary: request()(z.int().min(0).optional()),
  setPreferences: request()(z.object({ theme: keyOf(THEMES), reviewer: text, watchesFolders: z.boolean() })),
  choose: request()(
    z.enum([
      'folder',
      'folderWithTable',
      'corpus',
      'model',
      'keywordSets',
      'savedFiles',
      'savedFolder',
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
      view: z.enum(['map', 'senses', 'graph', 'matrices']),
      pair: z.tuple([id, id]).optional(),
      width: z.number().min(100).max(8000).optional(),
      height: z.number().min(100).max(8000).optional(),
      zoom: z.object({ k: z.number().positive(), x: z.number(), y: z.number() }).optional(),
    }),
  ),
  relinkRoot: request()(id),
  choosePictureToMatch: request<boolean>()(nothing),
  exportCatalogue: request()(
    z.object({
      format: z.enum(['csv', 'jsonl']),
      form: keyOf(KEYWORD_FORMS),
      separator: text.min(1),
      onlyChanged: z.boolean(),
      withProvenance: z.boolean(),
      corpusId: id.optional(),
    }),
  ),
  exportVocabulary: request()(z.enum(['txt', 'ttl', 'rdf'])),
  openLink: request()(z.url({ protocol: /^https?$/, error: 'only a web address can be opened' }).max(8000)),
  showInFolder: request()(id),
  setFlickrKey: request()(text.trim()),
};

export const REQUESTS = { ...ENGINE_REQUESTS, ...DESKTOP_REQUESTS };

export type RequestName = keyof typeof REQUESTS;
export type Payload<Name extends RequestName> = z.infer<(typeof REQUESTS)[Name]>;
export type Answer<Name extends RequestName> = (typeof REQUESTS)[Name]['answer'];

export type Handlers<Names extends RequestName> = {
  [Name in Names]: (payload: Payload<Name>) => Answer<Name> | Promise<Answer<Name>>;
};

/** Errors cross process boundaries as values, which keeps their words intact. */
export type Reply<Value = unknown> = { value: Value } | { error: string };

export type Screen = 'photos' | 'topics' | 'explore' | 'sources' | 'keywords' | 'evaluate' | 'history';

export type Dialog = 'write' | 'export' | 'folders' | 'settings' | 'palette';

export type WindowEvent =
  | { type: 'libraryChanged' }
  | { type: 'libraryOpened' }
  | { type: 'undone' }
  | { type: 'jobs'; jobs: JobView[] }
  | { type: 'problem'; message: string }
  | { type: 'command'; command: Command };

/** What the preload gives the page, as `window.tagwright`. */
export interface Bridge {
  requests: { [Name in RequestName]: (payload: Payload<Name>) => Promise<Reply<Answer<Name>>> };
  importDropped: (files: File[]) => Promise<Reply>;
  matchDropped: (file: File) => Promise<Reply>;
  /** Returns a function that stops listening. */
  listen: (listener: (event: WindowEvent) => void) => () => void;
}
