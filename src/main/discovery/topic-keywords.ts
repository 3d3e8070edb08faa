import type { TopicKeyword } from '../../shared/topics.ts';
import { largest } from '../maths/largest.ts';
import type { Bag, Term, Terms } from '../text/terms.ts';

/** As in Wang §6.3.1. */
const KEYWORD_COUNT = 10;
const CANDIDATES = 200;
/** Counted beyond a keyword's length, so that a repeated sentence is seen for what it is. */
export const LONGEST_PHRASE = 7;
const MOST_WORDS = 3;
const FEWEST_OTHERS = 3;
export const NEARLY_ALL = 0.8;
const MOST_HAN_CHARACTERS = 7;
/** Two terms that share this much of their texts, and a word, say the same thing. */
const SAME_TEXTS = 0.7;

/** χ² of a term against a topic, from counts of texts. Zero for a term that avoids the topic. */
export function chiSquare(both: number, withTerm: number, inTopic: number, all: number): number {
  const excess = both * all - withTerm * inTopic;
  return excess > 0 ? (all * excess ** 2) / (withTerm * (all - withTerm) * inTopic * (all - inTopic)) : 0;
}

const isPartOf = (part: Term, whole: Term) =>
  whole.words.length > part.words.length && `,${whole.words.join()},`.includes(`,${part.words.join()},`);

const MEASURE =
  /^(small|large|big|tiny|huge|long|short|high|low|new|old|size|percent|(kilo|centi|milli)?met(er|re)|km|cm|mm|mile)s?$/;

/** Not a sentence, a piece of a Chinese name, or an English participle or measure. */
function couldBeKeyword({ words, written }: Term): boolean {
  if (/\p{sc=Han}/u.test(written)) return written.length > 1 && written.length <= MOST_HAN_CHARACTERS;
  return words.length <= MOST_WORDS && !/^[a-z]{3,}[^e]ed$/.test(written) && !MEASURE.test(written);
}

function choose({ terms }: Terms, members: Bag[], ranked: number[], counts: Int32Array): number[] {
  const mostlyWith = (term: number, other: number) =>
    members.filter((bag) => bag.has(term) && bag.has(other)).length >= SAME_TEXTS * counts[term]!;
  const isFragment = (term: number) =>
    ranked.some(
      (whole) =>
        counts[whole]! >= SAME_TEXTS * counts[term]! &&
        isPartOf(terms[term]!, terms[whole]!) &&
        // A word outlives a sentence that is repeated around it, and a piece of that sentence does not.
        (terms[term]!.words.length > 1 || couldBeKeyword(terms[whole]!)),
    );
  const repeats = (term: number, earlier: number) =>
    terms[term]!.words.some((word) => terms[earlier]!.words.includes(word)) &&
    mostlyWith(term, earlier) &&
    2 * counts[term]! > counts[earlier]!;

  const chosen: number[] = [];
  for (const term of ranked) {
    if (!couldBeKeyword(terms[term]!) || isFragment(term) || chosen.some((earlier) => repeats(term, earlier)))
      continue;
    if (chosen.push(term) === KEYWORD_COUNT) break;
  }
  return chosen;
}

function countTexts({ terms, bags }: Terms, photos: number[]): Int32Array {
  const counts = new Int32Array(terms.length);
  for (const photo of photos) for (const term of bags[photo]!.keys()) counts[term]!++;
  return counts;
}

/**
 * Each group's keywords (Wang §4.3), the most telling first, against the rest of `among` or of the corpus.
 * A group that has nothing to be told from has no χ², and gets its commonest terms.
 */
export function keywordsOf(counted: Terms, groups: number[][], among?: number[]): TopicKeyword[][] {
  const { terms, bags } = counted;
  const all = among?.length ?? bags.length;
  const totals = among ? countTexts(counted, among) : Int32Array.from(terms, ({ textCount }) => textCount);
  return groups.map((photos) => {
    const counts = countTexts(counted, photos);
    const size = photos.length;
    const chi2 = new Float64Array(terms.length);
    counts.forEach(
      (count, term) =>
        count >= Math.min(2, size) && (chi2[term] = chiSquare(count, totals[term]!, size, all)),
    );
    const ranked = largest(all - size >= FEWEST_OTHERS ? chi2 : counts, CANDIDATES, 0);
    return choose(
      counted,
      photos.map((photo) => bags[photo]!),
      ranked,
      counts,
    ).map((term) => {
      const share = counts[term]! / size;
      return {
        keyword: terms[term]!.written,
        chi2: all - size >= FEWEST_OTHERS ? chi2[term]! : 0,
        share,
        ticked: share > 0.5,
      };
    });
  });
}

export function commonTerms(counted: Terms, photos: number[]): string[] {
  const counts = countTexts(counted, photos);
  return largest(counts, CANDIDATES, NEARLY_ALL * photos.length).map((term) => counted.terms[term]!.written);
}

/** Each topic is named by its most telling keyword that is not taken. */
export function topicNames(keywords: TopicKeyword[][], taken?: string | null): (string | null)[] {
  const names: (string | null)[] = [];
  for (const own of keywords)
    names.push(own.find(({ keyword }) => keyword !== taken && !names.includes(keyword))?.keyword ?? null);
  return names;
}
