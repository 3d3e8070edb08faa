import type { Photo } from './domain.ts';

/** Below this a suggestion is only a long shot. It is offered last, and does not count as work that is waiting. */
export const WAITS_FROM = 0.25;
/** A batch this large is too long to have been looked at one by one. */
export const SPOT_CHECK_FROM = 20;
/** As many photos as there are digits to mark them with. */
export const JUDGED_TOGETHER = 9;

/** The photos that a queue is of. By default, all the user's own. */
export interface Scope {
  corpusId?: number;
  folder?: string;
}

/** A suggestion that nobody has answered. */
export interface WaitingKeyword {
  keyword: string;
  sure: boolean;
}

/** How far the suggestions for some photos have been worked out. */
export interface Readiness {
  photoCount: number;
  /** Photos that have not been looked at yet. */
  unseen: number;
  /** Photos whose suggestions date from before something that may change them. */
  outdated: number;
}

export interface QueuedKeyword {
  keyword: string;
  sure: number;
  /** With the sure ones. */
  waiting: number;
  longShots: number;
  /** The surest few. */
  photos: Photo[];
}

export interface FolderProgress {
  folder: string;
  photoCount: number;
  /** Photos that have a keyword, and no sure suggestion waiting. */
  done: number;
  sure: number;
}

export interface Queue extends Readiness {
  /** The most and the surest first. A long list is cut short. */
  keywords: QueuedKeyword[];
  /** Of those with suggestions waiting. */
  keywordCount: number;
  sure: number;
  waiting: number;
  folders: FolderProgress[];
}

/** What accepting some photos' sure suggestions would do. */
export interface AcceptancePreview {
  /** Stands for exactly these suggestions. */
  ticket: number;
  photoCount: number;
  /** Photos that are left out, since their suggestions are not worked out yet. */
  pending: number;
  /** `photos` are the least sure few. */
  keywords: { keyword: string; count: number; photos: Photo[] }[];
}

export interface PhotoFolder {
  path: string;
  /** With those of the folders under it. */
  photoCount: number;
}
