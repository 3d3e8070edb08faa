import { leadingEigenvectors } from '../../maths/eigenvectors.ts';
import { indexOfLargest, largest } from '../../maths/largest.ts';
import type { Random } from '../../maths/random.ts';
import {
  dot,
  rowAt,
  scaleToLength,
  subtractMultiple,
  transpose,
  zeroRows,
  type Rows,
} from '../../maths/rows.ts';
import { renumber, type Partition } from '../partition.ts';

const MOST_ROUNDS = 20;

/** Each item linked to its nearest, the more strongly the nearer, as (I + D^-½ W D^-½) / 2. */
function neighbourGraph(affinity: Rows): Rows {
  const n = affinity.width;
  const count = Math.min(Math.round(2 * Math.sqrt(n)), n - 2);
  const graph = zeroRows(n, n);
  for (let i = 0; i < n; i++) {
    const row = rowAt(affinity, i).with(i, -Infinity);
    const nearest = largest(row, count + 1);
    const floor = row[nearest.pop()!]! - 1e-6;
    const total = nearest.reduce((sum, j) => sum + row[j]! - floor, 0);
    for (const j of nearest) {
      graph.data[i * n + j]! += (row[j]! - floor) / total;
      graph.data[j * n + i]! += (row[j]! - floor) / total;
    }
  }
  const scales = Array.from(
    { length: n },
    (_, i) => rowAt(graph, i).reduce((sum, link) => sum + link) ** -0.5,
  );
  for (let i = 0; i < n; i++) {
    for (let j = 0; j < n; j++) graph.data[i * n + j]! *= (scales[i]! * scales[j]!) / 2;
    graph.data[i * n + i] = 0.5;
  }
  return graph;
}

/** The points that are furthest from each other's span: a start for k-means that needs no luck. */
function pivots(points: Float32Array[]): Float32Array[] {
  const residuals = points.map((point) => point.slice());
  return Array.from(points[0]!, () => {
    const pivot = indexOfLargest(residuals.map((residual) => dot(residual, residual)));
    const direction = scaleToLength(residuals[pivot]!.slice());
    for (const residual of residuals) subtractMultiple(residual, direction, dot(residual, direction));
    return points[pivot]!.slice();
  });
}

function sphericalKMeans(points: Float32Array[]): Partition {
  const centres = pivots(points);
  let labels: number[] = [];
  for (let round = 0; round < MOST_ROUNDS; round++) {
    for (const centre of centres) scaleToLength(centre);
    const next = points.map((point) => indexOfLargest(centres.map((centre) => dot(point, centre))));
    if (next.every((label, i) => label === labels[i])) break;
    labels = next;
    for (const centre of centres) centre.fill(0);
    points.forEach((point, i) =>
      subtractMultiple(centres[labels[i]!]!, point, -1 / Math.sqrt(dot(point, point))),
    );
  }
  return renumber(labels);
}

/** Spectral clustering (Ng, Jordan and Weiss), once for each of the rising `counts`. */
export async function spectralPartitions(
  affinity: Rows,
  counts: number[],
  random: Random,
): Promise<Partition[]> {
  const coordinates = transpose(await leadingEigenvectors(neighbourGraph(affinity), counts.at(-1)!, random));
  return counts.map((count) =>
    sphericalKMeans(
      Array.from({ length: affinity.width }, (_, i) => rowAt(coordinates, i).subarray(0, count)),
    ),
  );
}
