// What the papers' methods have in common.
import type { MethodOptions } from '../../shared/methods.ts';
import {
  isUndecided,
  CUSTOMARY_COUNT,
  examplesWith,
  type Neighbour,
  type Score,
  type Annotator,
} from './annotator.ts';
import type { PaperInput } from './knowledge.ts';
import type { Query } from './picture.ts';

/** A paper's own probabilities as scores. */
export function rankedScores(
  query: Query,
  values: Map<number, number>,
  neighbours: Neighbour[],
  count: number,
): Score[] {
  return [...values]
    .filter(([keywordId]) => isUndecided(query, keywordId))
    .sort((a, b) => b[1] - a[1])
    .slice(0, count)
    .map(([keywordId, value], rank) => ({
      keywordId,
      confidence: Math.min(value, 1),
      sure: rank < CUSTOMARY_COUNT,
      restsOn: ['examples'],
      examples: examplesWith(keywordId, neighbours),
    }));
}

type AnnotateOne = (query: Query, count: number) => Promise<Score[]>;

/** A method that takes the whole training set at once, and then one photo at a time. */
export const paperAnnotator = (
  needs: Annotator['needs'],
  prepare: (input: PaperInput, options: MethodOptions) => Promise<AnnotateOne>,
): Annotator => ({
  needs,
  async prepare(knowledge, options) {
    const input = await knowledge.forPapers();
    const { keywordIds } = input.set;
    if (keywordIds.length === 0) return async (queries) => queries.map(() => []);
    const annotate = await prepare(input, options);
    const barred = keywordIds.filter((id) => !input.vocabulary.maySuggest(id));
    return async (queries, count) => {
      const all: Score[][] = [];
      for (const { only, rejected, ...query } of queries) {
        const scores = await annotate(
          { ...query, rejected: [...rejected, ...barred] },
          only === undefined ? count : Infinity,
        );
        all.push(scores.filter(({ keywordId }) => keywordId === (only ?? keywordId)));
      }
      return all;
    };
  },
});
