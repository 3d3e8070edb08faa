import { ByteRows } from './byte-rows.ts';
import { withRoom, type Saved } from './columns.ts';
import { kMeans, nearestCentres } from './k-means.ts';
import { largest } from './largest.ts';
import { seededRandom, sampleIndices } from './random.ts';
import { type Rows, selectRows, rowCount, rowsFrom, dotProducts } from './rows.ts';

const CELL_COUNT = 1024;
const SAMPLE_FOR_CENTRES = 30_000;
const ROUNDS = 6;
const PLACED_AT_ONCE = 2048;

/** Some of an index's sketches, copied together so that they can be scanned, and the rows that they are of. */
interface Part {
  rows: Int32Array;
  sketches: ByteRows;
}

const emptyPart = (): Part => ({ rows: new Int32Array(), sketches: new ByteRows() });

function extend(part: Part, rows: ArrayLike<number>, from: ByteRows, picked?: number[]): void {
  const first = part.sketches.count;
  (part.rows = withRoom(part.rows, part.sketches.append(from, picked).count)).set(rows, first);
}

/** A very large set of sketches, parted by k-means, so that a search can look only at those near its query (an inverted file). */
export class Cells {
  #centres: Rows | undefined;
  #cellOfRow: Int32Array = new Int32Array();
  #count = 0;
  #parts: Part[] = [];
  #copied = 0;
  readonly #near = emptyPart();

  /** How many rows have a cell. */
  get count(): number {
    return this.#count;
  }

  async catchUp(sketches: ByteRows, pause: () => unknown): Promise<void> {
    if (!this.#centres) {
      const random = seededRandom(0);
      const sample = sketches.select(sampleIndices(sketches.count, SAMPLE_FOR_CENTRES, random));
      let centres = selectRows(sample, sampleIndices(rowCount(sample), CELL_COUNT, random));
      for (let round = 0; round < ROUNDS; round++, await pause())
        ({ centres } = await kMeans(sample, centres, 1));
      this.#centres = centres;
    }
    while (this.#count < sketches.count) {
      const rows = rowsFrom(this.#count, Math.min(this.#count + PLACED_AT_ONCE, sketches.count));
      const cells = await nearestCentres(sketches.select(rows), this.#centres);
      (this.#cellOfRow = withRoom(this.#cellOfRow, (this.#count += rows.length))).set(cells, rows[0]);
      await pause();
    }
  }

  /** The nearest cells that hold about `size` rows. It is valid until the next call. */
  async around(sketch: Rows, size: number, all: ByteRows): Promise<Part> {
    for (const [cell, rows] of Map.groupBy(
      rowsFrom(this.#copied, this.#count),
      (row) => this.#cellOfRow[row]!,
    )) {
      extend((this.#parts[cell] ??= emptyPart()), rows, all, rows);
    }
    this.#copied = this.#count;
    const near = this.#near;
    near.sketches.count = 0;
    for (const cell of largest((await dotProducts(sketch, this.#centres!)).data, CELL_COUNT / 4)) {
      const part = this.#parts[cell];
      if (part) extend(near, part.rows.subarray(0, part.sketches.count), part.sketches);
      if (near.sketches.count >= size) break;
    }
    return near;
  }

  save(name: string, { facts, columns }: Saved): void {
    facts[name] = [this.#count, this.#centres?.width ?? 0, this.#centres?.data.length ?? 0];
    columns[`${name} centres`] = this.#centres?.data ?? new Float32Array();
    columns[`${name} of rows`] = this.#cellOfRow.subarray(0, this.#count);
  }

  load(name: string, { facts, columns }: Saved): void {
    const [count, width, length] = facts[name] as [number, number, number];
    this.#count = count;
    this.#cellOfRow = columns[`${name} of rows`] as Int32Array;
    if (length > 0)
      this.#centres = { data: (columns[`${name} centres`] as Float32Array).subarray(0, length), width };
  }
}
