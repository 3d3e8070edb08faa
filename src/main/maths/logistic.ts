import { Matrix, solve } from 'ml-matrix';

export interface Observation {
  features: number[];
  /** Added to the log-odds, with no coefficient. */
  offset: number;
  outcome: boolean;
}

const ROUNDS = 25;

export const logOdds = (coefficients: number[], { features, offset }: Omit<Observation, 'outcome'>): number =>
  features.reduce((sum, feature, i) => sum + feature * coefficients[i]!, offset);

export const logistic = (odds: number): number => 1 / (1 + Math.exp(-odds));

export const logLikelihood = (observations: Observation[], coefficients: number[], shareSeen = 1): number =>
  observations.reduce((sum, observation) => {
    const p = shareSeen * logistic(logOdds(coefficients, observation));
    return sum + Math.log((observation.outcome ? p : 1 - p) + 1e-9);
  }, 0);

/**
 * Logistic regression by Fisher scoring. With few observations it stays near `prior`, the more so the more `firmness`.
 * Only `shareSeen` of the true outcomes need be known to be true (Elkan and Noto 2008).
 */
export function fitLogistic(
  observations: Observation[],
  prior: number[],
  firmness: number,
  shareSeen = 1,
): number[] {
  let coefficients = prior;
  for (let round = 0; round < ROUNDS; round++) {
    const slope = prior.map((value, i) => firmness * (value - coefficients[i]!));
    const curvature = Matrix.eye(prior.length, prior.length, firmness).to2DArray();
    for (const observation of observations) {
      const { features, outcome } = observation;
      const p = logistic(logOdds(coefficients, observation));
      const share = (1 - p) / (1 - shareSeen * p || 1);
      features.forEach((a, i) => {
        slope[i]! += a * share * (Number(outcome) - shareSeen * p);
        features.forEach((b, j) => (curvature[i]![j]! += a * b * share * shareSeen * p * (1 - p)));
      });
    }
    const step = solve(new Matrix(curvature), Matrix.columnVector(slope)).to1DArray();
    // A full step can overshoot where the outcomes are nearly separable.
    const length = Math.max(...step.map(Math.abs));
    coefficients = coefficients.map((value, i) => value + step[i]! / Math.max(length, 1));
    if (length < 1e-4) break;
  }
  return coefficients;
}
