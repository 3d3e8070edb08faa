import { randomUUID } from 'node:crypto';
import { dirname, join } from 'node:path';
import pLimit from 'p-limit';
import { LIBRARY_PARTS } from '../../../shared/library-folder.ts';
import { breather } from '../../../shared/work.ts';
import { PictureIndex } from '../../annotation/default/picture-index.ts';
import type { Known } from '../../annotation/default/search.ts';
import { Vocabulary } from '../../annotation/vocabulary.ts';
import { DESCRIPTOR_KINDS } from '../../descriptors/descriptors.ts';
import type { Sight } from '../../descriptors/sight.ts';
import { readColumns, writeColumns } from '../../files/column-file.ts';
import { contentsChangedSince, indexToken, setIndexToken } from '../../library/contents.ts';
import { listKeywords, vocabularyChanges } from '../../library/keywords.ts';
import type { Library } from '../../library/library.ts';
import { keywordsOfContent } from '../../library/photo-keywords.ts';
import { photosWithContent } from '../../library/photos.ts';
import { storedVector, textsOfTwins } from '../pictures.ts';

/** Goes up with any change to what the index holds, or how. */
const INDEX_VERSION = 1;
const READ_AT_ONCE = 200;
/** Catching up with fewer changes than this is quicker than writing the file. */
const SAVE_AFTER_CHANGES = 1000;

interface State {
  sight: Sight;
  index: PictureIndex;
  seenChange: number;
  unsaved: number;
}

/**
 * The library's pictures and vocabulary in memory. It follows the change counter, so it sees other processes' decisions
 * too. The index is kept in a file, and built again if that is lost, damaged or of another state of the library.
 */
export class KnowledgeCache {
  readonly #library: Library;
  readonly #file: string;
  readonly #oneAtATime = pLimit(1);
  #state: State | undefined;
  #vocabulary: { changes: number; vocabulary: Vocabulary } | undefined;

  constructor(library: Library) {
    this.#library = library;
    this.#file = join(library.folder, LIBRARY_PARTS.index);
  }

  #recipe(sight: Sight, token: string | null): string {
    return JSON.stringify([INDEX_VERSION, sight, DESCRIPTOR_KINDS, token]);
  }

  async #load(sight: Sight): Promise<State> {
    const recipe = this.#recipe(sight, indexToken(this.#library));
    const saved = await readColumns(this.#file, (facts) => facts.recipe === recipe).catch(() => undefined);
    const index = saved ? PictureIndex.load(saved) : new PictureIndex();
    return { sight, index, seenChange: (saved?.facts.seenChange as number | undefined) ?? -1, unsaved: 0 };
  }

  async #save(state: State): Promise<void> {
    const token = randomUUID();
    const saved = state.index.save();
    state.unsaved = 0;
    Object.assign(saved.facts, { recipe: this.#recipe(state.sight, token), seenChange: state.seenChange });
    // It is only a cache, so a full disk costs no more than building it again.
    await writeColumns(this.#file, saved)
      .then(() => setIndexToken(this.#library, token))
      .catch(() => {});
  }

  #reload({ index, sight }: State, id: number): void {
    const library = this.#library;
    const twins = photosWithContent(library, id);
    const isKnown = index.rowOf(id) !== undefined;
    const vector = twins.length > 0 && !isKnown ? storedVector(library, id, sight) : undefined;
    if (twins.length === 0 || !(isKnown || vector)) return index.remove(id);
    const { accepted, rejected } = keywordsOfContent(library, id);
    const texts = accepted.length + rejected.length > 0 ? textsOfTwins(library, twins) : {};
    index.put({ id, vector, accepted, rejected, texts, folder: dirname(twins[0]!.file) });
  }

  async #refresh(sight: Sight): Promise<Known> {
    const library = this.#library;
    const state = this.#state?.sight === sight ? this.#state : (this.#state = await this.#load(sight));
    const breathe = breather();
    for (let isLong = true; isLong && state.seenChange !== library.changeCount;) {
      const [count, ids] = library.read(
        () => [library.changeCount, contentsChangedSince(library, state.seenChange)] as const,
      );
      for (let start = 0; start < ids.length; start += READ_AT_ONCE) {
        library.read(() => ids.slice(start, start + READ_AT_ONCE).forEach((id) => this.#reload(state, id)));
        await breathe();
      }
      await state.index.looks.catchUp(breathe);
      state.seenChange = count;
      state.unsaved += ids.length;
      // Decisions made during a long catching up should count too.
      isLong = ids.length > SAVE_AFTER_CHANGES;
    }
    const changes = vocabularyChanges(library);
    if (this.#vocabulary?.changes !== changes)
      this.#vocabulary = { changes, vocabulary: new Vocabulary(listKeywords(library)) };
    const { vocabulary } = this.#vocabulary;
    if (state.unsaved >= Math.max(SAVE_AFTER_CHANGES, state.index.rowCount / 100)) await this.#save(state);
    const textsOf = (id: number) => textsOfTwins(library, photosWithContent(library, id));
    return { index: state.index, vocabulary, textsOf };
  }

  /** The knowledge is up to date when `work` starts, and holds still until it ends. */
  use<Result>(sight: Sight, work: (knowledge: Known) => Promise<Result>): Promise<Result> {
    return this.#oneAtATime(async () => work(await this.#refresh(sight)));
  }
}
