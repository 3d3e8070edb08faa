import { join } from 'node:path';
import pMap from 'p-map';
import shippedFile from '../../../../resources/starter/vectors.bin?asset';
import type { Work } from '../../../shared/work.ts';
import { VectorFile } from '../../files/vector-file.ts';
import { modelFolder } from '../../spaces/models/installed.ts';
import { WORD_SPACE } from '../../spaces/spaces.ts';
import type { VisionPool } from '../../vision/vision-pool.ts';

export const keyOfPhrase = (phrase: string): string =>
  `${WORD_SPACE.model.name} ${WORD_SPACE.version} ${phrase}`;

/** The vectors of keywords' phrases. The starter vocabulary's come with Tagwright, and others are worked out once for each user. */
export class PhraseVectors {
  readonly #shipped = new VectorFile(shippedFile, WORD_SPACE.width);
  readonly #own = new VectorFile(join(modelFolder(WORD_SPACE.model), 'phrases.bin'), WORD_SPACE.width);

  /** Goes up as phrases are worked out. */
  get count(): number {
    return this.#own.size;
  }

  has(phrase: string): boolean {
    return this.#shipped.has(keyOfPhrase(phrase)) || this.#own.has(keyOfPhrase(phrase));
  }

  get(phrase: string): Float32Array | undefined {
    return this.#shipped.get(keyOfPhrase(phrase)) ?? this.#own.get(keyOfPhrase(phrase));
  }

  async complete(phrases: string[], pool: VisionPool, work: Work): Promise<void> {
    const lacking = [...new Set(phrases)].filter((phrase) => !this.has(phrase));
    let done = 0;
    await pMap(
      lacking,
      async (phrase) => {
        if (!this.has(phrase)) this.#own.add(keyOfPhrase(phrase), await pool.embedText(phrase, work));
        work.report({ stage: 'Learning what the keywords mean', done: ++done, total: lacking.length });
      },
      { concurrency: pool.size },
    );
  }
}
