// A text model's token table at a byte a value. It stays on disk, since a text needs only a few of its rows.
import { openSync, readSync } from 'node:fs';
import { packVector, packedLength, unpackVector } from '../../maths/byte-rows.ts';
import { rowAt } from '../../maths/rows.ts';
import type { Weights } from './safetensors.ts';

const ROWS_AT_ONCE = 4000;

export function* packTokenTable(
  weights: Weights,
  name: string,
  { rows, width }: { rows: number; width: number },
): Iterable<Uint8Array> {
  for (let first = 0; first < rows; first += ROWS_AT_ONCE) {
    const count = Math.min(ROWS_AT_ONCE, rows - first);
    const values = { data: weights(name, { first: first * width, count: count * width }), width };
    yield Buffer.concat(Array.from({ length: count }, (_, i) => packVector(rowAt(values, i))));
  }
}

export function openTokenTable(file: string, width: number): (ids: number[]) => Float32Array {
  const fd = openSync(file, 'r');
  const packed = Buffer.alloc(packedLength(width));
  return (ids) => {
    const rows = new Float32Array(ids.length * width);
    for (const [i, id] of ids.entries()) {
      readSync(fd, packed, 0, packed.length, id * packed.length);
      rows.set(unpackVector(packed), i * width);
    }
    return rows;
  };
}

/** The last id ends a text, so it is kept. */
export const cutShort = (ids: number[], most: number): number[] =>
  ids.length > most ? [...ids.slice(0, most - 1), ids.at(-1)!] : ids;
