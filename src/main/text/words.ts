import { singular } from './stems.ts';
import { languageOf, isStopWord } from './stop-words.ts';

export interface Word {
  /** In lower case, with no possessive. */
  key: string;
  /** What counts as the same word. */
  stem: string;
  written: string;
  /** What stood between it and the word before it in its run: a space, a hyphen or nothing. */
  joiner: string;
}

/** Text past this is not read: by then a page has shown what it is about. */
const MOST_CHARACTERS = 20_000;
const MOST_CACHED = 200_000;
const NOT_ABOUT_THE_SUBJECT =
  /https?:\/\/\S+|\((?:photo |image )?(?:credit|source)s?\b[^()]*(?:\([^()]*\)[^()]*)*\)/gi;
const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;

const segmenter = new Intl.Segmenter('und', { granularity: 'word' });
/** The segmenter is slow, and text repeats what stands between its spaces. Null is a break. */
const segmented = new Map<string, (Word | null)[]>();

function segment(chunk: string): (Word | null)[] {
  let words = segmented.get(chunk);
  if (words) return words;
  words = [];
  let joiner = ' ';
  for (const { segment: text, isWordLike } of segmenter.segment(chunk)) {
    if (isWordLike) {
      const written = text.replace(/['’]s$/, '');
      const key = written.toLowerCase().replaceAll('’', "'");
      words.push({ key, stem: singular(key), written, joiner });
    } else if (text !== '-' || !words.at(-1)) words.push(null);
    joiner = text === '-' ? '-' : '';
  }
  if (segmented.size >= MOST_CACHED) segmented.clear();
  segmented.set(chunk, words);
  return words;
}

const carriesMeaning = (key: string) => /\p{L}/u.test(key) && (key.length > 1 || UNSPACED_SCRIPT.test(key));

function wordsAndBreaks(text: string): (Word | null)[] {
  const prose = text.slice(0, MOST_CHARACTERS).normalize().replace(NOT_ABOUT_THE_SUBJECT, '\n');
  return (prose.match(/[^\s_]{1,300}|\n/gu) ?? []).flatMap(segment);
}

/** Every word in lower case, numbers and stop words included. */
export const allWords = (text: string): string[] => wordsAndBreaks(text).flatMap((word) => word?.key ?? []);

export const allStems = (text: string): string[] => allWords(text).map(singular);

/** "light-years" and "COVID-19" are one word each. */
function withCompounds(words: (Word | null)[]): (Word | null)[] {
  const joined: (Word | null)[] = [];
  for (const word of words) {
    const last = joined.at(-1);
    if (word?.joiner !== '-' || !last) joined.push(word);
    else
      joined[joined.length - 1] = {
        key: `${last.key}-${word.key}`,
        stem: `${last.key}-${word.stem}`,
        written: `${last.written}-${word.written}`,
        joiner: last.joiner,
      };
  }
  return joined;
}

/** A text's words in any language, as runs that neither punctuation, a number nor a stop word interrupts. */
export function wordRuns(text: string): Word[][] {
  const words = withCompounds(wordsAndBreaks(text));
  const language = languageOf(words.flatMap((word) => word?.key ?? []));
  const runs: Word[][] = [[]];
  for (const word of words) {
    if (word && carriesMeaning(word.key) && !isStopWord(word.key, language)) runs.at(-1)!.push(word);
    else if (runs.at(-1)!.length > 0) runs.push([]);
  }
  return runs.filter((run) => run.length > 0);
}
