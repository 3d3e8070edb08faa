import pLimit from 'p-limit';
import type { Knowledge } from '../annotation/annotator.ts';
import { TrainingSet } from '../annotation/training-set.ts';
import { Vocabulary } from '../annotation/vocabulary.ts';
import type { Sight } from '../descriptors/sight.ts';
import { contentsChangedSince } from '../library/contents.ts';
import { listKeywords } from '../library/keywords.ts';
import type { Library } from '../library/library.ts';
import { exampleOf } from './pictures.ts';

/** The training set in memory. It follows the change counter, so it sees other processes' decisions too. */
export class KnowledgeCache {
  readonly #library: Library;
  readonly #oneAtATime = pLimit(1);
  #cached: { sight: Sight; seenChange: number; knowledge: Knowledge } | undefined;

  constructor(library: Library) {
    this.#library = library;
  }

  #refresh(sight: Sight): Knowledge {
    const library = this.#library;
    const cached = this.#cached?.sight === sight ? this.#cached : undefined;
    if (cached?.seenChange === library.changeCount) return cached.knowledge;
    const set = cached?.knowledge.set ?? new TrainingSet();
    for (const id of contentsChangedSince(library, cached?.seenChange ?? -1)) {
      const example = exampleOf(library, id, { sight, needs: [] });
      if (example) set.put(example);
      else set.remove(id);
    }
    const knowledge = { set, vocabulary: new Vocabulary(listKeywords(library)) };
    this.#cached = { sight, seenChange: library.changeCount, knowledge };
    return knowledge;
  }

  /** The knowledge is up to date when `work` starts, and holds still until it ends. */
  use<Result>(sight: Sight, work: (knowledge: Knowledge) => Promise<Result>): Promise<Result> {
    return this.#oneAtATime(() => work(this.#library.read(() => this.#refresh(sight))));
  }
}
