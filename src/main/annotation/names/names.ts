import type { WordLikeness } from '../../descriptors/likeness.ts';
import { largest } from '../../maths/largest.ts';
import {
  type Rows,
  subtractMultiple,
  scaleToLength,
  stackRows,
  rowAt,
  dotProducts,
  dot,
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
  /** Whether each is barred, as far as that is known. */
  verdicts?: Map<number, boolean>;
}

/** Chosen on Corel-5K's training photos. */
const SHARE_OF_MEAN = 0.5;
const JUDGED_AT_ONCE = 250;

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
  readonly #isBarred: Map<number, boolean>;

  constructor({ general, keywords, verdicts = new Map() }: NamesInput) {
    this.#isBarred = verdicts;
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
    return { general: this.general, keywords: this.#keywords, verdicts: this.#isBarred };
  }

  /** For each picture, its cosine with each name, in the order of `ids`. */
  async fits(pictures: Float32Array[]): Promise<Float32Array[]> {
    if (this.ids.length === 0) return [];
    const cosines = await dotProducts(stackRows(pictures, this.vectors.width), this.vectors);
    return pictures.map((_, i) => rowAt(cosines, i));
  }

  /** The keywords with the best of these fits. */
  async best(fits: Float32Array, count: number, isWanted: (id: number) => boolean): Promise<number[]> {
    const places = largest(fits, count, -Infinity, (place) => isWanted(this.ids[place]!));
    return this.allowedAmong(places.map((place) => this.ids[place]!));
  }

  #meaningOf = (id: number) => lessMean(this.#keywords[this.#placeOf.get(id)!]!.vector, this.general.mean, 1);

  #judge(id: number, cosines: () => ArrayLike<number>): void {
    const keyword = this.#keywords[this.#placeOf.get(id)!]!;
    this.#isBarred.set(
      id,
      !keyword.isStarter &&
        (isBarredByWords(keyword, this.#barredWords) || isBarredByMeaning(cosines(), this.general.barred)),
    );
  }

  /** Those that have a vector. Asking about many at once is far quicker than asking about each. */
  async allowedAmong(ids: number[], pause: () => unknown = () => {}): Promise<number[]> {
    const { examples } = this.general.barred;
    const unjudged = ids.filter((id) => {
      const place = this.#placeOf.get(id);
      return place !== undefined && !this.#keywords[place]!.isStarter && !this.#isBarred.has(id);
    });
    for (let start = 0; start < unjudged.length; start += JUDGED_AT_ONCE) {
      const some = unjudged.slice(start, start + JUDGED_AT_ONCE);
      const cosines = await dotProducts(stackRows(some.map(this.#meaningOf), examples.width), examples);
      some.forEach((id, i) => this.#judge(id, () => rowAt(cosines, i)));
      await pause();
    }
    return ids.filter((id) => this.vectorOf(id));
  }

  /** Undefined if it has no meaning yet, or is never to be suggested by it. */
  vectorOf(id: number): Float32Array | undefined {
    const place = this.#placeOf.get(id);
    if (place === undefined) return undefined;
    const { examples, weights } = this.general.barred;
    if (!this.#isBarred.has(id))
      this.#judge(id, () => {
        const meaning = this.#meaningOf(id);
        return weights.map((_, i) => dot(meaning, rowAt(examples, i)));
      });
    return this.#isBarred.get(id) ? undefined : rowAt(this.vectors, place);
  }
}
