import type { Skipped } from './domain.ts';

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
}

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
  /** Of Wikipedia. */
  language: string;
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
