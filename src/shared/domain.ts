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
}

export const KEYWORD_KINDS = ['subjects', 'people', 'places', 'events', 'dates'] as const;
export type KeywordKind = (typeof KEYWORD_KINDS)[number];

export interface Keyword {
  id: number;
  path: string;
  name: string;
  kind: KeywordKind;
  /** The kind of what is under it. */
  branchKind: KeywordKind;
  photoCount: number;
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
  decidedBy: string;
  decidedAt: number;
}

export type PhotoWithKeywords = Photo & { keywords: string[] };

export interface PhotoDetail extends Photo {
  keywords: PhotoKeyword[];
  appearances: Appearance[];
}

/** A photo of the training set that speaks for a suggestion. */
export interface Example extends Photo {
  similarity: number;
  /** The approved topic that gave it the keyword, if one did. */
  topic: string | null;
  /** The page that it came from, or else its corpus. */
  source: string | null;
}

export interface Suggestion {
  keyword: string;
  confidence: number;
  /** Sure enough to be offered without being asked for. */
  sure: boolean;
  method: string;
  examples: Example[];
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
  skipped: Skipped[];
  cancelled: boolean;
}

export type TopicState = 'proposed' | 'approved' | 'rejected' | 'replaced';

export interface TopicKeyword {
  keyword: string;
  chi2: number;
  /** The share of the topic's photos whose texts have it. */
  share: number;
  ticked: boolean;
}

export interface Topic {
  id: number;
  /** Null until someone names a group that has no words. */
  name: string | null;
  state: TopicState;
  corpus: string;
  discoveryId: number;
  cluster: number;
  keywords: TopicKeyword[];
  photoCount: number;
}

export type TopicWithPhotos = Topic & { photos: Photo[] };

export const topicLabel = ({ id, name }: Pick<Topic, 'id' | 'name'>): string => name ?? `Unnamed group ${id}`;

/** The clustered complex graph of Wang §4.3, small enough to store and draw. */
export interface ComplexGraph {
  themes: { words: string[]; cluster: number; share: number }[];
  /** Themes × themes: Eq. 2. */
  themeLinks: number[][];
  /** Themes × photo clusters: the mean of Eq. 3 over a cluster's photos. */
  photoLinks: number[][];
  /** Theme clusters × theme clusters. */
  D: number[][];
  /** Theme clusters × photo clusters, as is P. */
  B: number[][];
  P: number[][];
}

export interface TopicDetail {
  topic: TopicWithPhotos;
  /** Null for a method that builds none. */
  graph: ComplexGraph | null;
  /** Every topic of its run, with a few photos each. */
  siblings: TopicWithPhotos[];
}

export interface Decision {
  id: number;
  kind: 'import' | 'discover' | 'approve' | 'reject' | 'rename' | 'tag' | 'vocabulary';
  summary: string;
  madeBy: string;
  madeAt: number;
  undoneAt: number | null;
}

export interface Decided {
  id: number;
  summary: string;
}

export interface ImportRequest {
  source: string;
  /** More sources that came with the same gesture. */
  alongside?: string[];
  keywordTable?: string;
  separator?: string;
}

export interface InterruptedImport extends ImportRequest {
  jobId: number;
}

export interface Overview {
  photoCount: number;
  proposalCount: number;
  hasTrainingSet: boolean;
  /** Its photos are compared by colour and texture, for want of the picture model. */
  lacksModel: boolean;
  corpora: Corpus[];
}
