import type { PhotoTexts } from '../../../shared/domain.ts';
import type { Vocabulary } from '../vocabulary.ts';

export const TEXT_COUNT = 5;
/** ALT and caption: the paper does not say which texts it trusts beforehand. */
export const PRIOR_TEXTS = [1, 2];

/** Xu §4: file name, ALT, heading and caption, nearby text, page title. A local photo's folders are what is near it. */
export const fiveTexts = ({ fileName, alt, heading, caption, text, folders, title }: PhotoTexts): string[] =>
  [fileName?.replace(/\d+/g, ' '), alt, [heading, caption].join('\n'), text ?? folders, title].map(
    (one) => one ?? '',
  );

/** Eq. 10: the five probabilities, then the product of each pair. */
export function expand(probabilities: number[]): number[] {
  return [...probabilities, ...probabilities.flatMap((a, i) => probabilities.slice(i + 1).map((b) => a * b))];
}

/** For each keyword that a text names, the 15 terms of Eq. 9. p(w | T) is its share of the keywords that T names. */
export function textTerms(vocabulary: Vocabulary, texts: PhotoTexts): Map<number, number[]> {
  const mentions = fiveTexts(texts).map((text) => vocabulary.mentions(text));
  const totals = mentions.map((counts) => counts.values().reduce((sum, count) => sum + count, 0) || 1);
  const named = new Set(mentions.flatMap((counts) => [...counts.keys()]));
  return new Map(
    [...named].map((id) => [id, expand(mentions.map((counts, i) => (counts.get(id) ?? 0) / totals[i]!))]),
  );
}
