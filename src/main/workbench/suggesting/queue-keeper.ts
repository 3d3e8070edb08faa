import type { Scope } from '../../../shared/queue.ts';
import { logError } from '../../files/log.ts';
import { hasKeywords } from '../../library/keywords.ts';
import { listPhotoIds } from '../../library/search-photos.ts';
import type { Workbench } from '../workbench.ts';
import type { QueueCache } from './queue-cache.ts';

const ROUND_MS = 1000;
const SAVE_EVERY_MS = 30_000;
/** Each telling has the window add the whole queue up again, so a large library is told less often. */
const PHOTOS_PER_MS_UNTOLD = 30;
const MOST_URGENT = 200;

interface Hooks {
  /** Other work comes first, or would soon outdate what is done now. */
  mustWait: () => boolean;
  onProgress: () => void;
}

/** Keeps the queue's suggestions worked out while a window is open, starting with the photos that are looked at. */
export class QueueKeeper {
  readonly #workbench: Workbench;
  readonly #cache: QueueCache;
  readonly #hooks: Hooks;
  #looked: number[] = [];
  #scope: Scope = {};
  #listed = { changeCount: -1, ids: [] as number[][] };
  #savedAt = Date.now();
  #toldAt = 0;
  #isUntold = false;
  #timer: NodeJS.Timeout | undefined;
  #isStopped = false;
  #failedAt = -1;

  constructor(workbench: Workbench, cache: QueueCache, hooks: Hooks) {
    this.#workbench = workbench;
    this.#cache = cache;
    this.#hooks = hooks;
    this.#schedule(ROUND_MS);
  }

  lookAt(photoIds: number[]): void {
    this.#looked = [...new Set([...photoIds, ...this.#looked])].slice(0, MOST_URGENT);
  }

  /** These come next. Collected pictures are done only so. */
  favour(scope: Scope): void {
    if (scope.corpusId === this.#scope.corpusId && scope.folder === this.#scope.folder) return;
    this.#scope = scope;
    this.#listed.changeCount = -1;
  }

  #schedule(milliseconds: number): void {
    if (this.#isStopped) return;
    this.#timer = setTimeout(() => {
      this.#work().then(
        (done) => this.#schedule(done > 0 ? 0 : ROUND_MS),
        (error: unknown) => {
          if (this.#isStopped) return;
          logError('The queue of work', error);
          this.#failedAt = this.#listed.changeCount;
          this.#schedule(ROUND_MS);
        },
      );
    }, milliseconds);
  }

  #lists(): number[][] {
    const isAll = (this.#scope.corpusId ?? this.#scope.folder) === undefined;
    return [...(isAll ? [] : [this.#scope]), {}].map((scope) => listPhotoIds(this.#workbench.library, scope));
  }

  async #work(): Promise<number> {
    const { library } = this.#workbench;
    const { changeCount } = library;
    if (this.#hooks.mustWait() || changeCount === this.#failedAt || !hasKeywords(library)) return 0;
    if (this.#listed.changeCount !== changeCount) this.#listed = { changeCount, ids: this.#lists() };
    const until = Date.now() + ROUND_MS;
    const goesOn = () => !this.#isStopped && Date.now() < until;
    // Nobody is waiting for this, so it leaves a core to the window.
    const atOnce = Math.max(this.#workbench.threads.size - 1, 1);
    let done = 0;
    for (const ids of [this.#looked.splice(0), ...this.#listed.ids])
      if (goesOn() || done === 0) done += await this.#cache.work(ids, goesOn, atOnce);
    this.#isUntold ||= done > 0;
    const isDue = Date.now() - this.#toldAt > this.#listed.ids.at(-1)!.length / PHOTOS_PER_MS_UNTOLD;
    if (this.#isUntold && (done === 0 || isDue)) {
      [this.#isUntold, this.#toldAt] = [false, Date.now()];
      this.#hooks.onProgress();
    }
    if (Date.now() - this.#savedAt > SAVE_EVERY_MS) {
      this.#savedAt = Date.now();
      await this.#cache.save();
    }
    return done;
  }

  /** It does not wait for a round, which may itself be waiting for the index. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    clearTimeout(this.#timer);
    await this.#cache.save();
  }
}
