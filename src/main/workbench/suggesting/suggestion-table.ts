import type { Saved } from '../../maths/columns.ts';

/** The most suggestions that wait for one photo. */
export const SLOTS = 16;
const FRESHNESS = ['unseen', 'outdated', 'fresh'] as const;
export type Freshness = (typeof FRESHNESS)[number];

export interface Scored {
  photoId: number;
  keywordId: number;
  confidence: number;
}

const WIDTHS = { freshness: 1, inputs: 1, answered: 1, keywordIds: SLOTS, confidences: SLOTS };
const columnsFor = (size: number) => ({
  freshness: new Uint8Array(size),
  /** A checksum of what the photo's suggestions were worked out from. */
  inputs: new Int32Array(size),
  /** A bit for each slot. An answered suggestion keeps its slot, so that an undo brings it back at once. */
  answered: new Int32Array(size),
  keywordIds: new Int32Array(size * SLOTS),
  confidences: new Float32Array(size * SLOTS),
});

/** Each photo's suggestions, by its id, in flat arrays that are quick to load and to add up. */
export class SuggestionTable {
  #columns = columnsFor(0);
  #size = 0;

  #reserve(size: number): void {
    this.#size = Math.max(this.#size, size);
    if (size <= this.#columns.freshness.length) return;
    const old = this.#columns;
    this.#columns = columnsFor(Math.ceil(1.5 * size));
    for (const [name, column] of Object.entries(old)) this.#columns[name as keyof typeof old].set(column);
  }

  freshnessOf(photoId: number): Freshness {
    return FRESHNESS[this.#columns.freshness[photoId] ?? 0]!;
  }

  outdate(photoId: number): void {
    if (this.freshnessOf(photoId) === 'fresh')
      this.#columns.freshness[photoId] = FRESHNESS.indexOf('outdated');
  }

  /** Outdates every photo or, given some keywords, each photo for which one of them waits. */
  outdateAll(keywordIds?: Set<number>): void {
    for (let id = 0; id < this.#size; id++) {
      if (!keywordIds) this.outdate(id);
      else this.forEachWaiting(id, (keywordId) => keywordIds.has(keywordId) && this.outdate(id));
    }
  }

  put(photoId: number, inputs: number, scores: Omit<Scored, 'photoId'>[]): void {
    this.#reserve(photoId + 1);
    const columns = this.#columns;
    columns.freshness[photoId] = FRESHNESS.indexOf('fresh');
    columns.inputs[photoId] = inputs;
    for (let slot = 0; slot < SLOTS; slot++) {
      columns.keywordIds[photoId * SLOTS + slot] = scores[slot]?.keywordId ?? 0;
      columns.confidences[photoId * SLOTS + slot] = scores[slot]?.confidence ?? 0;
    }
  }

  /** Takes in how a photo stands now. */
  follow(photoId: number, inputs: number, decided: number[]): void {
    if (this.freshnessOf(photoId) === 'unseen') return;
    const columns = this.#columns;
    if (columns.inputs[photoId] !== inputs) this.outdate(photoId);
    let answered = 0;
    for (let slot = 0; slot < SLOTS; slot++)
      if (decided.includes(columns.keywordIds[photoId * SLOTS + slot]!)) answered |= 1 << slot;
    columns.answered[photoId] = answered;
  }

  /** The surest first. */
  forEachWaiting(photoId: number, visit: (keywordId: number, confidence: number) => unknown): void {
    const { keywordIds, confidences, answered } = this.#columns;
    for (let slot = 0, at = photoId * SLOTS; slot < SLOTS && keywordIds[at]; slot++, at++)
      if (!(answered[photoId]! & (1 << slot))) visit(keywordIds[at]!, confidences[at]!);
  }

  /** A copy, since work goes on while it is written. */
  save(): Saved {
    const columns = Object.entries(this.#columns).map(
      ([name, column]) => [name, column.slice(0, this.#size * WIDTHS[name as keyof typeof WIDTHS])] as const,
    );
    return { facts: { size: this.#size }, columns: Object.fromEntries(columns) };
  }

  load({ facts, columns }: Saved): void {
    const size = facts.size as number;
    this.#reserve(size);
    for (const [name, column] of Object.entries(this.#columns))
      column.set(columns[name]!.subarray(0, size * WIDTHS[name as keyof typeof WIDTHS]));
  }
}
