import type { TrainingSet } from './training-set.ts';

export interface Query {
  /** The examples that are this very picture, and so may not speak for it. */
  itself: number[];
  vector: Float32Array;
  accepted: number[];
  rejected: number[];
}

export interface Score {
  keywordId: number;
  confidence: number;
  sure: boolean;
  /** The examples that speak most for it. */
  examples: { id: number; similarity: number }[];
}

/** Scores keywords for each query, the best first. */
export type Annotator = (set: TrainingSet, queries: Query[]) => Promise<Score[][]>;
