import { indexOfLargest, largest } from '../../maths/largest.ts';
import type { Annotator, Neighbour } from '../annotator.ts';
import { rankedScores, paperAnnotator } from '../paper-annotator.ts';
import type { TrainingSet } from '../training-set.ts';
import { clusterHypergraph } from './hypergraph.ts';
import { meanPoint } from './features.ts';
import { annotationProbabilities, descriptorsFor, nearestAmong, metricsFor } from './visual-search.ts';

// The paper gives none of these.
const NEAREST_GROUPS = 20;
const SIMILAR_PHOTOS = 20;
const SMALLEST_CLUSTER = 3;

/** The rows of each approved topic. Photos that came with no topic are grouped by keyword (§6.2). */
function subsets({ examples }: TrainingSet): number[][] {
  const memberships = examples.flatMap(({ topics, accepted }, row) =>
    (topics.length > 0 ? topics.map((id) => `topic ${id}`) : accepted).map((group) => ({ group, row })),
  );
  return [...Map.groupBy(memberships, ({ group }) => group).values()].map((members) =>
    members.map(({ row }) => row),
  );
}

/** §5.1–5.2: small clusters are dropped as irrelevant, and of the rest the most similar is kept. */
export async function closestCluster(similar: Neighbour[]): Promise<Neighbour[]> {
  if (similar.length === 0) return [];
  const labels = await clusterHypergraph(similar.map(({ example }) => example.accepted));
  const clusters = [...Map.groupBy(similar, (_, i) => labels[i]).values()];
  const large = clusters.filter(({ length }) => length >= SMALLEST_CLUSTER);
  const kept = large.length > 0 ? large : clusters;
  return kept[
    indexOfLargest(
      kept.map((cluster) => cluster.reduce((sum, { similarity }) => sum + similarity, 0) / cluster.length),
    )
  ]!;
}

/** Search-based annotation as in Wang §5. */
export const wang: Annotator = paperAnnotator(descriptorsFor, async ({ set }, options) => {
  const [groupMetric, photoMetric] = await metricsFor(set, options);
  const groups = subsets(set);
  const means = groups.map((rows) => meanPoint(rows.map((row) => groupMetric.points[row]!)));

  return async (query, count) => {
    const point = await groupMetric.pointOf(query);
    const nearest = largest(
      means.map((mean) => groupMetric.similarity(point, mean)),
      NEAREST_GROUPS,
    );
    const rows = new Set(nearest.flatMap((group) => groups[group]!));
    const similar = nearestAmong(
      set,
      photoMetric,
      query,
      await photoMetric.pointOf(query),
      rows,
      SIMILAR_PHOTOS,
    );
    const cluster = await closestCluster(similar);
    return rankedScores(query, annotationProbabilities(cluster), cluster, count);
  };
});
