import type { PhotoTexts } from '../../../shared/domain.ts';
import { countTerms } from '../../text/terms.ts';
import { indexOfLargest } from '../../maths/largest.ts';
import { wordRuns } from '../../text/words.ts';
import { fiveTexts, TEXT_COUNT } from './five-texts.ts';

/** A page is trusted only when most of its five texts agree. */
const FEWEST_TEXTS = 3;
const FEWEST_PAGES = 3;
const LONGEST_PHRASE = 2;

/**
 * Xu §4: a training set made from pages. A page's keyword is the term that is most frequent in its texts and is in
 * the most kinds of them, discounted by how common it is. Returns the pages of each keyword.
 */
export function pagesByKeyword(pages: PhotoTexts[]): Map<string, number[]> {
  const { terms, bags } = countTerms(
    pages.flatMap((page) => fiveTexts(page).map(wordRuns)),
    LONGEST_PHRASE,
  );
  const tallies = pages.map((_, page) =>
    Map.groupBy(
      bags.slice(page * TEXT_COUNT, (page + 1) * TEXT_COUNT).flatMap((bag) => [...bag]),
      ([term]) => term,
    ),
  );
  const pagesWith = Map.groupBy(
    tallies.flatMap((tally) => [...tally.keys()]),
    (term) => term,
  );

  const named = tallies.flatMap((tally, page) => {
    const agreed = [...tally].filter(
      ([term, inTexts]) => inTexts.length >= FEWEST_TEXTS && terms[term]!.written.length > 1,
    );
    const scores = agreed.map(([term, inTexts]) => {
      const frequency = inTexts.reduce((sum, [, count]) => sum + Math.log1p(count), 0);
      return frequency * inTexts.length * Math.log(1 + pages.length / pagesWith.get(term)!.length);
    });
    return agreed.length > 0 ? [{ page, keyword: terms[agreed[indexOfLargest(scores)]![0]]!.written }] : [];
  });
  const groups = [...Map.groupBy(named, ({ keyword }) => keyword)].filter(
    ([, { length }]) => length >= FEWEST_PAGES,
  );
  return new Map(groups.map(([keyword, group]) => [keyword, group.map(({ page }) => page)]));
}
