import type { PhotoTexts } from '../../../shared/domain.ts';
import { Lists, type Saved } from '../../maths/columns.ts';
import { toUnitLength, type SparseVector } from '../../maths/sparse.ts';
import { wordRuns } from '../../text/words.ts';

/** By stem. */
export type TextVector = SparseVector<string>;

/** Rarities and postings are worked out again when this share of the texts, or this many, have changed. */
const STALE_AFTER = { share: 0.1, count: 2000 };
/** An entry is a stem's number, and in its low bits how often the text has it. */
const COUNT_BITS = 5;
const MOST_COUNTED = 2 ** COUNT_BITS - 1;
const WEIGHT_OF_COUNT = Float32Array.from({ length: MOST_COUNTED + 1 }, (_, count) => 1 + Math.log(count));

/** File and folder names are left out: they would make a photo like its own shoot and nothing else. */
export const proseOf = ({ title, heading, caption, alt, text }: PhotoTexts): string =>
  [title, heading, caption, alt, text].filter(Boolean).join('\n');

function countStems(prose: string): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { stem } of wordRuns(prose).flat())
    counts.set(stem, Math.min((counts.get(stem) ?? 0) + 1, MOST_COUNTED));
  return counts;
}

/** For each stem, where its part of `rows` and `weights` starts. */
interface Postings {
  starts: Int32Array;
  rows: Int32Array;
  weights: Float32Array;
  rarities: Float32Array;
  size: number;
}

/** TF-IDF vectors of the examples' texts, by row, with an inverted index. */
export class TextIndex {
  /** How many rows have a text. */
  size = 0;
  readonly #entries = new Lists();
  #stems: string[] = [];
  #numbers: Map<string, number> | undefined;
  #rowCount = 0;
  #postings: Postings | undefined;
  /** The rows that the postings are out of date for. */
  readonly #changed = new Set<number>();

  get #numberOf(): Map<string, number> {
    return (this.#numbers ??= new Map(this.#stems.map((stem, number) => [stem, number])));
  }

  has(row: number): boolean {
    return this.#entries.lengthAt(row) > 0;
  }

  set(row: number, texts: PhotoTexts): void {
    const prose = proseOf(texts);
    this.#rowCount = Math.max(this.#rowCount, row + 1);
    if (!prose && !this.has(row)) return;
    const entries = [...countStems(prose)].map(([stem, count]) => {
      if (!this.#numberOf.has(stem)) this.#numberOf.set(stem, this.#stems.push(stem) - 1);
      return (this.#numberOf.get(stem)! << COUNT_BITS) | count;
    });
    this.size += Number(entries.length > 0) - Number(this.has(row));
    this.#entries.set(row, entries);
    if (this.#postings) this.#changed.add(row);
  }

  #invert(): Postings {
    const starts = new Int32Array(this.#stems.length + 1);
    for (let row = 0; row < this.#rowCount; row++)
      for (const entry of this.#entries.at(row)) starts[(entry >> COUNT_BITS) + 1]!++;
    const rarities = Float32Array.from(
      starts.subarray(1),
      (count) => 1 + Math.log((this.size + 1) / (count + 1)),
    );
    for (let stem = 1; stem < starts.length; stem++) starts[stem]! += starts[stem - 1]!;
    const next = starts.slice();
    const rows = new Int32Array(starts.at(-1)!);
    const weights = new Float32Array(starts.at(-1)!);
    const weightOf = (entry: number) =>
      WEIGHT_OF_COUNT[entry & MOST_COUNTED]! * rarities[entry >> COUNT_BITS]!;
    for (let row = 0; row < this.#rowCount; row++) {
      const entries = this.#entries.at(row);
      let squares = 0;
      for (const entry of entries) squares += weightOf(entry) ** 2;
      for (const entry of entries) {
        const at = next[entry >> COUNT_BITS]!++;
        rows[at] = row;
        weights[at] = weightOf(entry) / Math.sqrt(squares);
      }
    }
    this.#changed.clear();
    return { starts, rows, weights, rarities, size: this.size };
  }

  #weigh(counts: Iterable<[stem: string, number: number, count: number]>): TextVector {
    const { rarities, size } = this.#postings!;
    return toUnitLength(
      Array.from(counts, ([stem, number, count]) => [
        stem,
        WEIGHT_OF_COUNT[count]! * (rarities[number] ?? 1 + Math.log(size + 1)),
      ]),
    );
  }

  /** A query's vector, and its cosine with each row. That is empty if either side has no text. */
  search(texts: PhotoTexts): { vector: TextVector; cosines: Float32Array } {
    const prose = proseOf(texts);
    if (!prose || this.size === 0) return { vector: new Map(), cosines: new Float32Array() };
    if (this.#changed.size > Math.min(STALE_AFTER.share * this.size, STALE_AFTER.count))
      this.#postings = undefined;
    const { starts, rows, weights } = (this.#postings ??= this.#invert());
    const vector = this.#weigh(
      [...countStems(prose)].map(([stem, count]) => [stem, this.#numberOf.get(stem) ?? -1, count]),
    );
    const cosines = new Float32Array(this.#rowCount);
    for (const [stem, weight] of vector) {
      const number = this.#numberOf.get(stem) ?? Infinity;
      for (let at = starts[number] ?? 0, end = starts[number + 1] ?? 0; at < end; at++)
        cosines[rows[at]!]! += weight * weights[at]!;
    }
    for (const row of this.#changed)
      cosines[row] = this.vectorAt(row)
        .entries()
        .reduce((sum, [stem, weight]) => sum + weight * (vector.get(stem) ?? 0), 0);
    return { vector, cosines };
  }

  /** Valid after a search. */
  vectorAt(row: number): TextVector {
    if (!this.has(row) || !this.#postings) return new Map();
    return this.#weigh(
      Array.from(this.#entries.at(row), (entry) => [
        this.#stems[entry >> COUNT_BITS]!,
        entry >> COUNT_BITS,
        entry & MOST_COUNTED,
      ]),
    );
  }

  save(saved: Saved): void {
    this.#entries.save('texts', saved);
    saved.facts.words = [this.#stems, this.size, this.#rowCount];
  }

  load(saved: Saved): void {
    this.#entries.load('texts', saved);
    [this.#stems, this.size, this.#rowCount] = saved.facts.words as [string[], number, number];
  }
}
