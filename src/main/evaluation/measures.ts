import type { ConfidenceBin, KeywordMeasures, PhotoMeasures } from '../../shared/evaluation.ts';

/** One test photo: the keywords that it has, and those that it was given. */
export interface Outcome {
  truth: number[];
  given: number[];
}

const BINS = 10;

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
const hitsOf = ({ truth, given }: Outcome) => given.filter((id) => truth.includes(id));

/** Precision and recall of each keyword that a test photo has. One that was never given has a precision of 0. */
export function perKeyword(
  outcomes: Outcome[],
): Map<number, { tested: number; precision: number; recall: number }> {
  const tally = (ids: number[]) => Map.groupBy(ids, (id) => id);
  const given = tally(outcomes.flatMap((one) => one.given));
  const hits = tally(outcomes.flatMap(hitsOf));
  return new Map(
    [...tally(outcomes.flatMap((one) => one.truth))].map(([id, { length: tested }]) => {
      const right = hits.get(id)?.length ?? 0;
      return [id, { tested, precision: right && right / given.get(id)!.length, recall: right / tested }];
    }),
  );
}

/** Xu §4. */
export function keywordMeasures(outcomes: Outcome[]): KeywordMeasures {
  const keywords = [...perKeyword(outcomes).values()];
  const precision = mean(keywords.map((one) => one.precision));
  const recall = mean(keywords.map((one) => one.recall));
  const f1 = recall && (2 * precision * recall) / (precision + recall);
  return { precision, recall, f1, recalled: keywords.filter((one) => one.recall > 0).length };
}

/** Wang Eq. 7–9. */
export function photoMeasures(outcomes: Outcome[], vocabularySize: number): PhotoMeasures {
  const scored = outcomes.filter(({ truth }) => truth.length > 0);
  return {
    photoPrecision: mean(scored.map((one) => hitsOf(one).length / (one.given.length || 1))),
    photoRecall: mean(scored.map((one) => hitsOf(one).length / one.truth.length)),
    coverage: new Set(outcomes.flatMap(({ given }) => given)).size / (vocabularySize || 1),
  };
}

export const shareRight = (outcomes: Outcome[]): number =>
  mean(outcomes.flatMap(({ truth, given }) => given.map((id) => Number(truth.includes(id)))));

/** Ten bins of confidence, and the mean gap between confidence and share right, weighted by their sizes. */
export function confidenceBins(suggestions: { confidence: number; isRight: boolean }[]) {
  const binned = Map.groupBy(suggestions, ({ confidence }) =>
    Math.min(Math.floor(BINS * confidence), BINS - 1),
  );
  const bins = [...binned.values()]
    .map((bin): ConfidenceBin => ({
      confidence: mean(bin.map((one) => one.confidence)),
      right: mean(bin.map((one) => Number(one.isRight))),
      count: bin.length,
    }))
    .sort((a, b) => a.confidence - b.confidence);
  const gaps = bins.map(
    ({ confidence, right, count }) => (Math.abs(confidence - right) * count) / suggestions.length,
  );
  return { bins, calibrationGap: gaps.reduce((sum, gap) => sum + gap, 0) };
}
