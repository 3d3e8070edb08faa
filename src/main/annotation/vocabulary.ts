import type { KeywordKind } from '../../shared/domain.ts';
import { withoutSense } from '../../shared/keyword-path.ts';
import { stemmerFor } from '../text/stems.ts';
import { languageOf } from '../text/stop-words.ts';
import { allWords } from '../text/words.ts';

export interface VocabularyEntry {
  id: number;
  /** Its own name, without its parents'. */
  name: string;
  kind: KeywordKind;
  synonyms?: string[];
  neverSuggest?: boolean;
  isHeading?: boolean;
  /** An unused starter term that another keyword has made needless. */
  isSuperseded?: boolean;
}

/** The same for names that differ only in letter case, or as an English singular and plural do. */
export function comparableName(name: string): string {
  const stem = stemmerFor('en');
  return allWords(name)
    .map((word) => stem(word))
    .join(' ');
}

/** The keywords' names and synonyms, stemmed for one language, by their first stem. */
interface Wordings {
  stemsOf: (words: string[]) => string[];
  byFirstStem: Map<string | undefined, { id: number; wording: string; stems: string[] }[]>;
}

/** The keywords by id, and where a text names them. */
export class Vocabulary {
  readonly #entries: Map<number, VocabularyEntry>;
  readonly #wordings = new Map<string, Wordings>();

  constructor(entries: VocabularyEntry[]) {
    this.#entries = new Map(entries.map((entry) => [entry.id, entry]));
  }

  /** As a text would have it: "tiger" for "tiger (animal)". */
  wordingOf(id: number): string {
    return withoutSense(this.#entries.get(id)!.name);
  }

  kindOf(id: number): KeywordKind {
    return this.#entries.get(id)!.kind;
  }

  maySuggest(id: number): boolean {
    const { neverSuggest, isHeading, isSuperseded } = this.#entries.get(id)!;
    return !neverSuggest && !isHeading && !isSuperseded;
  }

  #wordingsIn(language: string): Wordings {
    if (!this.#wordings.has(language)) {
      const stem = stemmerFor(language);
      const stemsOf = (words: string[]) => words.map((word) => stem(word));
      const all = [...this.#entries.values()].flatMap(({ id, synonyms = [] }) =>
        // A short synonym is mostly a code, such as "IN" for Indiana.
        [this.wordingOf(id), ...synonyms.filter(({ length }) => length > 3)].map((wording) => ({
          id,
          wording,
          stems: stemsOf(allWords(wording)),
        })),
      );
      this.#wordings.set(language, { stemsOf, byFirstStem: Map.groupBy(all, ({ stems }) => stems[0]) });
    }
    return this.#wordings.get(language)!;
  }

  /** How often a text names each keyword or a synonym, in any letter case and in any form that its language has. */
  mentions(text = ''): Map<number, number> {
    const counts = new Map<number, number>();
    const words = allWords(text);
    if (words.length === 0) return counts;
    const { stemsOf, byFirstStem } = this.#wordingsIn(languageOf(words));
    const stems = stemsOf(words);
    for (const [start, first] of stems.entries()) {
      for (const keyword of byFirstStem.get(first) ?? []) {
        // "Town hall" does not name a Mr Hall.
        const isLoneName = keyword.stems.length === 1 && this.kindOf(keyword.id) === 'people';
        if (isLoneName && !text.normalize().includes(keyword.wording)) continue;
        if (keyword.stems.every((stem, i) => stem === stems[start + i]))
          counts.set(keyword.id, (counts.get(keyword.id) ?? 0) + 1);
      }
    }
    return counts;
  }
}
