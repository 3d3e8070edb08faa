import { leadingEigenvectors } from '../../maths/eigenvectors.ts';
import { clusterEigenvectors } from '../../maths/k-means.ts';
import { largest } from '../../maths/largest.ts';
import type { Random } from '../../maths/random.ts';
import { rowAt, transpose, zeroRows, type Rows } from '../../maths/rows.ts';
import { renumber, type Partition } from '../partition.ts';

/** Each item linked to its nearest, the more strongly the nearer, as (I + D^-½ W D^-½) / 2. */
function neighbourGraph(affinity: Rows): Rows {
  const n = affinity.width;
  const count = Math.min(Math.round(1.2 * Math.sqrt(n)), n - 2);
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

export async function spectralPartition(affinity: Rows, count: number, random: Random): Promise<Partition> {
  const coordinates = transpose(await leadingEigenvectors(neighbourGraph(affinity), count, random));
  return renumber(
    await clusterEigenvectors(Array.from({ length: affinity.width }, (_, i) => rowAt(coordinates, i))),
  );
}
