import { largest } from '../maths/largest.ts';
import type { LdaSettings, ThemeModel } from './lda.ts';
import { groupSizes, type Partition } from './partition.ts';
import type { Lookalike } from './relations.ts';
import type { Bag, Phrase } from '../text/phrases.ts';

/** Few sweeps are enough, since the sampler starts from the first grouping. */
export const LDA_SETTINGS: Omit<LdaSettings, 'themes'> = { sweeps: 40, alpha: 0.1, beta: 0.1, lean: 0.3 };

/** Near the paper's ten (Wang §6.3.1). */
const USUAL_THEME_COUNT = 12;
/** A word that a page repeats is not that much more its subject. */
const MOST_REPEATS = 2;
const WORDS_SHOWN = 5;

/** The topic that each theme starts in: one at least for each, and more for a large one. */
export function shareOutThemes(
  grouping: Partition,
  themeCount = Math.min(USUAL_THEME_COUNT, grouping.length / 3),
): Partition {
  const themesFor = (size: number) => Math.max(1, Math.round((themeCount * size) / grouping.length));
  return Int32Array.from(
    groupSizes(grouping).flatMap((size, topic) => Array<number>(themesFor(size)).fill(topic)),
  );
}

/** Each photo's words for LDA. It and its lookalikes count as words too, the more the fewer it has of its own. */
export function ldaDocuments(bags: Bag[], phraseCount: number, neighbours: Lookalike[][]) {
  const documents = bags.map((bag, photo) => {
    const lookalikes = neighbours[photo]!.slice(0, Math.max(neighbours[photo]!.length - bag.size, 2));
    const words = [photo, ...lookalikes.map((other) => other.photo)].map((other) => phraseCount + other);
    for (const [phrase, count] of bag)
      for (let i = Math.min(count, MOST_REPEATS); i > 0; i--) words.push(phrase);
    return Int32Array.from(words);
  });
  return { documents, vocabularySize: phraseCount + bags.length };
}

/** For each theme, the words that are frequent in it and not in the others. */
export function themeWords(
  { wordThemes, documentThemes: { width } }: ThemeModel,
  phrases: Phrase[],
): string[][] {
  const totals = phrases.map((_, phrase) =>
    wordThemes.subarray(phrase * width, (phrase + 1) * width).reduce((a, b) => a + b),
  );
  return Array.from({ length: width }, (_, theme) => {
    const salience = totals.map((total, phrase) => wordThemes[phrase * width + theme]! ** 2 / total);
    return largest(salience, WORDS_SHOWN, 0).map((phrase) => phrases[phrase]!.written);
  });
}
