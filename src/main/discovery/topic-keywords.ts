import type { TopicKeyword } from '../../shared/topics.ts';
import { largest } from '../maths/largest.ts';
import type { HeldPhrases, Phrase } from '../text/phrases.ts';

/** As in Wang §6.3.1. */
const KEYWORD_COUNT = 10;
const CANDIDATES = 200;
const NAME_CANDIDATES = 30;
/** A name may be longer than a keyword: "James Webb Space Telescope". */
const MOST_WORDS_IN_NAME = 5;
/** Counted beyond a keyword's length, so that a repeated sentence is seen for what it is. */
export const LONGEST_PHRASE = 7;
const MOST_WORDS = 3;
const FEWEST_OTHERS = 3;
export const NEARLY_ALL = 0.8;
const MOST_HAN_CHARACTERS = 7;
/** Two phrases that share this much of their texts, and a word, say the same thing. */
const SAME_TEXTS = 0.7;

/** χ² of a phrase against a topic, from counts of texts. Zero for a phrase that avoids the topic. */
export function chiSquare(both: number, withPhrase: number, inTopic: number, all: number): number {
  const excess = both * all - withPhrase * inTopic;
  return excess > 0 ? (all * excess ** 2) / (withPhrase * (all - withPhrase) * inTopic * (all - inTopic)) : 0;
}

const isPartOf = (part: Phrase, whole: Phrase) =>
  whole.words.length > part.words.length && `,${whole.words.join()},`.includes(`,${part.words.join()},`);

const MEASURE =
  /^(small|large|big|tiny|huge|long|short|high|low|new|old|size|percent|(kilo|centi|milli)?met(er|re)|km|cm|mm|mile)s?$/;

/** Not a sentence, a piece of a Chinese name, or an English participle or measure. */
function couldBeKeyword({ words, written }: Phrase, mostWords = MOST_WORDS): boolean {
  if (/\p{sc=Han}/u.test(written)) return written.length > 1 && written.length <= MOST_HAN_CHARACTERS;
  return words.length <= mostWords && !/^[a-z]{3,}[^e]ed$/.test(written) && !MEASURE.test(written);
}

function choose(
  { phrases }: HeldPhrases,
  members: Int32Array[],
  ranked: number[],
  counts: Int32Array,
): number[] {
  const mostlyWith = (phrase: number, other: number) =>
    members.filter((text) => text.includes(phrase) && text.includes(other)).length >=
    SAME_TEXTS * counts[phrase]!;
  const isFragment = (phrase: number) =>
    ranked.some(
      (whole) =>
        counts[whole]! >= SAME_TEXTS * counts[phrase]! &&
        isPartOf(phrases[phrase]!, phrases[whole]!) &&
        // A word outlives a sentence that is repeated around it, and a piece of that sentence does not.
        (phrases[phrase]!.words.length > 1 || couldBeKeyword(phrases[whole]!)),
    );
  const repeats = (phrase: number, earlier: number) =>
    phrases[phrase]!.words.some((word) => phrases[earlier]!.words.includes(word)) &&
    mostlyWith(phrase, earlier) &&
    2 * counts[phrase]! > counts[earlier]!;

  const chosen: number[] = [];
  for (const phrase of ranked) {
    if (
      !couldBeKeyword(phrases[phrase]!) ||
      isFragment(phrase) ||
      chosen.some((earlier) => repeats(phrase, earlier))
    )
      continue;
    if (chosen.push(phrase) === KEYWORD_COUNT) break;
  }
  return chosen;
}

export function countTexts({ phrases, held }: HeldPhrases, photos: number[]): Int32Array {
  const counts = new Int32Array(phrases.length);
  for (const photo of photos) for (const phrase of held[photo]!) counts[phrase]!++;
  return counts;
}

/**
 * Each group's keywords (Wang §4.3), the most telling first, against the rest of `among` or of the corpus.
 * A group that has nothing to be told from has no χ², and gets its commonest phrases. Those `alsoCounted` come last.
 */
export function keywordsOf(
  counted: HeldPhrases,
  groups: number[][],
  among?: number[],
  alsoCounted: string[] = [],
): TopicKeyword[][] {
  const { phrases, held } = counted;
  const all = among?.length ?? held.length;
  const totals = among ? countTexts(counted, among) : Int32Array.from(phrases, ({ textCount }) => textCount);
  return groups.map((photos) => {
    const counts = countTexts(counted, photos);
    const size = photos.length;
    const chi2 = new Float64Array(phrases.length);
    counts.forEach(
      (count, phrase) =>
        count >= Math.min(2, size) && (chi2[phrase] = chiSquare(count, totals[phrase]!, size, all)),
    );
    const ranked = largest(all - size >= FEWEST_OTHERS ? chi2 : counts, CANDIDATES, 0);
    const chosen = choose(
      counted,
      photos.map((photo) => held[photo]!),
      ranked,
      counts,
    );
    const asked = alsoCounted.flatMap((word) => {
      const phrase = phrases.findIndex(({ written }) => written.toLowerCase() === word.toLowerCase());
      return phrase < 0 || chosen.includes(phrase) ? [] : phrase;
    });
    return [...chosen, ...asked].map((phrase) => {
      const share = counts[phrase]! / size;
      return {
        keyword: phrases[phrase]!.written,
        chi2: all - size >= FEWEST_OTHERS ? chi2[phrase]! : 0,
        share,
        ticked: share > 0.5 && chosen.includes(phrase),
      };
    });
  });
}

export interface NamePhrase {
  text: string;
  /** The share of the group's texts that have it, and of the other texts. */
  share: number;
  elsewhere: number;
}

/** The phrases that could name a group: frequent in it, rarer elsewhere, and not mere pieces of longer ones. */
export function namePhrases(counted: HeldPhrases, photos: number[], among?: number[]): NamePhrase[] {
  const { phrases, held } = counted;
  const counts = countTexts(counted, photos);
  const totals = among ? countTexts(counted, among) : Int32Array.from(phrases, ({ textCount }) => textCount);
  const others = Math.max((among?.length ?? held.length) - photos.length, 1);
  const measure = (phrase: number) => ({
    share: counts[phrase]! / photos.length,
    elsewhere: (totals[phrase]! - counts[phrase]!) / others,
  });
  const leads = Float64Array.from(counts, (count, phrase) =>
    count < Math.min(2, photos.length) ? 0 : measure(phrase).share - measure(phrase).elsewhere,
  );
  const ranked = largest(leads, CANDIDATES, 0).filter((phrase) =>
    couldBeKeyword(phrases[phrase]!, MOST_WORDS_IN_NAME),
  );
  const isPiece = (phrase: number) =>
    ranked.some(
      (whole) =>
        counts[whole]! >= NEARLY_ALL * counts[phrase]! && isPartOf(phrases[phrase]!, phrases[whole]!),
    );
  return ranked
    .filter((phrase) => !isPiece(phrase))
    .slice(0, NAME_CANDIDATES)
    .map((phrase) => ({ text: phrases[phrase]!.written, ...measure(phrase) }));
}

export function commonPhrases(counted: HeldPhrases, photos: number[]): string[] {
  const counts = countTexts(counted, photos);
  return largest(counts, CANDIDATES, NEARLY_ALL * photos.length).map(
    (phrase) => counted.phrases[phrase]!.written,
  );
}
