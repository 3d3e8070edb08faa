import type { PhotoTexts } from '../../../shared/domain.ts';
import { countPhrases } from '../../text/phrases.ts';
import { indexOfLargest } from '../../maths/largest.ts';
import { wordRuns } from '../../text/words.ts';
import { fiveTexts, TEXT_COUNT } from './five-texts.ts';

/** A page is trusted only when most of its five texts agree. */
const FEWEST_TEXTS = 3;
const FEWEST_PAGES = 3;
const LONGEST_PHRASE = 2;

/**
 * Xu §4: a training set made from pages. A page's keyword is the phrase that is most frequent in its texts and is in
 * the most kinds of them, discounted by how common it is. Returns the pages of each keyword.
 */
export function pagesByKeyword(pages: PhotoTexts[]): Map<string, number[]> {
  const { phrases, bags } = countPhrases(
    pages.flatMap((page) => fiveTexts(page).map(wordRuns)),
    LONGEST_PHRASE,
  );
  const tallies = pages.map((_, page) =>
    Map.groupBy(
      bags.slice(page * TEXT_COUNT, (page + 1) * TEXT_COUNT).flatMap((bag) => [...bag]),
      ([phrase]) => phrase,
    ),
  );
  const pagesWith = Map.groupBy(
    tallies.flatMap((tally) => [...tally.keys()]),
    (phrase) => phrase,
  );

  const named = tallies.flatMap((tally, page) => {
    const agreed = [...tally].filter(
      ([phrase, inTexts]) => inTexts.length >= FEWEST_TEXTS && phrases[phrase]!.written.length > 1,
    );
    const scores = agreed.map(([phrase, inTexts]) => {
      const frequency = inTexts.reduce((sum, [, count]) => sum + Math.log1p(count), 0);
      return frequency * inTexts.length * Math.log(1 + pages.length / pagesWith.get(phrase)!.length);
    });
    return agreed.length > 0 ? [{ page, keyword: phrases[agreed[indexOfLargest(scores)]![0]]!.written }] : [];
  });
  const groups = [...Map.groupBy(named, ({ keyword }) => keyword)].filter(
    ([, { length }]) => length >= FEWEST_PAGES,
  );
  return new Map(groups.map(([keyword, group]) => [keyword, group.map(({ page }) => page)]));
}
