import { aboveUnrelated } from '../../descriptors/likeness.ts';
import { type Rows, dotProducts } from '../../maths/rows.ts';
import { sparseGram, toUnitLength } from '../../maths/sparse.ts';
import type { Material } from '../material.ts';

/** How alike each two photos are, in tables with an empty diagonal. */
export interface Affinities {
  looks: Rows;
  /** With rare words weighing more, which tells who belongs together. */
  rareWords: Rows;
  /** With all words weighing the same, which tells whether two groups are about different things at all. */
  allWords: Rows;
  /** The same, less any word that nearly every text has, such as the one that was searched for. */
  otherWords: Rows;
  /** The correlation of looks with rare words. It is about 0.2 for a textbook's figures, and 0.6 for captioned photos. */
  agreement: number;
  /** The mean number of different words in a text. It is 0 if too few photos have a text to go by. */
  textLength: number;
}

const NEARLY_EVERY_TEXT = 0.8;
const LEAST_SHARE_WITH_TEXT = 1 / 3;
/** Looks weigh this much against words, times the square of their agreement. */
const WEIGHT_OF_LOOKS = 6;

function withoutDiagonal(table: Rows): Rows {
  for (let i = 0; i < table.width; i++) table.data[i * (table.width + 1)] = 0;
  return table;
}

function covariance({ data: a, width }: Rows, { data: b }: Rows): number {
  let ofA = 0;
  let ofB = 0;
  let products = 0;
  for (let at = 0; at < a.length; at++) {
    ofA += a[at]!;
    ofB += b[at]!;
    products += a[at]! * b[at]!;
  }
  const pairs = width * (width - 1);
  return products / pairs - (ofA * ofB) / pairs ** 2;
}

const deviation = (table: Rows) => Math.max(Math.sqrt(Math.max(covariance(table, table), 0)), 1e-4);

export async function affinitiesOf({ bags, vectors, likeness }: Material): Promise<Affinities> {
  const textCounts = new Map<number, number>();
  for (const bag of bags)
    for (const phrase of bag.keys()) textCounts.set(phrase, (textCounts.get(phrase) ?? 0) + 1);
  const byWords = (weightOf: (textCount: number) => number) =>
    withoutDiagonal(
      sparseGram(
        bags.map((bag) =>
          toUnitLength(
            [...bag]
              .map(([phrase, count]): [number, number] => [
                phrase,
                Math.log1p(count) * weightOf(textCounts.get(phrase)!),
              ])
              .filter(([, weight]) => weight > 0),
          ),
        ),
      ),
    );
  const { data, width } = await dotProducts(vectors, vectors);
  const looks = withoutDiagonal({ data: data.map((cosine) => aboveUnrelated(cosine, likeness)), width });
  const rareWords = byWords((textCount) => Math.log((bags.length + 1) / textCount));
  const hasTexts = bags.filter(({ size }) => size > 0).length >= LEAST_SHARE_WITH_TEXT * bags.length;
  const haveSameTexts = deviation(rareWords) <= 1e-4;
  return {
    looks,
    rareWords,
    allWords: byWords(() => 1),
    otherWords: byWords((textCount) => Number(textCount <= NEARLY_EVERY_TEXT * bags.length)),
    agreement:
      hasTexts && !haveSameTexts
        ? covariance(looks, rareWords) / (deviation(looks) * deviation(rareWords))
        : 1,
    textLength: hasTexts && !haveSameTexts ? bags.reduce((sum, { size }) => sum + size, 0) / bags.length : 0,
  };
}

/** Rare words and some table of looks as one, each in its own standard deviations. Looks count as far as the corpus shows them to agree with its words. */
export function blend({ rareWords, agreement }: Affinities, looks: Rows): Rows {
  const ofWords = 1 / deviation(rareWords);
  const ofLooks = (WEIGHT_OF_LOOKS * Math.max(agreement, 0.05) ** 2) / deviation(looks);
  return {
    data: rareWords.data.map((value, i) => ofWords * value + ofLooks * looks.data[i]!),
    width: looks.width,
  };
}
