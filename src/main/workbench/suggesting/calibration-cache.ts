import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { LIBRARY_PARTS } from '../../../shared/library-folder.ts';
import type { WithIndex, Fitting } from '../../annotation/knowledge.ts';
import { writeAtomically } from '../../files/write-atomically.ts';
import { recipeOf, type Space } from '../../spaces/space.ts';
import { WORD_SPACE } from '../../spaces/spaces.ts';

interface Fitted<Value> {
  /** All that it depends on, besides the examples. */
  recipe: string;
  sizes: number[];
  value: Value;
}

/** It is fitted again when the examples, their keywords, their texts or what the word model knows of them have grown or shrunk by this share. */
const STALE_AFTER = 0.15;

export const hasDrifted = (before: number, now: number): boolean =>
  Math.abs(now - before) > STALE_AFTER * before;

/** What the default annotator has fitted to a library, kept in a file beside it. */
export class CalibrationCache {
  readonly #file: string;
  readonly #space: Space;
  readonly #withIndex: WithIndex;
  readonly #oneAtATime = pLimit(1);
  #fitted: Promise<Fitted<unknown> | undefined>;

  constructor(folder: string, space: Space, withIndex: WithIndex) {
    this.#file = join(folder, LIBRARY_PARTS.calibration);
    this.#space = space;
    this.#withIndex = withIndex;
    this.#fitted = readFile(this.#file, 'utf8')
      .then((json) => JSON.parse(json) as Fitted<unknown>)
      .catch(() => undefined);
  }

  #recipe({ version, usual }: Fitting<unknown>): string {
    return JSON.stringify([
      version,
      usual,
      recipeOf(this.#space),
      recipeOf(WORD_SPACE),
      this.#space.likeness,
    ]);
  }

  async #kept<Value>(fitting: Fitting<Value>): Promise<Fitted<Value> | undefined> {
    const fitted = await this.#fitted;
    return fitted?.recipe === this.#recipe(fitting) ? (fitted as Fitted<Value>) : undefined;
  }

  /** Fits it again first, if it is stale. */
  fresh<Value>(fitting: Fitting<Value>): Promise<Value> {
    return this.#oneAtATime(async () => {
      const sizes = await this.#withIndex(async ({ index, names }) => [
        index.exampleCount,
        index.texts.size,
        index.groups.total,
        names ? index.words.groups.total : 0,
        names?.ids.filter((id) => index.groups.countOf(id) > 0).length ?? 0,
      ]);
      const kept = await this.#kept(fitting);
      if (kept?.sizes.every((size, i) => !hasDrifted(size, sizes[i]!))) return kept.value;
      const fitted = { recipe: this.#recipe(fitting), sizes, value: await fitting.fit(this.#withIndex) };
      this.#fitted = Promise.resolve(fitted);
      // It is only a cache, so a full disk costs no more than another fit.
      await writeAtomically(this.#file, JSON.stringify(fitted), { flush: false }).catch(() => {});
      return fitted.value;
    });
  }

  /** A stale one serves while a new one is fitted in the background. */
  async atOnce<Value>(fitting: Fitting<Value>): Promise<Value> {
    // That fails only if the library closes meanwhile.
    if (this.#oneAtATime.activeCount === 0) this.fresh(fitting).catch(() => {});
    return (await this.#kept(fitting))?.value ?? fitting.usual;
  }
}
