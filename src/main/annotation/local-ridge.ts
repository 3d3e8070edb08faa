import { CholeskyDecomposition, Matrix } from 'ml-matrix';
import { largest } from '../maths/largest.ts';
import { dotProducts, rowAt, selectRows, stackRows } from '../maths/rows.ts';
import type { Annotator, Score } from './annotator.ts';
import type { TrainingSet } from './training-set.ts';

// Chosen by leave-one-out on Corel-5K's training photos.
const NEIGHBOURS = 200;
const SHARPNESS = 3;
const RIDGE = 0.1;
const RARITY_BOOST = 0.1;
const SURE = 0.5;
const EXAMPLES_SHOWN = 6;

const kernel = (similarity: number) => Math.exp(SHARPNESS * (similarity - 1));

/** w = (K + λI)⁻¹ k. Unlike a vote, near copies share one weight between them. */
async function ridgeWeights(set: TrainingSet, rows: number[], similarities: Float32Array): Promise<number[]> {
  const near = selectRows(set.vectors, rows);
  const gram = Matrix.from1DArray(rows.length, rows.length, (await dotProducts(near, near)).data.map(kernel));
  for (let i = 0; i < rows.length; i++) {
    gram.set(i, i, 1 + RIDGE);
    for (let j = 0; j < i; j++) gram.set(i, j, gram.get(j, i));
  }
  const target = Matrix.columnVector(rows.map((row) => kernel(similarities[row]!)));
  return new CholeskyDecomposition(gram).solve(target).to1DArray();
}

async function score(set: TrainingSet, similarities: Float32Array): Promise<Score[]> {
  const rows = largest(similarities, NEIGHBOURS);
  if (rows.length === 0) return [];
  const weights = await ridgeWeights(set, rows, similarities);
  const scores = new Map<number, Score>();
  for (const [i, row] of rows.entries()) {
    const { id, accepted } = set.examples[row]!;
    for (const keywordId of accepted) {
      const entry = scores.get(keywordId) ?? { keywordId, confidence: 0, sure: false, examples: [] };
      scores.set(keywordId, entry);
      entry.confidence += weights[i]!;
      if (entry.examples.length < EXAMPLES_SHOWN) entry.examples.push({ id, similarity: similarities[row]! });
    }
  }
  const rank = ({ keywordId, confidence }: Score) => confidence / set.frequency(keywordId) ** RARITY_BOOST;
  return [...scores.values()]
    .sort((a, b) => rank(b) - rank(a))
    .map((entry) => ({
      ...entry,
      confidence: Math.min(Math.max(entry.confidence, 0), 0.99),
      sure: entry.confidence >= SURE,
    }));
}

/** Search-based annotation: kernel ridge regression among a picture's nearest examples. Nothing is trained. */
export const localRidge: Annotator = async (set, queries) => {
  if (set.examples.length === 0 || queries.length === 0) return queries.map(() => []);
  const vectors = queries.map(({ vector }) => vector);
  const similarities = await dotProducts(stackRows(vectors, set.vectors.width), set.vectors);
  const scores: Score[][] = [];
  for (const [i, { itself }] of queries.entries()) {
    const row = rowAt(similarities, i);
    for (const own of itself.flatMap((id) => set.rowOf(id) ?? [])) row[own] = -Infinity;
    scores.push(await score(set, row));
  }
  return scores;
};
