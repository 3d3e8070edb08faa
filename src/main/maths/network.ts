// A neural network with one hidden layer, for a probability that depends on a dozen numbers and on how they combine.

/** Each list ends with a bias. The inputs also reach the output directly, so far from its data it is a logistic regression. */
export interface Network {
  hidden: number[][];
  /** For the hidden units, and then for the inputs. */
  output: number[];
}

function weighed(weights: number[], values: number[]): number {
  let sum = weights[values.length]!;
  for (let i = 0; i < values.length; i++) sum += weights[i]! * values[i]!;
  return sum;
}

const lastLayerOf = ({ hidden }: Network, inputs: number[]) => [
  ...hidden.map((unit) => Math.tanh(weighed(unit, inputs))),
  ...inputs,
];

export const networkLogOdds = (network: Network, inputs: number[]): number =>
  weighed(network.output, lastLayerOf(network, inputs));
