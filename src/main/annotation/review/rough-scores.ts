import { solveSymmetric } from '../../maths/cholesky.ts';
import { someOf } from '../../maths/random.ts';
import { dotProducts, rowAt, subtractMultiple } from '../../maths/rows.ts';
import type { PictureIndex } from '../index/picture-index.ts';

const MOST_WITH = 200;
const MOST_WITHOUT = 400;
const RIDGE = 0.3;

export const rowsWith = (index: PictureIndex, keywordId: number): number[] =>
  index.rowsWhere((row) => index.accepted.includes(row, keywordId));

/**
 * How much each row looks like a keyword, by a linear regression on a sample. It only chooses which pictures the real
 * annotator is asked about, since that takes too long for a whole library.
 */
export async function roughScores(index: PictureIndex, keywordId: number): Promise<Float32Array> {
  const having = someOf(rowsWith(index, keywordId), MOST_WITH);
  const lacking = someOf(
    index.rowsWhere((row) => index.hasKeywords(row) && !index.accepted.includes(row, keywordId)),
    MOST_WITHOUT,
  );
  const vectors = index.looks.vectors.select([...having, ...lacking]);
  const { data, width: n } = await dotProducts(vectors, vectors);
  const gram = Float64Array.from(data);
  for (let i = 0; i < n; i++) gram[i * n + i]! += RIDGE;
  const weights = solveSymmetric(
    gram,
    Array.from({ length: n }, (_, i) => Number(i < having.length)),
  );
  const direction = new Float32Array(vectors.width);
  weights.forEach((weight, i) => subtractMultiple(direction, rowAt(vectors, i), -weight));
  return (await index.looks.vectors.products({ data: direction, width: vectors.width })).data;
}
