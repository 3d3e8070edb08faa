import { solveSymmetric } from '../../maths/cholesky.ts';
import { someOf } from '../../maths/random.ts';
import { dotProducts, rowAt, subtractMultiple } from '../../maths/rows.ts';
import type { Query } from '../annotator.ts';
import { judge } from '../default/default-annotator.ts';
import type { PictureIndex } from '../default/picture-index.ts';
import type { Profile } from '../default/profile.ts';
import { search, type Known } from '../default/search.ts';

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

export interface Verdict {
  confidence: number;
  sure: boolean;
}

/** What the annotator says of one keyword for each query. Undefined where it would never suggest it. */
export async function verdicts(
  known: Known,
  profile: Profile,
  queries: Query[],
  keywordOf: (query: number) => number,
) {
  const all: (Verdict | undefined)[] = [];
  for await (const found of search(known.index, queries))
    all.push((await judge(known, profile, found, { only: keywordOf(all.length) })).judged[0]);
  return all;
}
