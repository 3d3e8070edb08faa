import { OnnxGraph } from './onnx-graph.ts';
import { loadGraph, type RunGraph } from './onnx-session.ts';

/** Vectors of one length, stored one after another. */
export interface Rows {
  data: Float32Array;
  width: number;
}

export const rowCount = ({ data, width }: Rows): number => data.length / width;

export const zeroRows = (count: number, width: number): Rows => ({
  data: new Float32Array(count * width),
  width,
});

export const rowAt = ({ data, width }: Rows, index: number): Float32Array =>
  data.subarray(index * width, (index + 1) * width);

export const rowRange = ({ data, width }: Rows, start: number, end: number): Rows => ({
  data: data.subarray(start * width, end * width),
  width,
});

export const rowsFrom = (start: number, end: number): number[] =>
  Array.from({ length: end - start }, (_, i) => start + i);

export function stackRows(vectors: Float32Array[], width: number): Rows {
  const data = new Float32Array(vectors.length * width);
  vectors.forEach((vector, i) => data.set(vector, i * width));
  return { data, width };
}

export const selectRows = (rows: Rows, indices: number[]): Rows =>
  stackRows(
    indices.map((index) => rowAt(rows, index)),
    rows.width,
  );

export function transpose(rows: Rows): Rows {
  const height = rowCount(rows);
  const data = new Float32Array(rows.data.length);
  for (let i = 0; i < height; i++) {
    for (let j = 0; j < rows.width; j++) data[j * height + i] = rows.data[i * rows.width + j]!;
  }
  return { data, width: height };
}

export function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i]! * b[i]!;
  return sum;
}

/** target −= factor · other */
export function subtractMultiple(target: Float32Array, other: Float32Array, factor: number): void {
  for (let i = 0; i < target.length; i++) target[i]! -= factor * other[i]!;
}

export function meanVector(vectors: Float32Array[]): Float32Array {
  const sum = new Float64Array(vectors[0]?.length ?? 0);
  for (const vector of vectors) for (let i = 0; i < sum.length; i++) sum[i]! += vector[i]!;
  return Float32Array.from(sum, (value) => value / vectors.length);
}

/** Scales a vector in place to the given length. A zero vector stays zero. */
export function scaleToLength(vector: Float32Array, length = 1): Float32Array {
  let squares = 0;
  for (let i = 0; i < vector.length; i++) squares += vector[i]! ** 2;
  const factor = squares > 0 ? length / Math.sqrt(squares) : 0;
  for (let i = 0; i < vector.length; i++) vector[i]! *= factor;
  return vector;
}

/** Two vectors as one of length 1, in which they weigh the same. */
export function joinEqually(first: Float32Array, second: Float32Array): Float32Array {
  const vector = new Float32Array(first.length + second.length);
  vector.set(first);
  vector.set(second, first.length);
  scaleToLength(vector.subarray(0, first.length), Math.SQRT1_2);
  scaleToLength(vector.subarray(first.length), Math.SQRT1_2);
  return vector;
}

const valuesOf = (rows: Rows) => ({ data: rows.data, shape: [rowCount(rows), rows.width] });

let product: Promise<RunGraph> | undefined;

function productGraph(): Uint8Array {
  const graph = new OnnxGraph();
  const inputs = [graph.input('a', ['m', 'width']), graph.input('b', ['n', 'width'])];
  return graph.encode(graph.op('Gemm', inputs, { transB: 1 }));
}

/** A · Bᵀ: every row of `a` with every row of `b`, on ONNX Runtime's SIMD kernels. */
export async function dotProducts(a: Rows, b: Rows): Promise<Rows> {
  const run = await (product ??= loadGraph(productGraph()));
  return { data: await run({ a: valuesOf(a), b: valuesOf(b) }), width: rowCount(b) };
}

let logSums: Promise<RunGraph> | undefined;

function logSumGraph(): Uint8Array {
  const graph = new OnnxGraph();
  const inputs = [graph.input('a', ['m', 'width']), graph.input('b', ['n', 'width'])];
  const scaled = graph.op('Mul', [graph.op('Gemm', inputs, { transB: 1 }), graph.input('factor', [1])]);
  const sums = graph.op('ReduceSum', [graph.op('Exp', [scaled]), graph.constant(BigInt64Array.of(1n))]);
  return graph.encode(graph.op('Log', [sums]));
}

/** For each row of `a`, log Σ exp(factor · its product with a row of `b`). */
export async function logSumsOfProducts(a: Rows, b: Rows, factor: number): Promise<Float32Array> {
  const run = await (logSums ??= loadGraph(logSumGraph()));
  return run({ a: valuesOf(a), b: valuesOf(b), factor: { data: Float32Array.of(factor), shape: [1] } });
}
