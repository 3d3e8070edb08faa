// The words of groups that a curator made. Counting a corpus is slow, and describing a group of it is then quick.
import { type HeldPhrases, heldPhrases, countPhrases } from '../text/phrases.ts';
import { withoutBoilerplate } from '../text/sentences.ts';
import { wordRuns } from '../text/words.ts';
import type { GroupWords } from './discover.ts';
import { keywordsOf, LONGEST_PHRASE, namePhrases, countTexts } from './topic-keywords.ts';

export interface GroupToDescribe {
  photos: number[];
  /** What it is told from, and is part of. By default, all the texts. */
  among?: number[];
  alsoCounted?: string[];
}

export interface DescribedGroup extends GroupWords {
  size: number;
  /** How many texts it is told from, and how many of those have each of its keywords. */
  others: number;
  elsewhere: number[];
}

export const countCorpus = (texts: string[]): HeldPhrases =>
  heldPhrases(countPhrases(withoutBoilerplate(texts).map(wordRuns), LONGEST_PHRASE));

export function describeGroup(
  counted: HeldPhrases,
  { photos, among, alsoCounted }: GroupToDescribe,
): DescribedGroup {
  const keywords = keywordsOf(counted, [photos], among, alsoCounted)[0]!;
  const others = [...new Set(among ?? counted.held.keys()).difference(new Set(photos))];
  const counts = countTexts(counted, others);
  return {
    keywords,
    phrases: namePhrases(counted, photos, among),
    size: photos.length,
    others: others.length,
    elsewhere: keywords.map(
      ({ keyword }) => counts[counted.phrases.findIndex(({ written }) => written === keyword)]!,
    ),
  };
}
