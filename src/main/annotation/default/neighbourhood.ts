import { type Likeness } from '../../descriptors/likeness.ts';
import { solveSymmetric } from '../../maths/cholesky.ts';
import { largest } from '../../maths/largest.ts';
import { sparseGram } from '../../maths/sparse.ts';
import type { Neighbour } from '../annotator.ts';
import type { IndexView } from '../knowledge.ts';
import type { Search } from './search.ts';

// Chosen by leave-one-out on Corel-5K's training photos.
const SHARPNESS = 3;
const RIDGE = 0.1;
const WORD_MODEL_WEIGHT = 0.65;
/** How much more two examples count for each other when they share all the keywords that the query has. */
const SHARED_KEYWORDS_BONUS = 0.3;

export interface WeightedNeighbour extends Neighbour {
  row: number;
  /** Of its text and the query's. */
  cosine: number;
  /** By pixels and words together, from 0 to 1. */
  closeness: number;
  /** May be negative. */
  weight: number;
}

/**
 * A query's nearest examples, with the weights of kernel ridge regression: w = (K + λI)⁻¹ k. Unlike votes, a
 * burst of near copies shares one weight. Examples that only have rejections get none.
 */
export async function neighbourhood(
  { index, likeness, names }: IndexView,
  { query, near, isSeen, count: usual }: Search,
  textWeight: number,
  count = usual,
): Promise<WeightedNeighbour[]> {
  const steepness = ({ unrelated }: Pick<Likeness, 'unrelated'>) => SHARPNESS / (1 - unrelated);
  const steep = { pixels: steepness(likeness), wordModel: isSeen ? steepness(names!.general.likeness) : 0 };
  const wordShare = isSeen ? WORD_MODEL_WEIGHT : 0;
  const mix = (byPixels: number, byWordModel: number, byTexts: number) =>
    (1 - textWeight) * ((1 - wordShare) * byPixels + wordShare * byWordModel) + textWeight * byTexts;
  const toQuery = isSeen
    ? await index.words.productsAt(
        query.wordVector!,
        near.map(({ row }) => row),
      )
    : undefined;
  const closenesses = near.map(({ similarity, cosine }, i) =>
    mix(
      Math.exp(steep.pixels * (similarity - 1)),
      toQuery ? Math.exp(steep.wordModel * (toQuery[i]! - 1)) : 0,
      cosine,
    ),
  );
  const nearest = largest(closenesses, count).map((i) => {
    const { row, similarity, cosine } = near[i]!;
    return { row, similarity, cosine, example: index.exampleAt(row), closeness: closenesses[i]!, weight: 0 };
  });

  const teachers = nearest.filter(({ example }) => example.accepted.length > 0);
  if (teachers.length === 0) return nearest;
  const n = teachers.length;
  const rows = teachers.map(({ row }) => row);
  const byPixels = await index.looks.vectors.kernel(rows, steep.pixels);
  const byWordModel = isSeen && (await index.words.kernel(rows, steep.wordModel));
  const byWords = textWeight > 0 && sparseGram(rows.map((row) => index.texts.vectorAt(row))).data;
  const known = teachers.map(({ example }) => example.accepted.filter((id) => query.accepted.includes(id)));
  const bonus = (shared: number) => 1 + (SHARED_KEYWORDS_BONUS * shared) / (query.accepted.length || 1);

  const gram = new Float64Array(n * n);
  for (let i = 0; i < n; i++) {
    gram[i * n + i] = bonus(known[i]!.length) + RIDGE;
    for (let j = 0; j < i; j++) {
      let shared = 0;
      for (const id of known[i]!) if (known[j]!.includes(id)) shared++;
      gram[i * n + j] =
        bonus(shared) *
        mix(
          byPixels[i * n + j]!,
          byWordModel ? byWordModel[i * n + j]! : 0,
          byWords ? byWords[i * n + j]! : 0,
        );
    }
  }
  const weights = solveSymmetric(
    gram,
    teachers.map(({ closeness }, i) => closeness * bonus(known[i]!.length)),
  );
  teachers.forEach((teacher, i) => (teacher.weight = weights[i]!));
  return nearest;
}
