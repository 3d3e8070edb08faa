import type { Photo, TermDetail } from './domain.ts';

/** A keyword that a photo may deserve, or has and may not deserve. */
export interface Proposal {
  photo: Photo;
  /** With its identical copies. */
  photoIds: number[];
  keyword: string;
  confidence: number;
  sure: boolean;
}

export interface Proposals {
  proposals: Proposal[];
  /** Not every photo was looked at. */
  mayBeMore: boolean;
}

export type KeywordDetail = TermDetail & { otherParents: string[]; examples: Photo[] };

export interface KeywordQuality {
  /** Null if it was never suggested, or if too few keyworded photos lack it to show a mistake. */
  precision: number | null;
  recall: number;
  tested: number;
}

export interface Completion {
  path: string;
  /** The synonym that matched, if its own name did not. */
  synonym?: string;
  /** It does not hold what was typed, which may be a slip for it. */
  isNear?: boolean;
  isProposed: boolean;
  photoCount: number;
}

/** A keyword that some of several photos have. */
export interface SharedKeyword {
  keyword: string;
  count: number;
  isProposed: 0 | 1;
}
