import { dot, rowAt, subtractMultiple, type Rows } from '../maths/rows.ts';
import type { Example, Picture } from './annotator.ts';
import { TextIndex } from './text-index.ts';

interface KeywordGroup {
  ids: Set<number>;
  sum: Float32Array;
}

/** Examples and their vectors, row for row. Adding or removing one touches no other (Wang §4.4). */
export class TrainingSet {
  readonly examples: Example[] = [];
  readonly texts = new TextIndex();
  readonly #rowOf = new Map<number, number>();
  readonly #groups = new Map<number, KeywordGroup>();
  #storage: Rows = { data: new Float32Array(), width: 1 };

  constructor(pictures: Picture[] = []) {
    for (const picture of pictures) this.put(picture);
  }

  get vectors(): Rows {
    const { data, width } = this.#storage;
    return { data: data.subarray(0, this.examples.length * width), width };
  }

  get keywordIds(): number[] {
    return [...this.#groups.keys()];
  }

  rowOf(id: number): number | undefined {
    return this.#rowOf.get(id);
  }

  pictureAt(row: number): Picture {
    return { ...this.examples[row]!, vector: rowAt(this.#storage, row).slice() };
  }

  /** The ids of the examples that have a keyword. */
  idsWith(keywordId: number): ReadonlySet<number> {
    return this.#groups.get(keywordId)?.ids ?? new Set();
  }

  /**
   * How many examples have a keyword, and how much less like them a vector is than they are like each other.
   * The `excluded` ones do not count.
   */
  compareWithGroup(
    keywordId: number,
    vector: Float32Array,
    excluded: number[],
  ): { count: number; shortfall: number } {
    const group = this.#groups.get(keywordId);
    const left = excluded.filter((id) => group?.ids.has(id));
    const count = (group?.ids.size ?? 0) - left.length;
    if (!group || count === 0) return { count, shortfall: 0 };
    const sum = left.length > 0 ? group.sum.slice() : group.sum;
    for (const id of left) subtractMultiple(sum, rowAt(this.#storage, this.#rowOf.get(id)!), 1);
    // One example, or copies of one, says nothing of how much a subject varies.
    const cohesion = count > 1 ? Math.min((dot(sum, sum) - count) / (count * (count - 1)), 0.8) : 0.6;
    return { count, shortfall: cohesion - dot(sum, vector) / count };
  }

  put({ vector, ...example }: Picture): void {
    this.remove(example.id);
    const row = this.examples.length;
    if ((row + 1) * vector.length > this.#storage.data.length) {
      const data = new Float32Array(Math.ceil(1.5 * (row + 1)) * vector.length);
      data.set(this.#storage.data);
      this.#storage = { data, width: vector.length };
    }
    rowAt(this.#storage, row).set(vector);
    this.examples.push(example);
    this.#rowOf.set(example.id, row);
    this.texts.put(example.id, example.texts);
    for (const keywordId of example.accepted) {
      const group = this.#groups.get(keywordId) ?? { ids: new Set(), sum: new Float32Array(vector.length) };
      this.#groups.set(keywordId, group);
      group.ids.add(example.id);
      subtractMultiple(group.sum, vector, -1);
    }
  }

  /** Runs `work` as if these pictures were examples, and then puts everything back. */
  async withExamples<Result>(pictures: Picture[], work: () => Promise<Result>): Promise<Result> {
    const displaced = pictures
      .flatMap(({ id }) => this.#rowOf.get(id) ?? [])
      .map((row) => this.pictureAt(row));
    for (const picture of pictures) this.put(picture);
    try {
      return await work();
    } finally {
      for (const { id } of pictures) this.remove(id);
      for (const picture of displaced) this.put(picture);
    }
  }

  remove(id: number): void {
    const row = this.#rowOf.get(id);
    if (row === undefined) return;
    for (const keywordId of this.examples[row]!.accepted) {
      const { ids, sum } = this.#groups.get(keywordId)!;
      ids.delete(id);
      subtractMultiple(sum, rowAt(this.#storage, row), 1);
      if (ids.size === 0) this.#groups.delete(keywordId);
    }
    this.texts.remove(id);
    this.#rowOf.delete(id);
    const last = this.examples.pop()!;
    if (last.id === id) return;
    this.examples[row] = last;
    this.#rowOf.set(last.id, row);
    rowAt(this.#storage, row).set(rowAt(this.#storage, this.examples.length));
  }
}
