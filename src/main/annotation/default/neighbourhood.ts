import { CholeskyDecomposition, Matrix } from 'ml-matrix';
import { largest } from '../../maths/largest.ts';
import { dotProducts, selectRows } from '../../maths/rows.ts';
import { sparseGram } from '../../maths/sparse.ts';
import type { Neighbour, Query } from '../annotator.ts';
import type { TextVector } from '../text-index.ts';
import type { TrainingSet } from '../training-set.ts';

// Chosen by leave-one-out on Corel-5K's training photos.
const SHARPNESS = 3;
const RIDGE = 0.1;
/** How much more two examples count for each other when they share all the keywords that the query has. */
const SHARED_KEYWORDS_BONUS = 0.3;

/** A query's likeness to every example, by pixels and by words. */
export interface Search {
  query: Query;
  /** Row for row with the training set. */
  pixels: Float32Array;
  words: { vector: TextVector; cosines: Map<number, number> };
}

export interface WeightedNeighbour extends Neighbour {
  /** By pixels and words together, from 0 to 1. */
  closeness: number;
  /** May be negative. */
  weight: number;
}

const pixelKernel = (similarity: number) => Math.exp(SHARPNESS * (similarity - 1));

/**
 * A query's nearest examples, with the weights of kernel ridge regression: w = (K + λI)⁻¹ k. Unlike votes, a
 * burst of near copies shares one weight. Examples that only have rejections get none.
 */
export async function neighbourhood(
  set: TrainingSet,
  { query, pixels, words }: Search,
  textWeight: number,
  count: number,
): Promise<WeightedNeighbour[]> {
  const kernel = (byPixels: number, byWords: number) =>
    (1 - textWeight) * pixelKernel(byPixels) + textWeight * byWords;
  // With no words, the kernel keeps the order of the similarities.
  const order = textWeight > 0 ? pixels.map((similarity) => kernel(similarity, 0)) : pixels.slice();
  if (textWeight > 0) for (const [id, cosine] of words.cosines) order[set.rowOf(id)!]! += textWeight * cosine;
  for (const row of query.excluded.flatMap((id) => set.rowOf(id) ?? [])) order[row] = -Infinity;

  const nearest = largest(order, count).map((row) => {
    const example = set.examples[row]!;
    const closeness = kernel(pixels[row]!, words.cosines.get(example.id) ?? 0);
    return { row, example, similarity: pixels[row]!, closeness, weight: 0 };
  });
  const teachers = nearest.filter(({ example }) => example.accepted.length > 0);
  if (teachers.length === 0) return nearest;

  const n = teachers.length;
  const vectors = selectRows(
    set.vectors,
    teachers.map(({ row }) => row),
  );
  const byPixels = (await dotProducts(vectors, vectors)).data;
  const byWords =
    textWeight > 0 && sparseGram(teachers.map(({ example }) => set.texts.vectorOf(example.id))).data;
  const known = teachers.map(({ example }) => example.accepted.filter((id) => query.accepted.includes(id)));
  const bonus = (shared: number) => 1 + (SHARED_KEYWORDS_BONUS * shared) / (query.accepted.length || 1);

  const gram = new Matrix(n, n);
  for (let i = 0; i < n; i++) {
    gram.set(i, i, bonus(known[i]!.length) + RIDGE);
    for (let j = 0; j < i; j++) {
      const shared = known[i]!.length > 0 ? known[i]!.filter((id) => known[j]!.includes(id)).length : 0;
      const value = bonus(shared) * kernel(byPixels[i * n + j]!, byWords ? byWords[i * n + j]! : 0);
      gram.set(i, j, value).set(j, i, value);
    }
  }
  const target = Matrix.columnVector(teachers.map(({ closeness }, i) => closeness * bonus(known[i]!.length)));
  const weights = new CholeskyDecomposition(gram).solve(target);
  teachers.forEach((teacher, i) => (teacher.weight = weights.get(i, 0)));
  return nearest;
}
