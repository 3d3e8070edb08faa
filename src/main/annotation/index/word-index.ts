import { withRoom, type Saved } from '../../maths/columns.ts';
import { type Rows, rowCount, rowAt } from '../../maths/rows.ts';
import { VectorIndex } from '../../maths/vector-index.ts';
import { KeywordGroups } from './keyword-groups.ts';

const STALE_AFTER = 1.1;

/** The pictures' vectors in the word model, by the rows of the index. They come later, and in any order. */
export class WordIndex {
  readonly groups = new KeywordGroups('word');
  /** What `NameOdds` has worked out for some rows. */
  readonly levels = new Map<number, number>();
  readonly #index = new VectorIndex();
  #rowOfSlot: Int32Array = new Int32Array();
  /** One more than the slot, so that 0 is none. */
  #slotOfRow: Int32Array = new Int32Array();

  #among: { rows: number[]; count: number; slots: number[] } | undefined;
  #best: { count: number; values: number[] } | undefined;

  get count(): number {
    return this.#index.vectors.count;
  }

  get rows(): number[] {
    return [...this.#rowOfSlot.subarray(0, this.count)];
  }

  get needsFitting(): boolean {
    return this.#index.needsFitting;
  }

  has = (row: number): boolean => (this.#slotOfRow[row] ?? 0) > 0;
  #slotsOf = (rows: number[]) => rows.map((row) => this.#slotOfRow[row]! - 1);
  select = (rows: number[]): Rows => this.#index.vectors.select(this.#slotsOf(rows));
  at = (row: number): Float32Array | undefined => (this.has(row) ? this.select([row]).data : undefined);
  catchUp = (pause?: () => unknown): Promise<void> => this.#index.catchUp(pause);

  add(row: number, vector: Float32Array): void {
    const slot = this.#index.vectors.push(vector);
    (this.#rowOfSlot = withRoom(this.#rowOfSlot, slot + 1))[slot] = row;
    (this.#slotOfRow = withRoom(this.#slotOfRow, row + 1))[row] = slot + 1;
  }

  async productsAt(vector: Float32Array, rows: number[]): Promise<Float32Array> {
    return this.#index.vectors.preciseProducts(vector, this.#slotsOf(rows));
  }

  floatProducts = (queries: Rows, rows: number[]): Promise<Rows> =>
    this.#index.vectors.floatProducts(queries, this.#slotsOf(rows));
  kernel = (rows: number[], steepness: number): Promise<Float32Array> =>
    this.#index.vectors.kernel(this.#slotsOf(rows), steepness);

  /** The rows that are nearest to each picture. */
  async nearest(
    queries: Rows,
    count: number,
    accepts: (query: number) => (row: number) => boolean,
    among: number[],
  ): Promise<number[][]> {
    if (this.#among?.rows !== among || this.#among.count !== this.count)
      this.#among = { rows: among, count: this.count, slots: this.#slotsOf(among.filter(this.has)) };
    const rowOfSlot = this.#rowOfSlot;
    const found = await this.#index.nearest(
      queries,
      count,
      (query) => {
        const isAccepted = accepts(query);
        return (slot) => isAccepted(rowOfSlot[slot]!);
      },
      this.#among.slots,
    );
    return found.map(({ rows }) => rows.map((slot) => rowOfSlot[slot]!));
  }

  /**
   * A text's cosine with each of so many `rows`, and -Infinity where a row has no vector. Texts lie apart from
   * pictures, off the axes of their sketches, so every vector is compared in full.
   */
  async cosinesWith(text: Float32Array, rows: number): Promise<Float32Array> {
    const all = new Float32Array(rows).fill(-Infinity);
    const cosines = await this.#index.vectors.preciseProducts(text);
    for (let slot = 0; slot < cosines.length; slot++) all[this.#rowOfSlot[slot]!] = cosines[slot]!;
    return all;
  }

  /** The best cosine that each of these texts has with any picture. They are always the same texts, so it is kept for a while. */
  async bestOf(texts: Rows): Promise<number[]> {
    if (!this.#best || this.count > STALE_AFTER * this.#best.count) {
      const cosines = await this.#index.vectors.products(texts);
      const values = Array.from({ length: rowCount(texts) }, (_, i) =>
        rowAt(cosines, i).reduce((a, b) => Math.max(a, b), -Infinity),
      );
      this.#best = { count: this.count, values };
    }
    return this.#best.values;
  }

  save(saved: Saved): void {
    this.#index.save('words', saved);
    this.groups.save(saved);
    saved.columns['word rows'] = this.#rowOfSlot.subarray(0, this.count);
    saved.columns['word slots'] = this.#slotOfRow;
  }

  load(saved: Saved): void {
    this.#index.load('words', saved);
    this.groups.load(saved);
    this.#rowOfSlot = saved.columns['word rows'] as Int32Array;
    this.#slotOfRow = saved.columns['word slots'] as Int32Array;
  }
}
