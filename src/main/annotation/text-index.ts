import type { PhotoTexts } from '../../shared/domain.ts';
import { toUnitLength, type SparseVector } from '../maths/sparse.ts';
import { wordRuns } from '../text/words.ts';

export type TextVector = SparseVector<string>;

/** Rarities are worked out again when the number of texts has changed by this factor. */
const STALE_AFTER = 1.1;

/** File and folder names are left out: they would make a photo like its own shoot and nothing else. */
export const proseOf = ({ title, heading, caption, alt, text }: PhotoTexts): string =>
  [title, heading, caption, alt, text].filter(Boolean).join('\n');

function countStems(prose: string): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { stem } of wordRuns(prose).flat()) counts.set(stem, (counts.get(stem) ?? 0) + 1);
  return counts;
}

/** TF-IDF vectors of the examples' texts, with an inverted index. No text is read until a query has one. */
export class TextIndex {
  readonly #unread = new Map<number, string>();
  readonly #counts = new Map<number, Map<string, number>>();
  readonly #vectors = new Map<number, TextVector>();
  readonly #idsByStem = new Map<string, Set<number>>();
  #sizeWhenWeighed = 0;

  get size(): number {
    return this.#unread.size + this.#counts.size;
  }

  put(id: number, texts: PhotoTexts): void {
    const prose = proseOf(texts);
    if (prose) this.#unread.set(id, prose);
  }

  remove(id: number): void {
    for (const stem of this.#counts.get(id)?.keys() ?? []) this.#idsByStem.get(stem)!.delete(id);
    for (const map of [this.#unread, this.#counts, this.#vectors]) map.delete(id);
  }

  #weigh(counts: Map<string, number>): TextVector {
    const rarity = (stem: string) =>
      1 + Math.log((this.size + 1) / ((this.#idsByStem.get(stem)?.size ?? 0) + 1));
    return toUnitLength([...counts].map(([stem, count]) => [stem, (1 + Math.log(count)) * rarity(stem)]));
  }

  #catchUp(): void {
    for (const [id, prose] of this.#unread) {
      this.#counts.set(id, countStems(prose));
      for (const stem of this.#counts.get(id)!.keys()) {
        this.#idsByStem.set(stem, (this.#idsByStem.get(stem) ?? new Set<number>()).add(id));
      }
    }
    const added = [...this.#unread.keys()];
    this.#unread.clear();
    const isStale = Math.abs(Math.log(this.size / this.#sizeWhenWeighed)) > Math.log(STALE_AFTER);
    if (isStale) this.#sizeWhenWeighed = this.size;
    for (const id of isStale ? this.#counts.keys() : added)
      this.#vectors.set(id, this.#weigh(this.#counts.get(id)!));
  }

  /** A query's vector, and its cosine with each example that shares a word with it. */
  search(texts: PhotoTexts): { vector: TextVector; cosines: Map<number, number> } {
    const [prose, cosines] = [proseOf(texts), new Map<number, number>()];
    if (!prose || this.size === 0) return { vector: new Map(), cosines };
    this.#catchUp();
    const vector = this.#weigh(countStems(prose));
    for (const [stem, weight] of vector) {
      for (const id of this.#idsByStem.get(stem) ?? []) {
        cosines.set(id, (cosines.get(id) ?? 0) + weight * this.#vectors.get(id)!.get(stem)!);
      }
    }
    return { vector, cosines };
  }

  /** Valid after a search. */
  vectorOf(id: number): TextVector {
    return this.#vectors.get(id) ?? new Map();
  }
}
