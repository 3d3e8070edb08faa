import pLimit from 'p-limit';
import { TrainingSet } from '../annotation/training-set.ts';
import { contentsChangedSince, vectorOf } from '../library/contents.ts';
import type { Library } from '../library/library.ts';
import { keywordsOfContent } from '../library/photo-keywords.ts';
import { DINOV2 } from '../vision/model/dinov2.ts';
import { comparable } from '../vision/similarity.ts';

/** The training set in memory. It follows the change counter, so it sees other processes' decisions too. */
export class TrainingSetCache {
  readonly #library: Library;
  readonly #set = new TrainingSet();
  readonly #oneAtATime = pLimit(1);
  #seenChange = -1;

  constructor(library: Library) {
    this.#library = library;
  }

  #refresh(): void {
    const library = this.#library;
    for (const id of contentsChangedSince(library, this.#seenChange)) {
      const { accepted, rejected } = keywordsOfContent(library, id);
      const vector = accepted.length + rejected.length > 0 && vectorOf(library, id, DINOV2);
      if (vector) this.#set.put({ id, accepted, rejected }, comparable(vector));
      else this.#set.remove(id);
    }
    this.#seenChange = library.changeCount;
  }

  /** The set is up to date when `work` starts, and holds still until it ends. */
  use<Result>(work: (set: TrainingSet) => Promise<Result>): Promise<Result> {
    return this.#oneAtATime(() => {
      this.#library.read(() => this.#refresh());
      return work(this.#set);
    });
  }
}
