import {
  ZERO,
  runFloatProducts,
  runKernel,
  runProductsWithRows,
  runProductsWithAll,
  runProductsOnAllCores,
} from './byte-graphs.ts';
import { withRoom, type Saved, sharedBytes } from './columns.ts';
import type { Values } from './onnx-session.ts';
import { rowAt, rowCount, zeroRows, type Rows, stackRows } from './rows.ts';

// Seven bits, because uint8 × int8 sums can saturate on x86 without VNNI.
const LARGEST_IN_QUERY = 63;
/** Fewer bytes are scanned sooner than the other cores wake. */
const WORTH_ALL_CORES = 4e6;

/** What one unit stands for, when a vector's values are rounded to codes of at most this size. */
function stepOf(vector: Float32Array, largestCode: number): number {
  let most = 1e-12;
  for (let i = 0; i < vector.length; i++) most = Math.max(most, Math.abs(vector[i]!));
  return most / largestCode;
}

export const packedLength = (width: number): number => Float32Array.BYTES_PER_ELEMENT + width;

/** One vector for a file: its step, and then a byte for each value. */
export function packVector(vector: Float32Array): Uint8Array {
  const packed = new Uint8Array(packedLength(vector.length));
  const step = stepOf(vector, ZERO - 1);
  new DataView(packed.buffer).setFloat32(0, step, true);
  for (let i = 0, at = packedLength(0); i < vector.length; i++)
    packed[at + i] = Math.round(vector[i]! / step);
  return packed;
}

export function unpackVector({ buffer, byteOffset, length }: Uint8Array): Float32Array {
  const step = new DataView(buffer, byteOffset).getFloat32(0, true);
  const vector = new Float32Array(
    new Int8Array(buffer, byteOffset + packedLength(0), length - packedLength(0)),
  );
  for (let i = 0; i < vector.length; i++) vector[i]! *= step;
  return vector;
}

/** Vectors at a byte a value. A cosine comes out within about 0.002, in a quarter of the memory and the time. */
export class ByteRows {
  width = 0;
  count = 0;
  #codes: Uint8Array;
  #scales: Float32Array = new Float32Array();

  /** Other threads can read shared ones, but copying out of them is slower. */
  constructor({ isShared = false } = {}) {
    this.#codes = isShared ? sharedBytes(0) : new Uint8Array();
  }

  push(vector: Float32Array): number {
    const row = this.count++;
    const step = stepOf(vector, ZERO - 1);
    const width = (this.width = vector.length);
    const codes = (this.#codes = withRoom(this.#codes, this.count * width));
    this.#scales = withRoom(this.#scales, this.count);
    this.#scales[row] = step;
    for (let i = 0, at = row * width; i < width; i++) codes[at + i] = vector[i]! / step + ZERO + 0.5;
    return row;
  }

  select(rows: ArrayLike<number>): Rows {
    const { width } = this;
    const codes = this.#codes;
    const selected = zeroRows(rows.length, this.width);
    const { data } = selected;
    for (let n = 0; n < rows.length; n++) {
      const from = rows[n]! * width;
      const to = n * width;
      const step = this.#scales[rows[n]!]!;
      for (let i = 0; i < width; i++) data[to + i] = (codes[from + i]! - ZERO) * step;
    }
    return selected;
  }

  at(row: number): Float32Array {
    return this.select([row]).data;
  }

  get #all() {
    return {
      codes: this.#codes.subarray(0, this.count * this.width),
      scales: this.#scales.subarray(0, this.count),
    };
  }

  #inputs(rows?: number[]): Record<string, Values> {
    const { codes, scales } = this.#all;
    return {
      codes: { data: codes, shape: [this.count, this.width] },
      scales: { data: scales, shape: [this.count] },
      ...(rows && { rows: { data: new Int32Array(rows), shape: [rows.length] } }),
    };
  }

  /** Each query's dot product with every row, or with the given ones. */
  async products(queries: Rows, rows?: number[]): Promise<Rows> {
    const { width } = this;
    const m = rowCount(queries);
    const n = rows?.length ?? this.count;
    if (n === 0) return { data: new Float32Array(), width: 0 };
    const columns = new Int8Array(width * m);
    const queryScales = Float32Array.from({ length: m }, (_, j) => {
      const query = rowAt(queries, j);
      const step = stepOf(query, LARGEST_IN_QUERY);
      for (let i = 0; i < width; i++) columns[i * m + j] = Math.round(query[i]! / step);
      return step;
    });
    const withAll = n * width > WORTH_ALL_CORES ? runProductsOnAllCores : runProductsWithAll;
    const data = await (rows ? runProductsWithRows : withAll)({
      ...this.#inputs(rows),
      queries: { data: columns, shape: [width, m] },
      queryScales: { data: queryScales, shape: [m, 1] },
    });
    return { data, width: n };
  }

  /** The same for a few rows, without rounding the queries. */
  async floatProducts(queries: Rows, rows: number[]): Promise<Rows> {
    const shape = [rowCount(queries), this.width];
    const data = await runFloatProducts({ ...this.#inputs(rows), queries: { data: queries.data, shape } });
    return { data, width: rows.length };
  }

  /** For each pair of these rows, exp(steepness · (their product − 1)). */
  kernel(rows: number[], steepness: number): Promise<Float32Array> {
    return runKernel({
      ...this.#inputs(rows),
      steepness: { data: Float32Array.of(steepness), shape: [1] },
    });
  }

  /** Adds copies of another's rows, by default of all. */
  append(other: ByteRows, rows?: number[]): this {
    const { codes, scales } = other.#all;
    const width = (this.width = other.width);
    const first = this.count;
    this.count += rows?.length ?? other.count;
    this.#codes = withRoom(this.#codes, this.count * width);
    this.#scales = withRoom(this.#scales, this.count);
    const copy = (from: number, to: number, count: number) => {
      this.#codes.set(codes.subarray(from * width, (from + count) * width), to * width);
      this.#scales.set(scales.subarray(from, from + count), to);
    };
    if (rows) rows.forEach((row, i) => copy(row, first + i, 1));
    else copy(0, first, other.count);
    return this;
  }

  /** For a query whose few large values would make seven bits too coarse. What rounding loses goes in as a second query. */
  async preciseProducts(query: Float32Array, rows?: number[]): Promise<Float32Array> {
    const step = stepOf(query, LARGEST_IN_QUERY);
    const lost = query.map((value) => value - step * Math.round(value / step));
    const { data, width } = await this.products(stackRows([query, lost], query.length), rows);
    return data.subarray(0, width).map((value, row) => value + data[width + row]!);
  }

  save(name: string, { facts, columns }: Saved): void {
    facts[name] = [this.width, this.count];
    columns[`${name} codes`] = this.#all.codes;
    columns[`${name} scales`] = this.#all.scales;
  }

  load(name: string, { facts, columns }: Saved): void {
    [this.width, this.count] = facts[name] as [number, number];
    this.#codes = columns[`${name} codes`] as Uint8Array;
    this.#scales = columns[`${name} scales`] as Float32Array;
  }
}
