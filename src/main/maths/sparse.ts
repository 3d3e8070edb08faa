import { zeroRows, type Rows } from './rows.ts';

export type SparseVector<Key> = Map<Key, number>;

export function toUnitLength<Key>(entries: [Key, number][]): SparseVector<Key> {
  const length = Math.sqrt(entries.reduce((sum, [, value]) => sum + value * value, 0));
  return new Map(entries.flatMap(([key, value]) => (value > 0 ? [[key, value / length]] : [])));
}

/** The dot product of every pair. */
export function sparseGram<Key>(vectors: SparseVector<Key>[]): Rows {
  const n = vectors.length;
  const gram = zeroRows(n, n);
  const { data } = gram;
  const postings = new Map<Key, { rows: number[]; values: number[] }>();
  for (const [row, vector] of vectors.entries()) {
    for (const [key, value] of vector) {
      let earlier = postings.get(key);
      if (!earlier) postings.set(key, (earlier = { rows: [], values: [] }));
      const { rows, values } = earlier;
      rows.push(row);
      values.push(value);
      for (let i = 0; i < rows.length; i++) data[row * n + rows[i]!]! += value * values[i]!;
    }
  }
  for (let i = 0; i < n; i++) for (let j = 0; j < i; j++) data[j * n + i] = data[i * n + j]!;
  return gram;
}
