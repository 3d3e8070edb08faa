import { ByteRows } from './byte-rows.ts';
import { Cells } from './cells.ts';
import type { Saved } from './columns.ts';
import { leadingEigenvectors } from './eigenvectors.ts';
import { largest, largestUnsorted } from './largest.ts';
import { sampleIndices, seededRandom } from './random.ts';
import { dotProducts, rowAt, rowCount, rowRange, transpose, type Rows, rowsFrom } from './rows.ts';

/**
 * Up to `exact` vectors, each is compared in full. Up to `sketched`, each one's sketch is. Beyond that, a search among
 * listed rows, of which there are many in a row, looks at about `inCells` sketches, and beyond `huge` every search does.
 */
const SIZES = { exact: 12_000, sketched: 60_000, huge: 250_000, inCells: 12_000 };
const SKETCH_WIDTH = 128;
const SAMPLE_FOR_AXES = 10_000;
const REFIT_AFTER_GROWING = 3;
const SKETCHED_AT_ONCE = 2048;
const shortlistFor = (count: number) => Math.max(5 * count - 200, 2 * count + 100);

export interface Nearest {
  /** The nearest first. */
  rows: number[];
  similarities: number[];
}

type Accepts = (row: number) => boolean;

/**
 * Finds the nearest vectors. In a large set it scans short sketches, which are the vectors along their principal axes,
 * and compares the best few in full. Adding a vector touches no other.
 */
export class VectorIndex {
  readonly vectors = new ByteRows({ isShared: true });
  #sketches = new ByteRows({ isShared: true });
  #axes: Rows | undefined;
  #countWhenFitted = 0;
  #cells = new Cells();
  #few: { rows: number[]; of: ByteRows; sketches: ByteRows } | undefined;
  readonly #sizes: typeof SIZES;

  constructor(sizes = SIZES) {
    this.#sizes = sizes;
  }

  async #fitAxes(pause: () => unknown): Promise<void> {
    const { count } = this.vectors;
    const random = seededRandom(0);
    const sample = transpose(this.vectors.select(sampleIndices(count, SAMPLE_FOR_AXES, random)));
    await pause();
    const moments = await dotProducts(sample, sample);
    await pause();
    this.#axes = await leadingEigenvectors(moments, Math.min(SKETCH_WIDTH, moments.width), random, 2);
    this.#sketches = new ByteRows({ isShared: true });
    this.#cells = new Cells();
    this.#countWhenFitted = count;
  }

  get #needsAxes(): boolean {
    return this.vectors.count > Math.max(this.#sizes.exact, REFIT_AFTER_GROWING * this.#countWhenFitted);
  }

  /** Whether catching up would take long. */
  get needsFitting(): boolean {
    return this.#needsAxes || (this.vectors.count > this.#sizes.sketched && this.#cells.count === 0);
  }

  /** Sketches what was added. Until then, a search compares every vector in full. */
  async catchUp(pause: () => unknown = () => {}): Promise<void> {
    if (this.#needsAxes) await this.#fitAxes(pause);
    while (this.#axes && this.#sketches.count < this.vectors.count) {
      const first = this.#sketches.count;
      const rows = rowsFrom(first, Math.min(first + SKETCHED_AT_ONCE, this.vectors.count));
      const sketches = await dotProducts(this.vectors.select(rows), this.#axes);
      for (const i of rows.keys()) this.#sketches.push(rowAt(sketches, i));
      await pause();
    }
    if (this.#sketches.count > this.#sizes.sketched) await this.#cells.catchUp(this.#sketches, pause);
  }

  /** For each query, the rows whose sketches, or else whose vectors, are nearest. */
  async #shortlists(queries: Rows, counts: number[], accepts: Accepts[], among?: number[]) {
    const hasSketches = this.#axes && this.#sketches.count === this.vectors.count;
    const isExact =
      !hasSketches || (among?.length ?? Infinity) <= Math.min(this.#sizes.exact, this.vectors.count / 2);
    const source = isExact ? this.vectors : this.#sketches;
    const asked = isExact ? queries : await dotProducts(queries, this.#axes!);
    const pick = (rough: Float32Array, query: number, rows?: ArrayLike<number>) => {
      const count = isExact ? counts[query]! : shortlistFor(counts[query]!);
      const isAccepted = accepts[query]!;
      const places = largestUnsorted(
        rough,
        count,
        -Infinity,
        rows ? (i) => isAccepted(rows[i]!) : isAccepted,
      );
      return {
        rows: rows ? places.map((i) => rows[i]!) : places,
        products: isExact ? places.map((i) => rough[i]!) : undefined,
        isFull: places.length === count,
      };
    };

    const isFew = among && among.length <= Math.min(source.count / 2, this.#sizes.sketched);
    if (isFew && (this.#few?.rows !== among || this.#few.of !== source))
      this.#few = { rows: among, of: source, sketches: new ByteRows().append(source, among) };
    const usesCells = this.#cells.count === source.count && (among || source.count > this.#sizes.huge);
    if (isFew || isExact || !usesCells) {
      const scanned = await (isFew ? this.#few!.sketches : source).products(asked);
      return counts.map((_, query) => pick(rowAt(scanned, query), query, isFew ? among : undefined));
    }
    const lists = [];
    for (const query of counts.keys()) {
      const sketch = rowRange(asked, query, query + 1);
      const { rows, sketches } = await this.#cells.around(sketch, this.#sizes.inCells, source);
      const near = pick((await sketches.products(sketch)).data, query, rows);
      lists.push(near.isFull ? near : pick((await source.products(sketch)).data, query));
    }
    return lists;
  }

  /**
   * For each query, the `count` nearest rows that `accepts` allows. It is quicker if those are `among` a few, and
   * that list is the same one from call to call.
   */
  async nearest(
    queries: Rows,
    count: number | number[],
    accepts: (query: number) => Accepts,
    among?: number[],
  ): Promise<Nearest[]> {
    const counts = typeof count === 'number' ? Array<number>(rowCount(queries)).fill(count) : count;
    const lists = await this.#shortlists(
      queries,
      counts,
      counts.map((_, query) => accepts(query)),
      among,
    );
    const found: Nearest[] = [];
    for (const [query, { rows, products }] of lists.entries()) {
      const exact = products ?? (await this.vectors.products(rowRange(queries, query, query + 1), rows)).data;
      const best = largest(exact, counts[query]!);
      found.push({ rows: best.map((i) => rows[i]!), similarities: best.map((i) => Math.min(exact[i]!, 1)) });
    }
    return found;
  }

  save(name: string, saved: Saved): void {
    this.vectors.save(`${name} vectors`, saved);
    this.#sketches.save(`${name} sketches`, saved);
    this.#cells.save(`${name} cells`, saved);
    saved.facts[`${name} axes`] = [this.#countWhenFitted, this.#axes?.data.length ?? 0];
    saved.columns[`${name} axes`] = this.#axes?.data ?? new Float32Array();
  }

  load(name: string, saved: Saved): void {
    this.vectors.load(`${name} vectors`, saved);
    this.#sketches.load(`${name} sketches`, saved);
    this.#cells.load(`${name} cells`, saved);
    const [countWhenFitted, length] = saved.facts[`${name} axes`] as [number, number];
    this.#countWhenFitted = countWhenFitted;
    if (length > 0)
      this.#axes = {
        data: (saved.columns[`${name} axes`] as Float32Array).subarray(0, length),
        width: this.vectors.width,
      };
  }
}
