import { Matrix, solve } from 'ml-matrix';
import { expand, PRIOR_TEXTS, TEXT_COUNT } from './five-texts.ts';

// Xu §4.
const GAMMA_SINGLE = 0.7;
const GAMMA_PAIR = 0.4;
const GAMMA_PRIOR = 0.25;

export const NO_TERMS = expand(Array<number>(TEXT_COUNT).fill(0));

export interface Regression {
  /** PPWR: pairs of texts have their own penalty. Otherwise it is plain ridge regression. */
  piecewise: boolean;
  /** Ctr: the trusted texts are penalised less. */
  constrained: boolean;
}

export interface Sample {
  terms: number[];
  outcome: number;
  weight: number;
}

/** The trusted texts carry their group's penalty too, which keeps Eq. 12 positive definite. */
export const penaltiesOf = ({ piecewise, constrained }: Regression): number[] =>
  NO_TERMS.map(
    (_, j) =>
      (piecewise && j >= TEXT_COUNT ? GAMMA_PAIR : GAMMA_SINGLE) -
      (constrained && PRIOR_TEXTS.includes(j) ? GAMMA_PRIOR : 0),
  );

/** Eq. 11–12: the ω that minimise Σ μ (y − ω₀ − X·ω)² + Σ γⱼ ωⱼ². The intercept ω₀ is not returned. */
export function fitTextWeights(samples: Sample[], penalties: number[]): number[] {
  // The intercept's tiny penalty only keeps the system solvable when there is no sample.
  const normal = Matrix.diag([1e-9, ...penalties]).to2DArray();
  const moments = normal.map(() => 0);
  for (const { terms, outcome, weight } of samples) {
    const row = [1, ...terms];
    for (const [i, a] of row.entries()) {
      if (a === 0) continue;
      moments[i]! += weight * a * outcome;
      row.forEach((b, j) => (normal[i]![j]! += weight * a * b));
    }
  }
  return solve(new Matrix(normal), Matrix.columnVector(moments)).to1DArray().slice(1);
}
