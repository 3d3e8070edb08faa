import type { Photo } from './domain.ts';
import type { Heat } from './sources.ts';

export type TopicState = 'proposed' | 'deferred' | 'approved' | 'rejected' | 'replaced';

/** How a proposal stands to the training set: unlike anything, more of a keyword, or one sense of it. */
export type Relation = 'new' | 'more' | 'split';

export interface TopicKeyword {
  keyword: string;
  chi2: number;
  /** The share of the topic's photos whose texts have it. */
  share: number;
  ticked: boolean;
  /** The term of the vocabulary that stands for it. */
  mapsTo?: string | null;
  /** Whether it becomes a synonym of that term. */
  asSynonym?: boolean;
}

export interface Topic {
  id: number;
  discoveryId: number;
  parentId: number | null;
  /** Null until someone names a group that has no words. */
  name: string | null;
  /** The other names that were found for it, the best first. */
  names: string[];
  state: TopicState;
  relation: Relation;
  /** The keyword that it is more of, or a sense of. */
  target: string | null;
  /** The name of its run: a corpus, or the senses of a keyword. */
  corpus: string;
  /** Null for the senses of a keyword. */
  corpusId: number | null;
  keywords: TopicKeyword[];
  photoCount: number;
}

/** Its photos include its sub-topics', the most typical first. */
export type TopicTree = Topic & { photos: Photo[]; children: TopicTree[]; heat?: Heat };

export const topicLabel = ({ id, name }: Pick<Topic, 'id' | 'name'>): string => name ?? `Unnamed group ${id}`;

export const wordsOf = ({ keywords }: Pick<Topic, 'keywords'>): string[] =>
  keywords.map(({ keyword }) => keyword);

/** It has not entered the training set, and so may still be changed. */
export const isOpen = ({ state }: Pick<Topic, 'state'>): boolean =>
  state !== 'approved' && state !== 'replaced';

export const withDescendants = (topics: TopicTree[]): TopicTree[] =>
  topics.flatMap((topic) => [topic, ...withDescendants(topic.children)]);

export const TOPIC_STATES: Record<TopicState, string> = {
  proposed: 'Proposed',
  deferred: 'Deferred',
  approved: 'Approved',
  rejected: 'Rejected',
  replaced: 'Replaced',
};

/** Something that a person did to a topic. */
export interface TopicNote {
  text: string;
  madeBy: string;
  madeAt: number;
}

/** The clustered complex graph of Wang §4.3, small enough to store and draw. */
export interface ComplexGraph {
  themes: { words: string[]; cluster: number; share: number }[];
  /** Themes × themes: Eq. 2. */
  themeLinks: number[][];
  /** Themes × photo clusters: the mean of Eq. 3 over a cluster's photos. */
  photoLinks: number[][];
  /** Photo clusters × photo clusters: the mean similarity of their pictures. */
  lookLinks: number[][];
  /** Theme clusters × theme clusters. */
  D: number[][];
  /** Theme clusters × photo clusters, as is P. */
  B: number[][];
  P: number[][];
}

/** The latest discovery in one corpus, or among one keyword's photos. */
export interface Run {
  id: number;
  name: string;
  method: string;
  seed: number;
  settings: Record<string, number>;
}

/** A photo cluster of the graph, and the topic that now has most of it. */
export interface Cluster {
  label: string;
  size: number;
  cover: Photo | undefined;
  topicId: number | null;
}

export interface RunDetail extends Run {
  /** Null for a method that builds none. */
  graph: ComplexGraph | null;
  clusters: Cluster[];
  topics: TopicTree[];
  /** The photos that are in no topic. */
  leftOut: Photo[];
}

export interface Exploration extends RunDetail {
  /** By photo id: where it lies among the looks of its topic. */
  looks: Record<number, [number, number]>;
}

/** What tells two topics apart. */
export type Contrast = { topicId: number; name: string; keywords: TopicKeyword[]; photos: Photo[] }[];

/** A page that some of a topic's pictures were on. */
export interface Headline {
  title: string;
  /** Only a web address. */
  page?: string;
  site: string;
  at?: number;
}

export interface TopicArticles {
  /** The title that says most of what the topic's words say. */
  typical?: string;
  /** The newest first. */
  articles: Headline[];
}

export interface Passage {
  sentence: string;
  source: string;
  photo: Photo;
}

/** What one word of a topic becomes on approval. */
export interface PlannedKeyword {
  word: string;
  keyword: string;
  status: 'existing' | 'synonym' | 'new' | 'candidate';
}

export interface ApprovalPreview {
  /** The photos that it applies to. */
  photoCount: number;
  /** Those of its rejected sub-topics, which get nothing. */
  rejectedCount: number;
  /** Each with how many of them it will be on. Someone has taken it off the others. */
  terms: (PlannedKeyword & { photoCount: number })[];
  /** For a sense: how many of its photos give up the ambiguous keyword. */
  movedCount: number;
  /** And what else they lose, because it belongs to another sense. */
  lostKeywords: string[];
  /** Photos outside the topic for which its name would be a sure suggestion. */
  gaining: Photo[];
  /** Only the photos most like the topic were tried, and more may gain. */
  mayBeMore: boolean;
}
