import type { WordLikeness } from '../../descriptors/likeness.ts';
import { largest } from '../../maths/largest.ts';
import {
  type Rows,
  subtractMultiple,
  scaleToLength,
  stackRows,
  rowAt,
  dotProducts,
} from '../../maths/rows.ts';
import { type BarredTerms, isBarredByWords, isBarredByMeaning } from './never-by-name.ts';
import type { NamedKeyword } from './phrases.ts';

/** What the word model knows before any library: how a photo fits general terms, and which terms are barred. */
export interface GeneralWords {
  likeness: WordLikeness;
  /** Of the general terms' vectors. All texts share much of it, and it says nothing of a picture. */
  mean: Float32Array;
  /** The general terms, each `lessMean`. */
  terms: Rows;
  barred: BarredTerms;
  /** Phrases that mean nothing, to tell how well a library's pictures match by chance. */
  nonsense: Rows;
}

/** Plain data, which can pass to a thread. */
export interface NamesInput {
  general: GeneralWords;
  keywords: (NamedKeyword & { vector: Float32Array })[];
}

/** Chosen on Corel-5K's training photos. */
const SHARE_OF_MEAN = 0.5;

export function lessMean(vector: Float32Array, mean: Float32Array, share = SHARE_OF_MEAN): Float32Array {
  const rest = vector.slice();
  subtractMultiple(rest, mean, share);
  return scaleToLength(rest);
}

/** The meanings of the keywords that may be suggested by their names. */
export class Names {
  readonly general: GeneralWords;
  readonly ids: number[];
  readonly vectors: Rows;
  readonly #keywords: NamesInput['keywords'];
  readonly #placeOf: Map<number, number>;
  readonly #barredWords: Set<string>;
  readonly #isBarred = new Map<number, boolean>();

  constructor({ general, keywords }: NamesInput) {
    this.general = general;
    this.#keywords = keywords;
    this.ids = keywords.map(({ id }) => id);
    this.#placeOf = new Map(this.ids.map((id, place) => [id, place]));
    this.vectors = stackRows(
      keywords.map(({ vector }) => lessMean(vector, general.mean)),
      general.mean.length,
    );
    this.#barredWords = new Set(general.barred.words);
  }

  get input(): NamesInput {
    return { general: this.general, keywords: this.#keywords };
  }

  /** For each picture, its cosine with each name, in the order of `ids`. */
  async fits(pictures: Float32Array[]): Promise<Float32Array[]> {
    if (this.ids.length === 0) return [];
    const cosines = await dotProducts(stackRows(pictures, this.vectors.width), this.vectors);
    return pictures.map((_, i) => rowAt(cosines, i));
  }

  /** The keywords with the best of these fits. */
  best(fits: Float32Array, count: number, isWanted: (id: number) => boolean): number[] {
    const places = largest(fits, count, -Infinity, (place) => isWanted(this.ids[place]!));
    return places.map((place) => this.ids[place]!).filter((id) => this.vectorOf(id));
  }

  /** Undefined if it has no meaning yet, or is never to be suggested by it. */
  vectorOf(id: number): Float32Array | undefined {
    const place = this.#placeOf.get(id);
    if (place === undefined) return undefined;
    if (!this.#isBarred.has(id)) {
      const keyword = this.#keywords[place]!;
      const { mean, barred } = this.general;
      this.#isBarred.set(
        id,
        !keyword.isStarter &&
          (isBarredByWords(keyword, this.#barredWords) ||
            isBarredByMeaning(lessMean(keyword.vector, mean, 1), barred)),
      );
    }
    return this.#isBarred.get(id) ? undefined : rowAt(this.vectors, place);
  }
}
