import { type GeneralWords, Names, type NamesInput } from '../../annotation/names/names.ts';
import { type NamedKeyword, phrasesOf } from '../../annotation/names/phrases.ts';
import { type VocabularyEntry, comparableName, Vocabulary } from '../../annotation/vocabulary.ts';
import { starterConcepts } from '../../files/vocabulary/starter.ts';
import { listKeywords, vocabularyChanges } from '../../library/keywords.ts';
import type { Library } from '../../library/library.ts';
import { translatedNames, termsBySource, STARTER, spareTermIds } from '../../library/terms.ts';
import { subtractMultiple, scaleToLength } from '../../maths/rows.ts';
import { WORD_SPACE, SENTENCE_SPACE } from '../../spaces/spaces.ts';
import { generalWords } from './general-words.ts';
import { PhraseVectors } from './phrase-vectors.ts';
import { hasWordModel } from './word-model-state.ts';

export type Entry = VocabularyEntry & NamedKeyword;

/** Who, where and when are never suggested by name, so the word model is not even asked about them. */
const hasMeaning = ({ kind, neverSuggest, isHeading, isSuperseded }: Entry) =>
  kind === 'subjects' && !neverSuggest && !isHeading && !isSuperseded;

function listEntries(library: Library): Entry[] {
  const keywords = listKeywords(library);
  const translations = translatedNames(library);
  const starter = termsBySource(library).get(STARTER) ?? new Set();
  const own = new Set(
    starter.size > 0
      ? keywords.flatMap(({ id, name, synonyms }) =>
          starter.has(id) ? [] : [name, ...synonyms].map(comparableName),
        )
      : [],
  );
  const spare = new Set(own.size > 0 ? spareTermIds(library) : []);
  const shipped = new Set(starter.size > 0 ? starterConcepts().map(({ name }) => name) : []);
  return keywords.map((keyword) => ({
    ...keyword,
    translation: translations.get(keyword.id),
    isStarter: starter.has(keyword.id) && shipped.has(keyword.name),
    isSuperseded:
      spare.has(keyword.id) &&
      [keyword.name, ...keyword.synonyms].some((name) => own.has(comparableName(name))),
  }));
}

/** A library's vocabulary as annotators take it, with what the word model makes of it. It follows every change. */
export class Meanings {
  readonly #library: Library;
  #phrases: PhraseVectors | undefined;
  #sentences: PhraseVectors | undefined;
  #general: GeneralWords | undefined;
  #listed:
    | {
        changes: number;
        entries: Entry[];
        vocabulary: Vocabulary;
        names?: Names;
        phraseCount?: number;
        waiting?: string[];
      }
    | undefined;

  constructor(library: Library) {
    this.#library = library;
  }

  get phrases(): PhraseVectors {
    return (this.#phrases ??= new PhraseVectors(WORD_SPACE));
  }

  get sentences(): PhraseVectors {
    return (this.#sentences ??= new PhraseVectors(SENTENCE_SPACE));
  }

  get general(): GeneralWords {
    return (this.#general ??= generalWords((phrase) => this.phrases.get(phrase)!));
  }

  get #current() {
    const changes = vocabularyChanges(this.#library);
    if (this.#listed?.changes !== changes) {
      const entries = this.#library.read(() => listEntries(this.#library));
      this.#listed = { changes, entries, vocabulary: new Vocabulary(entries) };
    }
    return this.#listed;
  }

  get entries(): Entry[] {
    return this.#current.entries;
  }

  get vocabulary(): Vocabulary {
    return this.#current.vocabulary;
  }

  /** The phrases of these keywords that the word model has still to read. */
  waitingOf(entries: Entry[]): string[] {
    return entries
      .filter(hasMeaning)
      .flatMap(phrasesOf)
      .map(([phrase]) => phrase)
      .filter((phrase) => !this.phrases.has(phrase));
  }

  /** The same, for the whole vocabulary. */
  get waiting(): string[] {
    const listed = this.#current;
    return (listed.waiting = (listed.waiting ?? this.waitingOf(listed.entries)).filter(
      (phrase) => !this.phrases.has(phrase),
    ));
  }

  /** Of those keywords whose phrases have all been read. */
  inputFor(entries: Entry[]): NamesInput {
    const keywords = entries.filter(hasMeaning).flatMap((entry) => {
      const vector = new Float32Array(WORD_SPACE.width);
      for (const [phrase, weight] of phrasesOf(entry)) {
        const part = this.phrases.get(phrase);
        if (!part) return [];
        subtractMultiple(vector, part, -weight);
      }
      return { ...entry, vector: scaleToLength(vector) };
    });
    return { general: this.general, keywords };
  }

  /** Undefined without the word model. */
  get names(): Names | undefined {
    if (!hasWordModel()) return undefined;
    const listed = this.#current;
    if (listed.phraseCount !== this.phrases.count) {
      listed.phraseCount = this.phrases.count;
      listed.names = new Names(this.inputFor(listed.entries));
    }
    return listed.names;
  }
}
