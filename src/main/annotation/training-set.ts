import { rowAt, type Rows } from '../maths/rows.ts';

/** One picture that a person has decided on. Identical files are one example. */
export interface TrainingExample {
  id: number;
  accepted: number[];
  rejected: number[];
}

/** Examples and their vectors, row for row. Adding or removing one touches no other (Wang §4.4). */
export class TrainingSet {
  readonly examples: TrainingExample[] = [];
  readonly #rowOf = new Map<number, number>();
  readonly #frequencies = new Map<number, number>();
  #storage: Rows = { data: new Float32Array(), width: 1 };

  get vectors(): Rows {
    const { data, width } = this.#storage;
    return { data: data.subarray(0, this.examples.length * width), width };
  }

  rowOf(id: number): number | undefined {
    return this.#rowOf.get(id);
  }

  /** How many examples have the keyword. */
  frequency(keywordId: number): number {
    return this.#frequencies.get(keywordId) ?? 0;
  }

  #count({ accepted }: TrainingExample, change: 1 | -1): void {
    for (const keywordId of accepted) this.#frequencies.set(keywordId, this.frequency(keywordId) + change);
  }

  put(example: TrainingExample, vector: Float32Array): void {
    this.remove(example.id);
    const row = this.examples.length;
    const needed = (row + 1) * vector.length;
    if (needed > this.#storage.data.length) {
      const data = new Float32Array(Math.ceil(1.5 * (row + 1)) * vector.length);
      data.set(this.#storage.data);
      this.#storage = { data, width: vector.length };
    }
    rowAt(this.#storage, row).set(vector);
    this.examples.push(example);
    this.#rowOf.set(example.id, row);
    this.#count(example, 1);
  }

  remove(id: number): void {
    const row = this.#rowOf.get(id);
    if (row === undefined) return;
    this.#count(this.examples[row]!, -1);
    this.#rowOf.delete(id);
    const last = this.examples.pop()!;
    if (last.id === id) return;
    this.examples[row] = last;
    this.#rowOf.set(last.id, row);
    rowAt(this.#storage, row).set(rowAt(this.#storage, this.examples.length));
  }
}
