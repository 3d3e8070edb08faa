/** A file, or a line of one, that was left out, and why. */
export interface Skipped {
  file: string;
  reason: string;
}

export const TEXT_FIELDS = ['title', 'heading', 'caption', 'alt', 'text', 'tags'] as const;
export const CREDIT_FIELDS = ['address', 'page', 'author', 'licence', 'query', 'date'] as const;

export type Texts = { [Field in (typeof TEXT_FIELDS)[number]]?: string };

/** Its texts, and the names of its file and of the folders that it is in. */
export type PhotoTexts = Texts & { fileName?: string; folders?: string };

/** What came with a photo in one corpus. */
export type Appearance = Texts & { [Field in (typeof CREDIT_FIELDS)[number]]?: string } & { rank?: number };

export interface Photo {
  id: number;
  file: string;
  /** Of its bytes. It also names the thumbnail. */
  hash: string;
  width: number;
  height: number;
  /** Of a collected picture alone: its author, licence and site. */
  credit?: string;
}

/** Without what only the engine needs. */
export const plainPhoto = ({ id, file, hash, width, height, credit }: Photo): Photo => ({
  id,
  file,
  hash,
  width,
  height,
  ...(credit && { credit }),
});

export const KEYWORD_KINDS = ['subjects', 'people', 'places', 'events', 'dates'] as const;
export type KeywordKind = (typeof KEYWORD_KINDS)[number];

export interface Keyword {
  id: number;
  parentId: number | null;
  path: string;
  name: string;
  kind: KeywordKind;
  /** The kind of what is under it. */
  branchKind: KeywordKind;
  /** It came from a topic or was typed while the vocabulary was closed, and awaits acceptance. */
  isProposed: boolean;
  /** It only groups others. */
  isHeading: boolean;
  neverSuggest: boolean;
  /** A term of the starter vocabulary that nothing uses yet. */
  isSpare: boolean;
  synonyms: string[];
  photoCount: number;
}

export interface Translation {
  language: string;
  role: 'name' | 'synonym' | 'note';
  text: string;
}

export interface TermDetail {
  uri: string | null;
  language: string | null;
  scopeNote: string | null;
  translations: Translation[];
  otherParentIds: number[];
}

export const CATALOGUE_FIELDS = ['identifier', 'title', 'caption', 'date'] as const;
export type Catalogued = { [Field in (typeof CATALOGUE_FIELDS)[number]]?: string };

/** Of several photos. A field in which they differ is null. */
export type SharedRecord = Record<keyof Catalogued, string | null>;

export const TABLE_FIELDS = ['file', ...CATALOGUE_FIELDS, 'keywords'] as const;
export type TableField = (typeof TABLE_FIELDS)[number];

export interface TableOptions {
  /** What stands between keywords in a cell. */
  separator?: string;
  /** The headings of each field's columns, where they are not the usual ones. An empty one leaves the field out. */
  columns?: Partial<Record<TableField, string | string[]>>;
  /** Of a workbook. */
  sheet?: string;
}

/** A folder of the user's that photos are found under. */
export interface Root {
  id: number;
  path: string;
  /** Nothing is ever written under it. */
  isProtected: boolean;
  isOffline: boolean;
  photoCount: number;
  missingCount: number;
}

export type KeywordState = 'accepted' | 'rejected';

export type KeywordOrigin =
  | { origin: 'file' | 'table' | 'person' }
  | { origin: 'topic'; topicId: number }
  | { origin: 'suggestion'; method: string; confidence: number };

export interface PhotoKeyword {
  keyword: string;
  state: KeywordState;
  origin: KeywordOrigin['origin'];
  topic: string | null;
  confidence: number | null;
  isConfirmed: 0 | 1;
  /** A suggestion that was accepted with many others, unseen. */
  isBulk: 0 | 1;
  isProposed: 0 | 1;
  decidedBy: string;
  decidedAt: number;
}

export type PhotoWithKeywords = Photo &
  Catalogued & {
    keywords: string[];
    offline: boolean;
    /** The other half of its RAW and JPEG pair. */ companion?: string;
  };

export interface PhotoDetail extends Omit<PhotoWithKeywords, 'keywords'> {
  /** Its files do not have its keywords yet. */
  isUnwritten: boolean;
  writeFailure?: string;
  keywords: PhotoKeyword[];
  appearances: Appearance[];
}

/** A photo of the training set that speaks for a suggestion. */
export interface SupportingPhoto extends Photo {
  similarity: number;
  /** The approved topic that gave it the keyword, if one did. */
  topic: string | null;
  /** The page that it came from, or else its corpus. */
  source: string | null;
}

export type Ground = 'name' | 'examples' | 'text';

/** The probability from which a suggestion is sure, unless the library says otherwise. */
export const SURE_FROM = { usual: 0.68, least: 0.05, most: 0.99 };

export interface Suggestion {
  keyword: string;
  confidence: number;
  /** Sure enough to be offered without being asked for. */
  sure: boolean;
  method: string;
  /** What it rests on: what the keyword's name means, its examples, or the photo's own texts. */
  restsOn: Ground[];
  examples: SupportingPhoto[];
  /** Words of the photo's texts or path that speak for it. */
  words: string[];
  /** Keywords of the photo that go with it. */
  related: string[];
}

export interface Corpus {
  id: number;
  name: string;
  source: string | null;
  photoCount: number;
  isCollected: 0 | 1;
  /** Its files' keywords have been read, which discovery alone does not do. */
  isImported: 0 | 1;
}

export interface ImportSummary {
  /** Null when no picture could be read. */
  corpus: Corpus | null;
  added: number;
  /** Changed or moved since the last import. */
  updated: number;
  unchanged: number;
  /** Keywords newly given to photos. */
  keywords: number;
  /** Keywords that another program took off. */
  removed: number;
  /** The same, by name. */
  losses: string[];
  /** Files that another program stripped, or put back to an earlier state. Their keywords are kept. */
  overwritten: number;
  /** Pictures that were taken out of the library, and so passed over. */
  forgotten: number;
  /** Photos whose file is not there now. */
  offline: number;
  skipped: Skipped[];
  /** What happened to single photos that a person should know of. */
  notices: Skipped[];
  cancelled: boolean;
}

export interface Decision {
  id: number;
  kind:
    | 'import'
    | 'collect'
    | 'discover'
    | 'approve'
    | 'reject'
    | 'edit'
    | 'tag'
    | 'vocabulary'
    | 'write'
    | 'folder';
  summary: string;
  madeBy: string;
  madeAt: number;
  undoneAt: number | null;
  /** Nobody decided on it: a rescan picked it up. Undo passes over it. */
  isUnasked: 0 | 1;
}

export type Step = 'undo' | 'redo';

export interface Decided {
  id: number;
  summary: string;
}

export interface ImportRequest extends TableOptions {
  source: string;
  /** More sources that came with the same gesture. */
  alongside?: string[];
  keywordTable?: string;
}

export interface InterruptedImport extends ImportRequest {
  jobId: number;
}

export type WordModelState = 'ready' | 'off' | 'unasked' | 'absent';

export interface Overview {
  photoCount: number;
  proposalCount: number;
  hasTrainingSet: boolean;
  /** Its photos are compared by colour and texture, for want of the picture model. */
  lacksModel: boolean;
  wordModel: WordModelState;
  wordModelBytes: number;
  hasKeywords: boolean;
  /** The probability from which a suggestion is sure. */
  sureFrom: number;
  isVocabularyClosed: boolean;
  /** The name that decisions are recorded under. */
  reviewer: string;
  corpora: Corpus[];
  offlineRoots: Pick<Root, 'id' | 'path'>[];
}
