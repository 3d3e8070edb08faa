import type { Skipped } from './domain.ts';
import { plural } from './plural.ts';

export const SERVICES = {
  commons: 'Wikimedia Commons',
  wikipedia: 'Wikipedia',
  openverse: 'Openverse',
  gdelt: 'GDELT news',
  flickr: 'Flickr',
};

export type Service = keyof typeof SERVICES;
export type SourceKind = Service | 'address' | 'file';

/** Where pictures are collected from: a query to a service, an address, or saved files. */
export interface WebSource {
  kind: SourceKind;
  target: string;
}

export const sourceLabel = ({ kind, target }: WebSource): string =>
  kind === 'address' || kind === 'file' ? target : `“${target}” in ${SERVICES[kind]}`;

/** What lets a server answer "not modified". */
export interface Validators {
  etag?: string;
  lastModified?: string;
}

/** How the last check of a watch went. */
export interface Check {
  at: number;
  added: number;
  /** Why the source as a whole could not be read. */
  problem: string | null;
  skipped: Skipped[];
  /** The server asked not to be called before this. */
  notBefore: number;
  /** What this check and earlier ones gave up, until someone retries. */
  givenUp?: Skipped[];
  /** When a check last counted against its failed items' tries. */
  triedAt?: number;
}

export const CHECK_EVERY_HOURS = { usual: 6, most: 720 };

export interface Watch extends WebSource {
  id: number;
  corpusId: number;
  corpus: string;
  everyHours: number;
  isPaused: boolean;
  isChecking: boolean;
  check: Check | null;
}

export interface WebSettings {
  /** For what watches bring in. */
  budgetMb: number;
  /** An address at which servers' operators can reach the user. */
  contact: string;
  /** Of Wikipedia, and of IIIF labels that come in several. */
  language: string;
}

/** Whether a contact holds an e-mail address or a URL, which is what Wikimedia asks for. */
export const isReachable = (contact = ''): boolean =>
  /[\w.+-]@[\w-]+\.[a-z\d]|https?:\/\/[\w-]+\.[a-z\d]/i.test(contact);

/** It goes in a header, between brackets. */
export const contactProblem = (contact: string): string | undefined =>
  contact && (/[^ -~]|[()]/.test(contact) || !isReachable(contact))
    ? 'The contact must be a plain e-mail address, or a web address such as https://example.org.'
    : undefined;

export const languageProblem = (language: string): string | undefined =>
  /^[a-z]{2,3}(-[a-z]+)*$|^simple$/.test(language)
    ? undefined
    : 'The language must be a code such as “en” or “de”.';

/** What goes with a corpus, and how many of one's own photos stay. */
export type CorpusRemoval = Record<'watches' | 'topics' | 'pictures' | 'examples' | 'ownPhotos', number>;

export function whatGoes({ watches, topics, pictures, examples }: CorpusRemoval): string {
  const parts = [
    watches > 0 && plural(watches, 'watched source'),
    topics > 0 && plural(topics, 'topic'),
    pictures > 0 &&
      `${plural(pictures, 'collected picture')}${examples > 0 ? ` (${examples} with keywords)` : ''}`,
  ];
  return new Intl.ListFormat('en-GB').format(parts.filter((part) => part !== false));
}

export interface HotQuery {
  query: string;
  from: string;
  interest: string;
}

export interface Heat {
  score: number;
  /** Articles a day, up to the corpus's latest. */
  timeline: number[];
  reason: string;
}

/** With a lower score, growth is chance. */
export const isHot = (heat: Heat | undefined): boolean => heat !== undefined && heat.score >= 2;

export const teachingCorpus = (keyword: string): string => `Examples of ${keyword.replaceAll('|', ' › ')}`;
