// How likely a keyword is from its name alone. A name is scored against some 1,500 general terms, and not against the
// rest of the vocabulary, so its probability is the same in a vocabulary of one term or of 50,000.
import { someOf } from '../../maths/random.ts';
import {
  type Rows,
  dotProducts,
  rowCount,
  rowAt,
  stackRows,
  zeroRows,
  logSumsOfProducts,
} from '../../maths/rows.ts';
import type { WordIndex } from '../index/word-index.ts';
import type { Names, GeneralWords } from './names.ts';

/** A logistic regression, fitted on Corel-5K's training photos. */
const COEFFICIENTS = { constant: 3.4, share: 0.94, commonness: -0.8 };
/** A name that fits most of a library, as "pioneers" fits all old photos, says less. But a library may be all of dogs. */
const COMMONNESS = { usual: 1.57, most: 2.7, usualWeight: 30, sample: 600 };
const STALE_AFTER = 0.15;

export interface Leveled {
  /** Each of some names' cosine with each picture. */
  cosinesWith: (names: Rows) => Promise<Rows>;
  levels: ArrayLike<number>;
}

/** For each picture, the log of its summed fit to the general terms. */
export async function generalFits(pictures: Rows, { terms, likeness }: GeneralWords): Promise<number[]> {
  return [...(await logSumsOfProducts(pictures, terms, likeness.sharpness))];
}

/** Scores names on pictures, for one index and one list of names. It keeps what it has worked out about each. */
export class NameOdds {
  static readonly #kept = new WeakMap<WordIndex, NameOdds>();
  readonly #words: WordIndex;
  readonly #names: Names;
  readonly #company: Rows | undefined;
  readonly #sizeAtStart: number;
  readonly #commonness = new Map<number, number>();
  #sample: Promise<Leveled> | undefined;

  static for(words: WordIndex, names: Names, company?: Rows): NameOdds {
    const kept = NameOdds.#kept.get(words);
    if (
      kept &&
      kept.#names === names &&
      kept.#company === company &&
      words.count <= (1 + STALE_AFTER) * kept.#sizeAtStart
    )
      return kept;
    const fresh = new NameOdds(words, names, company);
    NameOdds.#kept.set(words, fresh);
    return fresh;
  }

  private constructor(words: WordIndex, names: Names, company?: Rows) {
    this.#company = company;
    this.#words = words;
    this.#names = names;
    this.#sizeAtStart = words.count;
  }

  async #leveled(vectors: Rows): Promise<Leveled> {
    return {
      cosinesWith: (names) => dotProducts(names, vectors),
      levels: await generalFits(vectors, this.#names.general),
    };
  }

  /** Of rows that have a word vector. */
  async leveledAt(rows: number[]): Promise<Leveled> {
    const words = this.#words;
    const fresh = rows.filter((row) => !words.levels.has(row));
    if (fresh.length > 0) {
      const { levels } = await this.#leveled(words.select(fresh));
      fresh.forEach((row, i) => words.levels.set(row, levels[i]!));
    }
    return {
      cosinesWith: (names) => words.floatProducts(names, rows),
      levels: rows.map((row) => words.levels.get(row)!),
    };
  }

  /** For each name, the log of its fit to each picture, as a share of the general terms' summed fit. */
  async #shares(ids: number[], { cosinesWith, levels }: Leveled): Promise<Rows> {
    const names = stackRows(
      ids.map((id) => this.#names.vectorOf(id)!),
      this.#names.vectors.width,
    );
    const { data, width } = await cosinesWith(names);
    const { sharpness } = this.#names.general.likeness;
    for (let at = 0; at < data.length; at++) data[at] = sharpness * data[at]! - levels[at % width]!;
    return { data, width };
  }

  async #takeSample(): Promise<Leveled> {
    const own = this.#words.select(someOf(this.#words.rows, COMMONNESS.sample));
    const { data: others, width } = this.#company ?? zeroRows(0, own.width);
    const data = new Float32Array(own.data.length + others.length);
    data.set(own.data);
    data.set(others, own.data.length);
    return this.#leveled({ data, width });
  }

  async #learnCommonness(ids: number[]): Promise<void> {
    const { usual, most, usualWeight } = COMMONNESS;
    if (this.#sizeAtStart === 0 && !this.#company)
      return ids.forEach((id) => this.#commonness.set(id, usual));
    const shares = await this.#shares(ids, await (this.#sample ??= this.#takeSample()));
    const count = shares.width;
    for (const [i, id] of ids.entries()) {
      const meanShare = rowAt(shares, i).reduce((sum, share) => sum + Math.exp(share), 0) / count;
      const found = Math.min(Math.log1p(meanShare * rowCount(this.#names.general.terms)), most);
      this.#commonness.set(id, (count * found + usualWeight * usual) / (count + usualWeight));
    }
  }

  /** For each of these keywords, which must have a vector, its log-odds on each picture. */
  async logOdds(ids: number[], pictures: Leveled): Promise<Map<number, Float32Array>> {
    if (ids.length === 0) return new Map();
    const fresh = ids.filter((id) => !this.#commonness.has(id));
    if (fresh.length > 0) await this.#learnCommonness(fresh);
    const shares = await this.#shares(ids, pictures);
    const { constant, share, commonness } = COEFFICIENTS;
    return new Map(
      ids.map((id, i) => {
        const base = constant + commonness * this.#commonness.get(id)!;
        const odds = rowAt(shares, i);
        for (let n = 0; n < odds.length; n++) odds[n] = base + share * odds[n]!;
        return [id, odds];
      }),
    );
  }
}
