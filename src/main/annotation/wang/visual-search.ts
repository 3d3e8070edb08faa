import { featureStages, type MethodOptions } from '../../../shared/methods.ts';
import type { PaperDescriptorName } from '../../descriptors/paper-descriptors.ts';
import { largest } from '../../maths/largest.ts';
import type { Neighbour } from '../annotator.ts';
import type { Query } from '../picture.ts';
import type { TrainingSet } from '../training-set.ts';
import { buildMetric, type Point, type FeatureMetric } from './features.ts';

export const descriptorsFor = ({ features }: MethodOptions): PaperDescriptorName[] => [
  ...new Set(
    featureStages(features)
      .flat()
      .filter((feature) => feature !== 'model'),
  ),
];

/** One metric for choosing groups and one for choosing photos; they may be the same. */
export async function metricsFor(
  set: TrainingSet,
  { features }: MethodOptions,
): Promise<[FeatureMetric, FeatureMetric]> {
  const [first, second] = featureStages(features);
  const metric = await buildMetric(first, set.examples);
  return [metric, second.join() === first.join() ? metric : await buildMetric(second, set.examples)];
}

/** The most similar of the given rows that have keywords and may speak for the query. */
export function nearestAmong(
  set: TrainingSet,
  metric: FeatureMetric,
  query: Query,
  point: Point,
  rows: Iterable<number>,
  count: number,
): Neighbour[] {
  const allowed = [...rows].filter(
    (row) => set.examples[row]!.accepted.length > 0 && !query.excluded.includes(set.examples[row]!.id),
  );
  const similarities = allowed.map((row) => metric.similarity(point, metric.points[row]!));
  return largest(similarities, count).map((i) => ({
    example: set.examples[allowed[i]!]!,
    similarity: similarities[i]!,
  }));
}

export const rowsWith = (set: TrainingSet, keywordId: number): number[] =>
  [...set.idsWith(keywordId)].map((id) => set.rowOf(id)!);

/** Wang Eq. 6: p(t | I) = Σ p(t | Iⱼ) p(Iⱼ | I), where p(Iⱼ | I) is in proportion to similarity. */
export function annotationProbabilities(neighbours: Neighbour[]): Map<number, number> {
  const total = neighbours.reduce((sum, { similarity }) => sum + similarity, 0) || 1;
  const probabilities = new Map<number, number>();
  for (const { example, similarity } of neighbours) {
    for (const id of example.accepted)
      probabilities.set(id, (probabilities.get(id) ?? 0) + similarity / total);
  }
  return probabilities;
}
