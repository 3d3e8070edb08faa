// Looks do not tell who someone is, where or when a photo was taken, or what a person believes or has done. Few
// vocabularies mark such terms, so they are recognised by their words, and in any language by their meaning.
import { leafOf, levelsOf } from '../../../shared/keyword-path.ts';
import { solveSymmetric } from '../../maths/cholesky.ts';
import { type Rows, dotProducts } from '../../maths/rows.ts';
import { comparableName } from '../vocabulary.ts';
import type { NamedKeyword } from './phrases.ts';

export interface BarredTerms {
  /** Words that judge a person wherever they stand in a name, in comparable form. */
  words: string[];
  /** Examples of barred and of allowed terms, less their mean, and the weight of each in a kernel ridge regression. */
  examples: Rows;
  weights: number[];
}

// Chosen on terms that are not among the examples.
const SHARPNESS = 2;
const BARRED_FROM = 0.1;
const RIDGE = 0.1;

const DATE = /(?<!\d)(1[5-9]|20)\d\d(?!\d)|^\P{L}*$|\d(st|nd|rd|th) century/iu;
const BRANCH =
  /^\W*\d*\W*(places?|locations?|where|countries|geography|events?|occasions|when|dates?|who|names|family|friends)\W*$/i;

const kernel = (cosine: number) => Math.exp(SHARPNESS * (cosine - 1));

export const judgesPeople = (name: string, words: Set<string>): boolean =>
  comparableName(name)
    .split(' ')
    .some((word) => words.has(word));

export function isBarredByWords({ path, synonyms = [] }: NamedKeyword, words: Set<string>): boolean {
  const name = leafOf(path);
  return (
    DATE.test(name) ||
    levelsOf(path)
      .slice(0, -1)
      .some((level) => BRANCH.test(level)) ||
    [name, ...synonyms].some((one) => judgesPeople(one, words))
  );
}

/** From a term's cosine with each of the examples. */
export function isBarredByMeaning(cosines: ArrayLike<number>, { weights }: BarredTerms): boolean {
  let sum = 0;
  for (let i = 0; i < weights.length; i++) sum += weights[i]! * kernel(cosines[i]!);
  return sum > BARRED_FROM;
}

/** It takes seconds, so its result comes with Tagwright. */
export async function fitBarredWeights(examples: Rows, areBarred: boolean[]): Promise<number[]> {
  const { data, width } = await dotProducts(examples, examples);
  const gram = Float64Array.from(data, (cosine, at) => kernel(cosine) + (at % (width + 1) === 0 ? RIDGE : 0));
  return [
    ...solveSymmetric(
      gram,
      areBarred.map((isBarred) => (isBarred ? 1 : -1)),
    ),
  ];
}
