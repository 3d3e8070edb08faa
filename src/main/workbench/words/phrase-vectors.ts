import { join } from 'node:path';
import pMap from 'p-map';
import wordFile from '../../../../resources/starter/siglip2-base.bin?asset';
import sentenceFile from '../../../../resources/starter/minilm-multilingual.bin?asset';
import type { Work } from '../../../shared/work.ts';
import { VectorFile } from '../../files/vector-file.ts';
import { modelFolder } from '../../spaces/models/installed.ts';
import type { TextSpace } from '../../spaces/space.ts';
import { WORD_SPACE } from '../../spaces/spaces.ts';
import type { VisionPool } from '../../vision/vision-pool.ts';

export const keyOfPhrase = ({ model, version }: TextSpace, phrase: string): string =>
  `${model.name} ${version} ${phrase}`;

export const shippedFileOf = (space: TextSpace): string => (space === WORD_SPACE ? wordFile : sentenceFile);

/** The vectors of short phrases in one space. Those of Tagwright's own lists come with it, and others are worked out once for each user. */
export class PhraseVectors {
  readonly #space: TextSpace;
  readonly #shipped: VectorFile;
  readonly #own: VectorFile;

  constructor(space: TextSpace) {
    this.#space = space;
    this.#shipped = new VectorFile(shippedFileOf(space), space.width);
    this.#own = new VectorFile(join(modelFolder(space.model), 'phrases.bin'), space.width);
  }

  /** Goes up as phrases are worked out. */
  get count(): number {
    return this.#own.size;
  }

  has(phrase: string): boolean {
    return (
      this.#shipped.has(keyOfPhrase(this.#space, phrase)) || this.#own.has(keyOfPhrase(this.#space, phrase))
    );
  }

  get(phrase: string): Float32Array | undefined {
    return (
      this.#shipped.get(keyOfPhrase(this.#space, phrase)) ?? this.#own.get(keyOfPhrase(this.#space, phrase))
    );
  }

  async complete(phrases: string[], pool: VisionPool, work: Work): Promise<void> {
    const lacking = [...new Set(phrases)].filter((phrase) => !this.has(phrase));
    let done = 0;
    await pMap(
      lacking,
      async (phrase) => {
        if (!this.has(phrase))
          this.#own.add(keyOfPhrase(this.#space, phrase), await pool.embedText(this.#space, phrase, work));
        work.report({ stage: 'Learning what the keywords mean', done: ++done, total: lacking.length });
      },
      { concurrency: pool.size },
    );
  }
}
