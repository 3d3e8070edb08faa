import { randomUUID } from 'node:crypto';
import { join, dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { LIBRARY_PARTS } from '../../../shared/library-folder.ts';
import { PictureIndex } from '../../annotation/index/picture-index.ts';
import type { IndexView } from '../../annotation/knowledge.ts';
import { readColumns, writeColumns } from '../../files/column-file.ts';
import { indexToken, setIndexToken, contentsChangedSince } from '../../library/contents.ts';
import type { Library } from '../../library/library.ts';
import { keywordsOfContent } from '../../library/photo-keywords.ts';
import { photosWithContent } from '../../library/photos.ts';
import { sureFrom } from '../../library/settings.ts';
import { recipeOf, type Space } from '../../spaces/space.ts';
import { WORD_SPACE } from '../../spaces/spaces.ts';
import { storedVector, textsOfTwins } from '../pictures.ts';
import type { Meanings } from '../words/meanings.ts';
import { Turns } from './turns.ts';

/** Goes up with any change to what the index holds, or how. */
const INDEX_VERSION = 4;
/** More changes than this are a backlog, which is taken in while other work goes on. */
const READ_AT_ONCE = 200;
/** Catching up with fewer changes than this is quicker than writing the file. */
const SAVE_AFTER_CHANGES = 1000;
/** A backlog that is gone by then is worth waiting for, even to someone who cannot wait. */
const SHORT_WAIT_MS = 400;

/**
 * The library's pictures in one space and in the word model's, in memory. It follows the change counter, so it sees other
 * processes' decisions too. It is kept in a file, and built again if that is lost, damaged or of another library.
 */
export class IndexCache {
  readonly #library: Library;
  readonly #space: Space;
  readonly #meanings: Meanings;
  readonly #file: string;
  readonly #onCaughtUp: () => void;
  readonly #turns = new Turns();
  readonly #loaded: Promise<void>;
  #index = new PictureIndex();
  #seenChange = -1;
  #unsaved = 0;
  #backlog: number[] = [];
  #catchingUp: Promise<void> | undefined;

  /** `onCaughtUp` is called when answers that did not wait have become out of date. */
  constructor(library: Library, space: Space, meanings: Meanings, onCaughtUp: () => void) {
    this.#library = library;
    this.#space = space;
    this.#meanings = meanings;
    this.#onCaughtUp = onCaughtUp;
    this.#file = join(library.folder, LIBRARY_PARTS.index);
    this.#loaded = this.#load();
  }

  #recipe(token: string | null): string {
    return JSON.stringify([INDEX_VERSION, recipeOf(this.#space), recipeOf(WORD_SPACE), token]);
  }

  async #load(): Promise<void> {
    const recipe = this.#recipe(indexToken(this.#library));
    const saved = await readColumns(this.#file, (facts) => facts.recipe === recipe).catch(() => undefined);
    if (!saved) return;
    this.#index = PictureIndex.load(saved);
    this.#seenChange = saved.facts.seenChange as number;
  }

  get #isWorthSaving(): boolean {
    return this.#unsaved >= Math.max(SAVE_AFTER_CHANGES, this.#index.rowCount / 100);
  }

  async #save(): Promise<void> {
    const token = randomUUID();
    const saved = this.#index.save();
    this.#unsaved = 0;
    Object.assign(saved.facts, { recipe: this.#recipe(token), seenChange: this.#seenChange });
    // It is only a cache, so a full disk costs no more than building it again.
    await writeColumns(this.#file, saved)
      .then(() => setIndexToken(this.#library, token))
      .catch(() => {});
  }

  #reload(id: number): void {
    const library = this.#library;
    const twins = photosWithContent(library, id);
    const row = this.#index.rowOf(id);
    const isIndexed = row !== undefined;
    const vector = twins.length > 0 && !isIndexed ? storedVector(library, id, this.#space) : undefined;
    if (twins.length === 0 || !(isIndexed || vector)) return this.#index.remove(id);
    const { accepted, rejected } = keywordsOfContent(library, id);
    const texts = accepted.length + rejected.length > 0 ? textsOfTwins(library, twins) : {};
    const wordVector =
      isIndexed && this.#index.words.has(row) ? undefined : storedVector(library, id, WORD_SPACE);
    this.#index.put({ id, vector, wordVector, accepted, rejected, texts, folder: dirname(twins[0]!.file) });
  }

  async #catchUp(pause: () => Promise<void>): Promise<void> {
    do {
      while (this.#backlog.length > 0) {
        this.#library.read(() =>
          this.#backlog
            .splice(-READ_AT_ONCE)
            .reverse()
            .forEach((id) => this.#reload(id)),
        );
        await pause();
      }
      if (this.#index.needsFitting) this.#unsaved = Infinity;
      await this.#index.catchUp(pause);
    } while (this.#backlog.length > 0);
    if (this.#isWorthSaving) await this.#save();
  }

  /** A few changes are taken in at once, even during a backlog, so that the last decision always counts. */
  async #takeChanges(): Promise<void> {
    const library = this.#library;
    library.read(() => {
      if (this.#seenChange === library.changeCount) return;
      const ids = contentsChangedSince(library, this.#seenChange);
      this.#seenChange = library.changeCount;
      this.#unsaved += ids.length;
      if (ids.length > READ_AT_ONCE) this.#backlog = ids.reverse().concat(this.#backlog);
      else for (const id of ids) this.#reload(id);
    });
    if (this.#catchingUp) return;
    if (this.#backlog.length === 0 && !this.#index.needsFitting && !this.#isWorthSaving)
      return this.#index.catchUp();
    this.#catchingUp = this.#turns.run((pause) =>
      this.#catchUp(pause).finally(() => (this.#catchingUp = undefined)),
    );
    // It fails only if the library closes meanwhile, and whoever waits for it is told.
    this.#catchingUp.catch(() => {});
  }

  #view(pause: IndexView['pause']): IndexView {
    const library = this.#library;
    const meanings = this.#meanings;
    let known: Pick<IndexView, 'names'> | undefined;
    return {
      index: this.#index,
      vocabulary: this.#meanings.vocabulary,
      // Working them out takes a while, and a search does not need them.
      get names() {
        return (known ??= { names: meanings.names }).names;
      },
      sureFrom: sureFrom(library),
      likeness: this.#space.likeness,
      textsOf: (id) => textsOfTwins(library, photosWithContent(library, id)),
      pause,
    };
  }

  /** The index is up to date when `work` starts. For work that cannot wait, it may be part of the way there. */
  async use<Result>(work: (view: IndexView) => Promise<Result>, { canWait = true } = {}): Promise<Result> {
    await this.#loaded;
    await this.#turns.run(() => this.#takeChanges());
    await (canWait
      ? this.#catchingUp
      : this.#catchingUp && Promise.race([this.#catchingUp, sleep(SHORT_WAIT_MS)]));
    return this.#turns.run(async (pause) => {
      await this.#takeChanges();
      if (this.#backlog.length > 0) this.#catchingUp?.then(this.#onCaughtUp, () => {});
      return work(this.#view(pause));
    });
  }
}
