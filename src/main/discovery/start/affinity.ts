import type { Rows } from '../../maths/rows.ts';
import { sparseGram, toUnitLength } from '../../maths/sparse.ts';
import type { Bag } from '../../text/phrases.ts';

/** Cosines between texts. `rarity` is the power of the inverse text frequency: at 0 all words weigh the same. */
export function textCosines(bags: Bag[], rarity: number): Rows {
  const textCounts = new Map<number, number>();
  for (const bag of bags)
    for (const phrase of bag.keys()) textCounts.set(phrase, (textCounts.get(phrase) ?? 0) + 1);
  const weight = (phrase: number, count: number) =>
    Math.log1p(count) * Math.log((bags.length + 1) / textCounts.get(phrase)!) ** rarity;
  return sparseGram(
    bags.map((bag) => toUnitLength([...bag].map(([phrase, count]) => [phrase, weight(phrase, count)]))),
  );
}

function deviationOffDiagonal({ data, width }: Rows): number {
  let sum = 0;
  let squares = 0;
  for (let i = 0; i < width; i++) {
    for (let j = 0; j < i; j++) {
      sum += data[i * width + j]!;
      squares += data[i * width + j]! ** 2;
    }
  }
  const pairs = (width * (width - 1)) / 2;
  return Math.sqrt(Math.max(squares / pairs - (sum / pairs) ** 2, 0));
}

/** Words and pixels in one table with an empty diagonal, each measured in its own standard deviations. */
export function blend(words: Rows, pixels: Rows, pixelWeight: number): Rows {
  const [ofWords, ofPixels] = [words, pixels].map((table) => {
    const deviation = deviationOffDiagonal(table);
    return deviation > 1e-4 ? 1 / deviation : 1;
  });
  const data = words.data.map((value, i) => ofWords! * value + pixelWeight * ofPixels! * pixels.data[i]!);
  for (let i = 0; i < words.width; i++) data[i * (words.width + 1)] = 0;
  return { data, width: words.width };
}
