import { ByteRows } from './byte-rows.ts';
import type { Saved } from './columns.ts';
import { leadingEigenvectors } from './eigenvectors.ts';
import { largest, largestUnsorted } from './largest.ts';
import { sampleIndices, seededRandom } from './random.ts';
import { dotProducts, rowAt, rowCount, rowRange, transpose, type Rows } from './rows.ts';

/** Up to this many, every vector is compared in full. */
const EXACT_UP_TO = 12_000;
const SKETCH_WIDTH = 128;
const SAMPLE_FOR_AXES = 10_000;
const REFIT_AFTER_GROWING = 3;
const SKETCHED_AT_ONCE = 2048;
const shortlistFor = (count: number) => 4 * count + 200;

export interface Nearest {
  /** The nearest first. */
  rows: number[];
  similarities: number[];
}

/**
 * Finds the nearest vectors. In a large set it scans short sketches, which are the vectors along their principal axes,
 * and compares the best few in full. Adding a vector touches no other.
 */
export class VectorIndex {
  readonly vectors = new ByteRows();
  #sketches = new ByteRows();
  #axes: Rows | undefined;
  #countWhenFitted = 0;
  readonly #exactUpTo: number;

  constructor(exactUpTo = EXACT_UP_TO) {
    this.#exactUpTo = exactUpTo;
  }

  async #fitAxes(pause: () => unknown): Promise<void> {
    const { count } = this.vectors;
    const random = seededRandom(0);
    const sample = transpose(this.vectors.select(sampleIndices(count, SAMPLE_FOR_AXES, random)));
    await pause();
    const moments = await dotProducts(sample, sample);
    await pause();
    this.#axes = await leadingEigenvectors(moments, Math.min(SKETCH_WIDTH, moments.width), random, 2);
    this.#sketches = new ByteRows();
    this.#countWhenFitted = count;
  }

  /** Whether catching up would take long. */
  get needsAxes(): boolean {
    return this.vectors.count > Math.max(this.#exactUpTo, REFIT_AFTER_GROWING * this.#countWhenFitted);
  }

  /** Sketches what was added. Until then, a search compares every vector in full. */
  async catchUp(pause: () => unknown = () => {}): Promise<void> {
    if (this.needsAxes) await this.#fitAxes(pause);
    while (this.#axes && this.#sketches.count < this.vectors.count) {
      const first = this.#sketches.count;
      const rows = Array.from(
        { length: Math.min(SKETCHED_AT_ONCE, this.vectors.count - first) },
        (_, i) => first + i,
      );
      const sketches = await dotProducts(this.vectors.select(rows), this.#axes);
      for (const i of rows.keys()) this.#sketches.push(rowAt(sketches, i));
      await pause();
    }
  }

  /** For each query, the `count` nearest rows that `accepts` allows. */
  async nearest(
    queries: Rows,
    count: number | number[],
    accepts: (query: number) => (row: number) => boolean,
  ): Promise<Nearest[]> {
    const axes = this.#sketches.count === this.vectors.count ? this.#axes : undefined;
    const scanned = await (axes
      ? this.#sketches.products(await dotProducts(queries, axes))
      : this.vectors.products(queries));
    const found: Nearest[] = [];
    for (let query = 0; query < rowCount(queries); query++) {
      const rough = rowAt(scanned, query);
      const wanted = typeof count === 'number' ? count : count[query]!;
      const rows = largestUnsorted(rough, axes ? shortlistFor(wanted) : wanted, -Infinity, accepts(query));
      const exact = axes
        ? (await this.vectors.products(rowRange(queries, query, query + 1), rows)).data
        : rows.map((row) => rough[row]!);
      const best = largest(exact, wanted);
      found.push({ rows: best.map((i) => rows[i]!), similarities: best.map((i) => Math.min(exact[i]!, 1)) });
    }
    return found;
  }

  save(name: string, saved: Saved): void {
    this.vectors.save(`${name} vectors`, saved);
    this.#sketches.save(`${name} sketches`, saved);
    saved.facts[`${name} axes`] = [this.#countWhenFitted, this.#axes?.data.length ?? 0];
    saved.columns[`${name} axes`] = this.#axes?.data ?? new Float32Array();
  }

  load(name: string, saved: Saved): void {
    this.vectors.load(`${name} vectors`, saved);
    this.#sketches.load(`${name} sketches`, saved);
    const [countWhenFitted, length] = saved.facts[`${name} axes`] as [number, number];
    this.#countWhenFitted = countWhenFitted;
    if (length > 0)
      this.#axes = {
        data: (saved.columns[`${name} axes`] as Float32Array).subarray(0, length),
        width: this.vectors.width,
      };
  }
}
