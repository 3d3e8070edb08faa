import type { PhotoTexts } from '../../shared/domain.ts';
import type { MethodOptions } from '../../shared/methods.ts';
import type { DescriptorName, Descriptors } from '../descriptors/descriptors.ts';
import type { TrainingSet } from './training-set.ts';
import type { Vocabulary } from './vocabulary.ts';
import type { RelatedTags } from './xu/keyword-graph.ts';

/** What is known of one picture. Identical files are one picture. */
export interface Picture {
  id: number;
  /** In comparable form. */
  vector: Float32Array;
  /** Only those that the method asked for. */
  descriptors: Partial<Descriptors>;
  texts: PhotoTexts;
  /** The folder that it is in, which stands for its shoot. */
  folder: string;
  accepted: number[];
  rejected: number[];
  /** The approved topics that it came with. */
  topics: number[];
}

export type Example = Pick<Picture, 'id' | 'accepted' | 'rejected'>;

export interface Query extends Picture {
  /** The examples that may not speak for it, such as itself. */
  excluded: number[];
}

export interface Score {
  keywordId: number;
  confidence: number;
  sure: boolean;
  /** The examples that speak most for it. */
  examples: { id: number; similarity: number }[];
  /** The words of the photo's texts that speak for it. */
  words?: string[];
  /** The photo's keywords, given or chosen, that speak for it. */
  related?: number[];
}

export interface Knowledge {
  set: TrainingSet;
  vocabulary: Vocabulary;
  /** Xu's. Without any, the training set's own keywords serve. */
  relatedTags?: RelatedTags;
}

/** Scores the keywords that each query has not been given or refused, the best first: `count` of them, and any sure ones. */
export type Annotate = (queries: Query[], count: number) => Promise<Score[][]>;

export interface Annotator {
  needs: (options: MethodOptions) => DescriptorName[];
  prepare: (knowledge: Knowledge, options: MethodOptions) => Promise<Annotate>;
}

const EXAMPLES_SHOWN = 6;
/** The papers' methods have no notion of being sure. They give this many keywords. */
export const CUSTOMARY_COUNT = 5;

export const isOpen = ({ accepted, rejected }: Query, keywordId: number): boolean =>
  !accepted.includes(keywordId) && !rejected.includes(keywordId);

export interface Neighbour {
  example: Example;
  similarity: number;
}

/** Of neighbours, the nearest first, those that have the keyword. */
export function examplesWith(keywordId: number, neighbours: Neighbour[]): Score['examples'] {
  const having = neighbours.filter(({ example }) => example.accepted.includes(keywordId));
  return having.slice(0, EXAMPLES_SHOWN).map(({ example, similarity }) => ({ id: example.id, similarity }));
}

/** A paper's own probabilities as scores. */
export function rankedScores(
  query: Query,
  values: Map<number, number>,
  neighbours: Neighbour[],
  count: number,
): Score[] {
  return [...values]
    .filter(([keywordId]) => isOpen(query, keywordId))
    .sort((a, b) => b[1] - a[1])
    .slice(0, count)
    .map(([keywordId, value], rank) => ({
      keywordId,
      confidence: Math.min(value, 1),
      sure: rank < CUSTOMARY_COUNT,
      examples: examplesWith(keywordId, neighbours),
    }));
}

export function oneByOne(annotate: (query: Query, count: number) => Promise<Score[]>): Annotate {
  return async (queries, count) => {
    const scores: Score[][] = [];
    for (const query of queries) scores.push(await annotate(query, count));
    return scores;
  };
}
