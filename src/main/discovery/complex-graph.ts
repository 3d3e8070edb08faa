import { Matrix } from 'ml-matrix';
import { indexOfLargest } from '../maths/largest.ts';
import { groupCount, groupSizes, type Partition } from './partition.ts';

const MOST_ROUNDS = 50;

/** C⁽¹⁾ and C⁽²⁾, as each theme's cluster and each photo's. */
export interface Clusters {
  themes: Partition;
  photos: Partition;
}

export interface ClusteredGraph extends Clusters {
  D: Matrix;
  B: Matrix;
  P: Matrix;
  /** L of Eq. 4. */
  loss: number;
}

/** (CᵀC)⁻¹ Cᵀ M: the mean of each cluster's rows. */
export function clusterMeans(matrix: Matrix, rows: Partition): Matrix {
  const means = Matrix.zeros(groupCount(rows), matrix.columns);
  const sizes = groupSizes(rows);
  for (const [row, cluster] of rows.entries()) {
    for (let column = 0; column < matrix.columns; column++) {
      means.set(cluster, column, means.get(cluster, column) + matrix.get(row, column) / sizes[cluster]!);
    }
  }
  return means;
}

/** Wang Eq. 5. */
export const linkPattern = (matrix: Matrix, rows: Partition, columns: Partition): Matrix =>
  clusterMeans(clusterMeans(matrix, rows).transpose(), columns).transpose();

/** Wang Eq. 4, one term: ‖M − C₁ · pattern · C₂ᵀ‖². */
function misfit(matrix: Matrix, pattern: Matrix, rows: Partition, columns: Partition): number {
  return Matrix.sub(matrix, pattern.selection(rows, columns)).norm('frobenius') ** 2;
}

/** Σ (value − mean)² over a cluster of `size` values with the given mean, less what no choice can change. */
const costOfPredicting = (predicted: number, mean: number, size: number) =>
  size * predicted * (predicted - 2 * mean);

/** Moves each vertex in turn to its cheapest cluster. A cluster's last member stays. True if any moved. */
function reassign(partition: Partition, cost: (vertex: number, cluster: number) => number): boolean {
  const sizes = groupSizes(partition);
  let moved = false;
  for (const [vertex, own] of partition.entries()) {
    if (sizes[own] === 1) continue;
    const savings = sizes.map((_, cluster) => -cost(vertex, cluster));
    const best = indexOfLargest(savings);
    if (savings[best]! <= savings[own]! + 1e-12) continue;
    sizes[own]!--;
    sizes[best]!++;
    partition[vertex] = best;
    moved = true;
  }
  return moved;
}

/**
 * Complex-graph clustering (Wang §4.3, after Long et al. 2008) from the given start.
 * S is themes × themes and A is themes × photos.
 */
export function clusterGraph(S: Matrix, A: Matrix, start: Clusters): ClusteredGraph {
  const themes = start.themes.slice();
  const photos = start.photos.slice();
  const photosByThemes = A.transpose();
  let D = linkPattern(S, themes, themes);
  let B = linkPattern(A, themes, photos);

  for (let round = 0, moved = true; moved && round < MOST_ROUNDS; round++) {
    // Step 2: the themes.
    const photoMeans = clusterMeans(photosByThemes, photos);
    const photoSizes = groupSizes(photos);
    moved = reassign(themes, (theme, cluster) => {
      let cost = (S.get(theme, theme) - D.get(cluster, cluster)) ** 2;
      for (const [other, its] of themes.entries()) {
        if (other === theme) continue;
        cost +=
          (S.get(theme, other) - D.get(cluster, its)) ** 2 + (S.get(other, theme) - D.get(its, cluster)) ** 2;
      }
      return photoSizes.reduce(
        (sum, size, l) => sum + costOfPredicting(B.get(cluster, l), photoMeans.get(l, theme), size),
        cost,
      );
    });

    // Step 3: the photos.
    const themeMeans = clusterMeans(A, themes);
    const themeSizes = groupSizes(themes);
    const photoCost = (photo: number, cluster: number) =>
      themeSizes.reduce(
        (sum, size, k) => sum + costOfPredicting(B.get(k, cluster), themeMeans.get(k, photo), size),
        0,
      );
    moved = reassign(photos, photoCost) || moved;

    // Step 4.
    D = linkPattern(S, themes, themes);
    B = linkPattern(A, themes, photos);
  }

  const loss = misfit(S, D, themes, themes) + misfit(A, B, themes, photos);
  // Step 6.
  return { themes, photos, D, B, P: D.mmul(B), loss };
}
