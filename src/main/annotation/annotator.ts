import type { Ground } from '../../shared/domain.ts';
import type { MethodOptions } from '../../shared/methods.ts';
import type { PaperDescriptorName } from '../descriptors/paper-descriptors.ts';
import type { Knowledge } from './knowledge.ts';
import type { Query, Example } from './picture.ts';

export interface Score {
  keywordId: number;
  confidence: number;
  sure: boolean;
  restsOn: Ground[];
  /** The examples that speak most for it. */
  examples: { id: number; similarity: number }[];
  /** The words of the photo's texts that speak for it. */
  words?: string[];
  /** The photo's keywords, given or chosen, that speak for it. */
  related?: number[];
}

/** Scores the keywords that each query has not been given or refused, the best first: `count` of them, and any sure ones. */
export type Annotate = (queries: Query[], count: number) => Promise<Score[][]>;

export interface Annotator {
  needs: (options: MethodOptions) => PaperDescriptorName[];
  /** It draws on the word model, if that is there. */
  usesWords?: true;
  prepare: (knowledge: Knowledge, options: MethodOptions) => Promise<Annotate>;
}

/** An annotator that is ready, with what it knows. The aids to review choose what to ask it from the index. */
export interface Prepared {
  knowledge: Knowledge;
  annotate: Annotate;
}

const EXAMPLES_SHOWN = 6;
/** The papers' methods have no notion of being sure. They give this many keywords. */
export const CUSTOMARY_COUNT = 5;

export const isUndecided = ({ accepted, rejected }: Query, keywordId: number): boolean =>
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
