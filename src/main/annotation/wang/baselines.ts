// The two methods that Wang §6.2 compares with, as it describes them.
import type { Annotator } from '../annotator.ts';
import { rankedScores, paperAnnotator } from '../paper-annotator.ts';
import { meanPoint } from './features.ts';
import {
  annotationProbabilities,
  descriptorsFor,
  nearestAmong,
  rowsWith,
  metricsFor,
} from './visual-search.ts';

const SIMILAR_PHOTOS = 20;
const LTA_SEEDS = 3;

/** SBIA: a vote, with no filter, among the most similar photos that have the query's first keyword. */
export const sbia: Annotator = paperAnnotator(descriptorsFor, async ({ set }, options) => {
  const [, metric] = await metricsFor(set, options);
  return async (query, count) => {
    const point = await metric.pointOf(query);
    const among = (rows: Iterable<number>) => nearestAmong(set, metric, query, point, rows, SIMILAR_PHOTOS);
    const found = among(query.accepted.slice(0, 1).flatMap((id) => rowsWith(set, id)));
    const similar = found.length > 0 ? found : among(set.examples.keys());
    return rankedScores(query, annotationProbabilities(similar), similar, count);
  };
});

/**
 * LTA: ranks by three correlations with the query's first keywords: co-occurrence, the likeness of their photos,
 * and that likeness as seen from the query. They weigh the same, where the original boosts them. A query with no
 * keyword borrows those of the most similar photo.
 */
export const lta: Annotator = paperAnnotator(descriptorsFor, async ({ set }, options) => {
  const [, metric] = await metricsFor(set, options);
  const { keywordIds } = set;
  const means = new Map(
    keywordIds.map((id) => [id, meanPoint(rowsWith(set, id).map((row) => metric.points[row]!))]),
  );

  return async (query, count) => {
    const point = await metric.pointOf(query);
    const similar = nearestAmong(set, metric, query, point, set.examples.keys(), set.examples.length);
    const given = query.accepted.filter((id) => means.has(id));
    const seeds = (given.length > 0 ? given : (similar[0]?.example.accepted ?? [])).slice(0, LTA_SEEDS);
    const toQuery = new Map(keywordIds.map((id) => [id, metric.similarity(point, means.get(id)!)]));
    const together = seeds.map((seed) =>
      annotationProbabilities(
        similar
          .filter(({ example }) => example.accepted.includes(seed))
          .map((one) => ({ ...one, similarity: 1 })),
      ),
    );

    const correlation = (id: number, seed: number, i: number) => {
      const a = toQuery.get(id)!;
      const b = toQuery.get(seed)!;
      const content = metric.similarity(means.get(id)!, means.get(seed)!);
      return ((together[i]!.get(id) ?? 0) + content + Math.min(a, b) / (Math.max(a, b) || 1)) / 3;
    };
    const taught = [...annotationProbabilities(similar).keys()];
    const scores = taught.map(
      (id) => [id, seeds.reduce((sum, seed, i) => sum + correlation(id, seed, i), 0) / seeds.length] as const,
    );
    return rankedScores(query, new Map(scores), similar, count);
  };
});
