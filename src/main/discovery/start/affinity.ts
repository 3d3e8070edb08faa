import { zeroRows, type Rows } from '../../maths/rows.ts';
import type { Bag } from '../terms.ts';

/** Cosines between texts. `rarity` is the power of the inverse text frequency: at 0 all words weigh the same. */
export function textCosines(bags: Bag[], rarity: number): Rows {
  const postings = new Map<number, { texts: number[]; weights: number[] }>();
  for (const [text, bag] of bags.entries()) {
    for (const [term, count] of bag) {
      if (!postings.has(term)) postings.set(term, { texts: [], weights: [] });
      postings.get(term)!.texts.push(text);
      postings.get(term)!.weights.push(Math.log1p(count));
    }
  }

  const n = bags.length;
  const table = zeroRows(n, n);
  const { data } = table;
  for (const { texts, weights } of postings.values()) {
    const scale = Math.log((n + 1) / texts.length) ** (2 * rarity);
    for (let a = 0; a < texts.length; a++) {
      const [row, weight] = [texts[a]! * n, scale * weights[a]!];
      for (let b = 0; b <= a; b++) data[row + texts[b]!]! += weight * weights[b]!;
    }
  }
  const lengths = bags.map((_, i) => Math.sqrt(data[i * n + i]!) || 1);
  for (let i = 0; i < n; i++) {
    for (let j = 0; j <= i; j++)
      data[j * n + i] = data[i * n + j] = data[i * n + j]! / (lengths[i]! * lengths[j]!);
  }
  return table;
}

function deviationOffDiagonal({ data, width }: Rows): number {
  let [sum, squares] = [0, 0];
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
