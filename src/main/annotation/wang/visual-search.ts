import { featureStages, type MethodOptions } from '../../../shared/methods.ts';
import type { DescriptorName } from '../../descriptors/descriptors.ts';
import { largest } from '../../maths/largest.ts';
import type { Neighbour, Query } from '../annotator.ts';
import type { TrainingSet } from '../training-set.ts';
import { buildSpace, type Point, type Space } from './spaces.ts';

export const descriptorsFor = ({ features }: MethodOptions): DescriptorName[] => [
  ...new Set(
    featureStages(features)
      .flat()
      .filter((feature) => feature !== 'model'),
  ),
];

/** One space for choosing groups and one for choosing photos; they may be the same. */
export async function spacesFor(set: TrainingSet, { features }: MethodOptions): Promise<[Space, Space]> {
  const [first, second] = featureStages(features);
  const space = await buildSpace(first, set.examples);
  return [space, second.join() === first.join() ? space : await buildSpace(second, set.examples)];
}

/** The most similar of the given rows that have keywords and may speak for the query. */
export function nearestAmong(
  set: TrainingSet,
  space: Space,
  query: Query,
  point: Point,
  rows: Iterable<number>,
  count: number,
): Neighbour[] {
  const allowed = [...rows].filter(
    (row) => set.examples[row]!.accepted.length > 0 && !query.excluded.includes(set.examples[row]!.id),
  );
  const similarities = allowed.map((row) => space.similarity(point, space.points[row]!));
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
