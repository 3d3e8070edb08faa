import type { Likeness } from '../../descriptors/likeness.ts';
import { withRoom, type Saved } from '../../maths/columns.ts';
import { dot, subtractMultiple } from '../../maths/rows.ts';

/** How a picture stands to a keyword's examples. Cosines are on a scale from 0, for unrelated pictures, to 1. */
export interface Resemblance {
  count: number;
  /** How like each other the examples are. */
  cohesion: number;
  /** How much less like them the picture is. */
  shortfall: number;
  /** How many pictures are not its examples. They stand in for counter-examples. */
  otherCount: number;
  /** The squared distance between the mean of those and the mean of the examples. */
  separation: number;
  /** Where the picture lies on the line from the first mean, at 0, to the second, at 1. */
  position: number;
}

/** In place of a keyword's id, for the group of all pictures. */
export const EVERY_PICTURE = -(2 ** 31);
const LEAST_SEPARATION = 0.02;

/** For each keyword, how many examples it has and the sum of their vectors. */
export class KeywordGroups {
  #slots = new Map<number, { slot: number; count: number }>();
  #sums: Float32Array = new Float32Array();
  #width = 0;
  /** What holds for any picture, and for the last one. Each is asked for many times. */
  readonly #products = new Map<number, [square: number, withAll: number]>();
  #last: { vector: Float32Array; withAll: number } | undefined;

  readonly #name: string;

  constructor(name: string) {
    this.#name = name;
  }

  #sumOf(keywordId: number): Float32Array {
    const { slot } = this.#slots.get(keywordId)!;
    return this.#sums.subarray(slot * this.#width, (slot + 1) * this.#width);
  }

  countOf(keywordId: number): number {
    return this.#slots.get(keywordId)?.count ?? 0;
  }

  /** Of all keywords together. */
  get total(): number {
    return this.#slots.values().reduce((sum, { count }) => sum + count, 0) - this.countOf(EVERY_PICTURE);
  }

  change(keywordId: number, vector: Float32Array, by: 1 | -1): void {
    if (!this.#slots.has(keywordId)) this.#slots.set(keywordId, { slot: this.#slots.size, count: 0 });
    this.#sums = withRoom(this.#sums, this.#slots.size * (this.#width = vector.length));
    this.#slots.get(keywordId)!.count += by;
    subtractMultiple(this.#sumOf(keywordId), vector, -by);
    if (this.#products.size > 0) this.#products.clear();
    this.#last = undefined;
  }

  meanProduct(keywordId: number, vector: Float32Array): number {
    return dot(this.#sumOf(keywordId), vector) / this.countOf(keywordId);
  }

  #productsOf(keywordId: number, left: Float32Array[] = []): [square: number, withAll: number] {
    const kept = left.length === 0 && this.#products.get(keywordId);
    if (kept) return kept;
    const sum = this.#sumOf(keywordId).slice();
    for (const other of left) subtractMultiple(sum, other, 1);
    const products: [number, number] = [dot(sum, sum), dot(sum, this.#sumOf(EVERY_PICTURE))];
    if (left.length === 0) this.#products.set(keywordId, products);
    return products;
  }

  /** The examples that are `left` out count as other pictures. */
  compare(
    keywordId: number,
    vector: Float32Array,
    { unrelated, cohesion: { usual, most } }: Pick<Likeness, 'unrelated' | 'cohesion'>,
    left: Float32Array[] = [],
  ): Resemblance | undefined {
    const count = this.countOf(keywordId) - left.length;
    if (count <= 0) return undefined;
    const [square, sumWithAll] = this.#productsOf(keywordId, left);
    // One example, or copies of one, says nothing of how much a subject varies.
    const cohesion = count > 1 ? Math.min((square - count) / (count * (count - 1)), most) : usual;
    const toExamples =
      left.reduce((rest, other) => rest - dot(other, vector), dot(this.#sumOf(keywordId), vector)) / count;
    const otherCount = this.countOf(EVERY_PICTURE) - count;
    if (this.#last?.vector !== vector)
      this.#last = { vector, withAll: dot(this.#sumOf(EVERY_PICTURE), vector) };
    const share = 1 / Math.max(otherCount, 1);
    const across = (share * (sumWithAll - square)) / count;
    const amongOthers = share ** 2 * (this.#productsOf(EVERY_PICTURE)[0] - 2 * sumWithAll + square);
    const toOthers = share * (this.#last.withAll - count * toExamples);
    const separation = Math.max(cohesion - 2 * across + amongOthers, LEAST_SEPARATION);
    const position = (toExamples - toOthers - across + amongOthers) / separation;
    const span = 1 - unrelated;
    return {
      count,
      cohesion: (cohesion - unrelated) / span,
      shortfall: (cohesion - toExamples) / span,
      otherCount,
      separation: separation / span,
      position,
    };
  }

  save({ facts, columns }: Saved): void {
    facts[`${this.#name} groups`] = [this.#width, [...this.#slots]];
    columns[`${this.#name} sums`] = this.#sums.subarray(0, this.#slots.size * this.#width);
  }

  load({ facts, columns }: Saved): void {
    const [width, slots] = facts[`${this.#name} groups`] as [
      number,
      [number, { slot: number; count: number }][],
    ];
    this.#width = width;
    this.#slots = new Map(slots);
    this.#sums = columns[`${this.#name} sums`] as Float32Array;
  }
}
