import { seededRandom } from './random.ts';
import { dot, meanVector, scaleToLength, subtractMultiple } from './rows.ts';

const ROUNDS = 6;

/** Each vector's place on the two axes along which they differ most, by power iteration. */
export function principalCoordinates(vectors: Float32Array[]): [number, number][] {
  const mean = meanVector(vectors);
  const random = seededRandom(0);
  const residuals = vectors.map((vector) => vector.map((value, i) => value - mean[i]!));
  const [first, second] = [0, 1].map(() => {
    let axis: Float32Array = mean.map(() => random() - 0.5);
    for (let round = 0; round < ROUNDS; round++) {
      const next = new Float32Array(axis.length);
      for (const residual of residuals) subtractMultiple(next, residual, -dot(residual, axis));
      axis = scaleToLength(next);
    }
    return residuals.map((residual) => {
      const coordinate = dot(residual, axis);
      subtractMultiple(residual, axis, coordinate);
      return coordinate;
    });
  }) as [number[], number[]];
  return first.map((x, i) => [x, second[i]!]);
}
