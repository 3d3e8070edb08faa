import type { Likeness } from '../../descriptors/likeness.ts';
import { withRoom, type Saved } from '../../maths/columns.ts';
import { dot, subtractMultiple } from '../../maths/rows.ts';

/** For each keyword, how many examples it has and the sum of their vectors. */
export class KeywordGroups {
  #slots = new Map<number, { slot: number; count: number }>();
  #sums: Float32Array = new Float32Array();
  #width = 0;

  #sumOf(keywordId: number): Float32Array {
    const { slot } = this.#slots.get(keywordId)!;
    return this.#sums.subarray(slot * this.#width, (slot + 1) * this.#width);
  }

  countOf(keywordId: number): number {
    return this.#slots.get(keywordId)?.count ?? 0;
  }

  /** Of all keywords together. */
  get total(): number {
    return this.#slots.values().reduce((sum, { count }) => sum + count, 0);
  }

  change(keywordId: number, vector: Float32Array, by: 1 | -1): void {
    if (!this.#slots.has(keywordId)) this.#slots.set(keywordId, { slot: this.#slots.size, count: 0 });
    this.#sums = withRoom(this.#sums, this.#slots.size * (this.#width = vector.length));
    this.#slots.get(keywordId)!.count += by;
    subtractMultiple(this.#sumOf(keywordId), vector, -by);
  }

  /**
   * How many examples a keyword has besides those `left` out, how like each other they are, and how much less like
   * them a vector is.
   */
  compare(
    keywordId: number,
    vector: Float32Array,
    { usual, most }: Likeness['cohesion'],
    left: Float32Array[] = [],
  ): { count: number; cohesion: number; shortfall: number } {
    const count = this.countOf(keywordId) - left.length;
    if (count === 0) return { count, cohesion: 0, shortfall: 0 };
    const sum = left.length > 0 ? this.#sumOf(keywordId).slice() : this.#sumOf(keywordId);
    for (const other of left) subtractMultiple(sum, other, 1);
    // One example, or copies of one, says nothing of how much a subject varies.
    const cohesion = count > 1 ? Math.min((dot(sum, sum) - count) / (count * (count - 1)), most) : usual;
    return { count, cohesion, shortfall: cohesion - dot(sum, vector) / count };
  }

  save({ facts, columns }: Saved): void {
    facts.groups = [this.#width, [...this.#slots]];
    columns.sums = this.#sums.subarray(0, this.#slots.size * this.#width);
  }

  load({ facts, columns }: Saved): void {
    const [width, slots] = facts.groups as [number, [number, { slot: number; count: number }][]];
    this.#width = width;
    this.#slots = new Map(slots);
    this.#sums = columns.sums as Float32Array;
  }
}
