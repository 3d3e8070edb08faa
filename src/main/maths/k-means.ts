import { indexOfLargest } from './largest.ts';
import {
  dot,
  dotProducts,
  rowAt,
  rowCount,
  scaleToLength,
  stackRows,
  subtractMultiple,
  zeroRows,
  type Rows,
} from './rows.ts';

/** Each point's nearest centre, by Euclidean distance. */
export async function nearestCentres(points: Rows, centres: Rows): Promise<Int32Array> {
  const products = await dotProducts(points, centres);
  const halfSquares = Float32Array.from(
    { length: rowCount(centres) },
    (_, i) => dot(rowAt(centres, i), rowAt(centres, i)) / 2,
  );
  return Int32Array.from({ length: rowCount(points) }, (_, point) => {
    const closeness = rowAt(products, point);
    subtractMultiple(closeness, halfSquares, 1);
    return indexOfLargest(closeness);
  });
}

/** Lloyd's k-means from the given centres. A centre that loses all its points stays where it is. */
export async function kMeans(
  points: Rows,
  start: Rows,
  mostRounds = 20,
): Promise<{ centres: Rows; labels: Int32Array }> {
  const centres = { ...start, data: start.data.slice() };
  let labels = await nearestCentres(points, centres);
  for (let round = 0, moved = true; moved && round < mostRounds; round++) {
    const sums = zeroRows(rowCount(centres), centres.width);
    const sizes = new Int32Array(rowCount(centres));
    for (const [point, label] of labels.entries()) {
      subtractMultiple(rowAt(sums, label), rowAt(points, point), -1);
      sizes[label]!++;
    }
    sizes.forEach((size, i) => size > 0 && rowAt(centres, i).set(rowAt(sums, i).map((sum) => sum / size)));
    const before = labels;
    labels = await nearestCentres(points, centres);
    moved = labels.some((label, point) => label !== before[point]);
  }
  return { centres, labels };
}

/**
 * The last step of spectral clustering (Ng, Jordan and Weiss): as many clusters as the points have coordinates.
 * It starts from the points that are furthest from each other's span, so it needs no luck.
 */
export async function clusterEigenvectors(points: Float32Array[]): Promise<Int32Array> {
  const { length: count } = points[0]!;
  const directions = points.map((point) => scaleToLength(point.slice()));
  const residuals = points.map((point) => point.slice());
  const pivots = Array.from({ length: count }, () => {
    const pivot = indexOfLargest(residuals.map((residual) => dot(residual, residual)));
    const direction = scaleToLength(residuals[pivot]!.slice());
    for (const residual of residuals) subtractMultiple(residual, direction, dot(residual, direction));
    return directions[pivot]!;
  });
  return (await kMeans(stackRows(directions, count), stackRows(pivots, count))).labels;
}
