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

/** The themes of a run, which no correction of its topics changes. */
export interface ThemeGraph {
  themes: { words: string[]; share: number }[];
  /** Themes × themes: Wang Eq. 2. */
  themeLinks: number[][];
}

/** The complex graph of Wang §4.3, as a clusterer leaves it. */
export interface ComplexGraph extends ThemeGraph {
  /** Themes × the photo clusters that were found: the mean of Eq. 3 over a cluster's photos. */
  photoLinks: number[][];
  /** Photos × themes: Eq. 3. */
  photoThemes: number[][];
}

/** Its photos are by id. The runs of version 0.1 have none. */
export type StoredGraph = Omit<ComplexGraph, 'photoThemes'> & { photoThemes?: Record<number, number[]> };

/** The latest discovery in one corpus, or among one keyword's photos. */
export interface Run {
  id: number;
  name: string;
  method: string;
  seed: number;
  settings: Record<string, number>;
}

export interface RunDetail extends Run {
  topics: TopicTree[];
  /** The photos that are in no topic. */
  leftOut: Photo[];
}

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
