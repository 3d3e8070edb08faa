import type { Picture } from './picture.ts';

/** Examples with all their descriptors, as the papers' methods take them. */
export class TrainingSet {
  readonly examples: Picture[];
  readonly #rowOf: Map<number, number>;
  readonly #groups = new Map<number, Set<number>>();

  constructor(pictures: Picture[]) {
    this.examples = pictures;
    this.#rowOf = new Map(pictures.map(({ id }, row) => [id, row]));
    for (const { id, accepted } of pictures) {
      for (const keywordId of accepted)
        this.#groups.set(keywordId, (this.#groups.get(keywordId) ?? new Set<number>()).add(id));
    }
  }

  get keywordIds(): number[] {
    return [...this.#groups.keys()];
  }

  rowOf(id: number): number | undefined {
    return this.#rowOf.get(id);
  }

  /** The ids of the examples that have a keyword. */
  idsWith(keywordId: number): ReadonlySet<number> {
    return this.#groups.get(keywordId) ?? new Set();
  }
}
