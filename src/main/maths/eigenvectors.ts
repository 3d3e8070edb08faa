import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { largest } from './largest.ts';
import type { Random } from './random.ts';
import {
  dot,
  dotProducts,
  rowAt,
  rowCount,
  scaleToLength,
  subtractMultiple,
  transpose,
  type Rows,
} from './rows.ts';

const ROUNDS = 12;
/** Spare vectors speed up the convergence of the last wanted ones. */
const SPARE = 10;

function orthonormalise(basis: Rows): Rows {
  for (let i = 0; i < rowCount(basis); i++) {
    const row = rowAt(basis, i);
    for (let j = 0; j < i; j++) subtractMultiple(row, rowAt(basis, j), dot(row, rowAt(basis, j)));
    scaleToLength(row);
  }
  return basis;
}

/**
 * The eigenvectors, as rows, with the largest eigenvalues of a symmetric matrix whose eigenvalues are all
 * positive. Subspace iteration, then a Rayleigh–Ritz step. Where the eigenvalues are far apart, more
 * than two products a round would lose the small ones in single precision.
 */
export async function leadingEigenvectors(
  matrix: Rows,
  count: number,
  random: Random,
  productsARound = 5,
): Promise<Rows> {
  const size = Math.min(count + SPARE, matrix.width);
  const start = Float32Array.from({ length: size * matrix.width }, () => random() - 0.5);
  let basis = orthonormalise({ data: start, width: matrix.width });
  for (let round = 0; round < ROUNDS; round++) {
    for (let i = 0; i < productsARound; i++) basis = await dotProducts(basis, matrix);
    orthonormalise(basis);
  }

  const projected = await dotProducts(await dotProducts(basis, matrix), basis);
  const small = new EigenvalueDecomposition(Matrix.from1DArray(size, size, projected.data), {
    assumeSymmetric: true,
  });
  const mixtures = largest(small.realEigenvalues, count).flatMap((i) => small.eigenvectorMatrix.getColumn(i));
  return dotProducts({ data: Float32Array.from(mixtures), width: size }, transpose(basis));
}
