// Typed arrays that grow, and that are saved and loaded as they lie.

export type Column = Uint8Array | Int32Array | Float32Array;

/** Everything that a structure needs to be rebuilt: a few JSON values, and its arrays without their spare room. */
export interface Saved {
  facts: Record<string, unknown>;
  columns: Record<string, Column>;
}

/** Bytes that other threads can read without a copy. */
export const sharedBytes = (length: number): Uint8Array => new Uint8Array(new SharedArrayBuffer(length));

/** The same array, or a longer copy if it has no room for `length` values. */
export function withRoom<Values extends Column>(values: Values, length: number): Values {
  if (length <= values.length) return values;
  const room = Math.ceil(1.3 * length);
  const isShared = values.buffer instanceof SharedArrayBuffer;
  const longer = isShared
    ? (sharedBytes(room) as Values)
    : new (values.constructor as new (length: number) => Values)(room);
  longer.set(values);
  return longer;
}

/** A list of whole numbers for each row, all in one array. */
export class Lists {
  #values: Int32Array = new Int32Array();
  /** Each row's start and length. */
  #places: Int32Array = new Int32Array();
  #used = 0;

  /** A view, valid until the next change. */
  at(row: number): Int32Array {
    const start = this.#places[2 * row] ?? 0;
    return this.#values.subarray(start, start + this.lengthAt(row));
  }

  lengthAt(row: number): number {
    return this.#places[2 * row + 1] ?? 0;
  }

  includes(row: number, value: number): boolean {
    const start = this.#places[2 * row] ?? 0;
    for (let i = start + this.lengthAt(row) - 1; i >= start; i--) if (this.#values[i] === value) return true;
    return false;
  }

  set(row: number, list: ArrayLike<number>): void {
    this.#places = withRoom(this.#places, 2 * row + 2);
    if (list.length > this.lengthAt(row)) {
      this.#places[2 * row] = this.#used;
      this.#values = withRoom(this.#values, (this.#used += list.length));
    }
    this.#values.set(list, this.#places[2 * row]);
    this.#places[2 * row + 1] = list.length;
  }

  /** Lists that have moved leave gaps, which are closed here. */
  save(name: string, { facts, columns }: Saved): void {
    const packed = new Lists();
    for (let row = 0; 2 * row < this.#places.length; row++)
      if (this.lengthAt(row) > 0) packed.set(row, this.at(row));
    facts[name] = packed.#used;
    columns[`${name} values`] = packed.#values.subarray(0, packed.#used);
    columns[`${name} places`] = packed.#places;
  }

  load(name: string, { facts, columns }: Saved): void {
    this.#used = facts[name] as number;
    this.#values = columns[`${name} values`] as Int32Array;
    this.#places = columns[`${name} places`] as Int32Array;
  }
}
