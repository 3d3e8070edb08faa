// Fits a Network of src/main/maths/network.ts to outcomes, by Adam on the log loss.
import { logistic } from '../src/main/maths/logistic.ts';
import { seededRandom, shuffled } from '../src/main/maths/random.ts';

const UNITS = 16;
const EPOCHS = 40;
const BATCH = 256;
const RATE = 0.02;
const DECAY = 3e-5;

export function fitNetwork(observations) {
  const random = seededRandom(0);
  const width = observations[0].inputs.length;
  const hidden = Array.from({ length: UNITS }, () => Array.from({ length: width + 1 }, () => random() - 0.5));
  const output = Array.from({ length: UNITS + width + 1 }, () => (random() - 0.5) / 4);
  const layers = [...hidden, output];
  const [slopes, means, squares] = [0, 1, 2].map(() => layers.map(({ length }) => new Float64Array(length)));
  const last = new Float64Array(output.length).fill(1);

  function addSlopes({ inputs, outcome, weight }) {
    last.set(inputs, UNITS);
    for (let unit = 0; unit < UNITS; unit++) {
      let sum = 0;
      for (let i = 0; i <= width; i++) sum += hidden[unit][i] * last[UNITS + i];
      last[unit] = Math.tanh(sum);
    }
    let odds = 0;
    for (let i = 0; i < last.length; i++) odds += output[i] * last[i];
    const error = (weight * (logistic(odds) - Number(outcome))) / BATCH;
    for (let i = 0; i < last.length; i++) slopes[UNITS][i] += error * last[i];
    for (let unit = 0; unit < UNITS; unit++) {
      const back = error * output[unit] * (1 - last[unit] ** 2);
      for (let i = 0; i <= width; i++) slopes[unit][i] += back * last[UNITS + i];
    }
  }

  function step(rate) {
    for (const [n, weights] of layers.entries()) {
      for (const i of weights.keys()) {
        const slope = slopes[n][i] + DECAY * weights[i];
        means[n][i] += 0.1 * (slope - means[n][i]);
        squares[n][i] += 0.01 * (slope ** 2 - squares[n][i]);
        weights[i] -= (rate * means[n][i]) / (Math.sqrt(squares[n][i]) + 1e-8);
      }
      slopes[n].fill(0);
    }
  }

  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const [i, observation] of shuffled(observations, random).entries()) {
      addSlopes(observation);
      if (i % BATCH === BATCH - 1) step(RATE * (1 - epoch / EPOCHS) ** 2);
    }
  }
  const rounded = (weights) => weights.map((weight) => Number(weight.toFixed(3)));
  return { hidden: hidden.map(rounded), output: rounded(output) };
}
