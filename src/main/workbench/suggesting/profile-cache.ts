import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { LIBRARY_PARTS } from '../../../shared/library-folder.ts';
import { fitProfile, USUAL_PROFILE, type Profile } from '../../annotation/default/profile.ts';
import type { Sight } from '../../descriptors/sight.ts';
import { writeAtomically } from '../../files/write-atomically.ts';
import type { KnowledgeCache } from './knowledge-cache.ts';

interface Fitted {
  /** What made it. A release that changes the usual profile fits every library's again. */
  recipe: string;
  sizes: number[];
  profile: Profile;
}

/** A profile is fitted again when the examples, their keywords or their texts have grown or shrunk by this share. */
const STALE_AFTER = 0.15;

/** The default annotator's profile of a library, kept in a file beside it. */
export class ProfileCache {
  readonly #file: string;
  readonly #knowledge: KnowledgeCache;
  #fitted: Fitted | undefined;
  #fitting: Promise<Profile> | undefined;

  constructor(folder: string, knowledge: KnowledgeCache) {
    this.#file = join(folder, LIBRARY_PARTS.profile);
    this.#knowledge = knowledge;
  }

  async #fit(sight: Sight, recipe: string, sizes: number[]): Promise<Profile> {
    const profile = await fitProfile((work) => this.#knowledge.use(sight, work));
    this.#fitted = { recipe, sizes, profile };
    // It is only a cache, so a full disk costs no more than another fit.
    await writeAtomically(this.#file, JSON.stringify(this.#fitted), { flush: false }).catch(() => {});
    return profile;
  }

  /** Without `wait`, a stale profile serves while a new one is fitted in the background. */
  async get(sight: Sight, { wait }: { wait: boolean }): Promise<Profile> {
    const recipe = JSON.stringify([sight, USUAL_PROFILE]);
    const sizes = await this.#knowledge.use(sight, async ({ index }) => [
      index.exampleCount,
      index.texts.size,
      index.groups.total,
    ]);
    this.#fitted ??= await readFile(this.#file, 'utf8')
      .then((json) => JSON.parse(json) as Fitted)
      .catch(() => undefined);
    const fitted = this.#fitted?.recipe === recipe ? this.#fitted : undefined;
    if (fitted?.sizes.every((size, i) => Math.abs(sizes[i]! - size) <= STALE_AFTER * size))
      return fitted.profile;

    this.#fitting ??= this.#fit(sight, recipe, sizes).finally(() => (this.#fitting = undefined));
    if (wait) return this.#fitting;
    // It fails only if the library closes meanwhile.
    this.#fitting.catch(() => {});
    return fitted?.profile ?? USUAL_PROFILE;
  }
}
