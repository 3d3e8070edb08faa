import type { Word } from './words.ts';

/** A text as counts of phrases, by their numbers. */
export type Bag = Map<number, number>;

/** One word, or several in a row, that two texts or more have. One text alone says nothing about a group. */
export interface Phrase {
  /** As it is most often written. */
  written: string;
  /** The numbers of its words. A word's are just its own. */
  words: number[];
  textCount: number;
}

export interface Phrases {
  phrases: Phrase[];
  bags: Bag[];
}

interface Occurrence {
  text: number;
  run: Word[];
  start: number;
}

/** A word that is often written in lower case is no name, whatever headings and full stops do to it. */
function usualSpelling(occurrences: Occurrence[], length: number): string {
  const votes = new Map<string, number>();
  for (const { run, start } of occurrences) {
    let spelling = run[start]!.written;
    for (let i = start + 1; i < start + length; i++) spelling += run[i]!.joiner + run[i]!.written;
    votes.set(spelling, (votes.get(spelling) ?? 0) + (spelling === spelling.toLowerCase() ? 4 : 1));
  }
  return [...votes].reduce((best, other) => (other[1] > best[1] ? other : best))[0];
}

/** Counts the phrases of up to `longest` words. Only a phrase that recurs is tried with a next word. */
export function countPhrases(texts: Word[][][], longest = 1): Phrases {
  const phrases: Phrase[] = [];
  const bags = texts.map((): Bag => new Map());
  const wordNumbers = new Map<string, number>();
  const everywhere = texts.flatMap((runs, text) =>
    runs.flatMap((run) => run.map((_, start): Occurrence => ({ text, run, start }))),
  );

  const queue = [{ words: [] as number[], occurrences: everywhere }];
  for (const { words: before, occurrences: all } of queue) {
    const followed = all.filter(({ run, start }) => start + before.length < run.length);
    for (const [key, occurrences] of Map.groupBy(
      followed,
      ({ run, start }) => run[start + before.length]!.stem,
    )) {
      if (occurrences[0]!.text === occurrences.at(-1)!.text && texts.length > 1) continue;
      const phrase = phrases.length;
      if (before.length === 0) wordNumbers.set(key, phrase);
      const words = [...before, wordNumbers.get(key)!];
      let textCount = 0;
      for (const { text } of occurrences) {
        const count = bags[text]!.get(phrase) ?? 0;
        bags[text]!.set(phrase, count + 1);
        if (count === 0) textCount++;
      }
      phrases.push({ written: usualSpelling(occurrences, words.length), words, textCount });
      if (words.length < longest) queue.push({ words, occurrences });
    }
  }
  return { phrases, bags };
}

/** The single words alone, numbered afresh. A lone Chinese character is mostly a piece of an unknown name. */
export function wordBags({ phrases, bags }: Phrases): Phrases {
  const kept = [...phrases.keys()].filter(
    (phrase) => phrases[phrase]!.words.length === 1 && phrases[phrase]!.written.length > 1,
  );
  const numbers = new Map(kept.map((phrase, number) => [phrase, number]));
  return {
    phrases: kept.map((phrase) => phrases[phrase]!),
    bags: bags.map(
      (bag) =>
        new Map(
          [...bag]
            .filter(([phrase]) => numbers.has(phrase))
            .map(([phrase, count]) => [numbers.get(phrase)!, count]),
        ),
    ),
  };
}

/** Only which phrases each text has. It is small, and passes between threads quickly. */
export interface HeldPhrases {
  phrases: Phrase[];
  held: Int32Array[];
}

export function heldPhrases({ phrases, bags }: Phrases): HeldPhrases {
  const all = new Int32Array(bags.reduce((sum, { size }) => sum + size, 0));
  let end = 0;
  const held = bags.map((bag) => {
    const start = end;
    for (const phrase of bag.keys()) all[end++] = phrase;
    return all.subarray(start, end);
  });
  return { phrases, held };
}
