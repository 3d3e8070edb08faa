import { setTimeout as sleep } from 'node:timers/promises';
import type { Work } from '../../../shared/work.ts';
import { contentIdsOf } from '../../library/search-photos.ts';
import { VisionPool } from '../../vision/vision-pool.ts';
import type { Workbench } from '../workbench.ts';
import { contentsWaiting, runSecondPass } from './second-pass.ts';
import { hasWordModel } from './word-model-state.ts';

const MOST_URGENT = 200;
const TELL_EVERY_MS = 3000;

/** The word model's work while a window is open. Its workers take only the time that nothing else wants. */
export class BackgroundWork {
  readonly #workbench: Workbench;
  readonly #pool = new VisionPool({ isBackground: true });
  readonly #hopeless = new Set<number>();
  #looked: { selected: number[]; shown: number[] } = { selected: [], shown: [] };
  #checkedAt = -1;

  constructor(workbench: Workbench) {
    this.#workbench = workbench;
  }

  /** These photos are done next: the selected ones, and then those that are only shown. */
  lookAt(photoIds: number[], how: 'selected' | 'shown'): void {
    const contentIds = contentIdsOf(this.#workbench.library, photoIds.slice(0, MOST_URGENT));
    this.#looked[how] = [...contentIds, ...this.#looked[how]].slice(0, MOST_URGENT);
  }

  #waiting(): number[] {
    return contentsWaiting(this.#workbench.library).filter((id) => !this.#hopeless.has(id));
  }

  get isNeeded(): boolean {
    const { library } = this.#workbench;
    if (!hasWordModel() || this.#checkedAt === library.changeCount) return false;
    const isNeeded = this.#workbench.meanings.waiting.length > 0 || this.#waiting().length > 0;
    if (!isNeeded) this.#checkedAt = library.changeCount;
    return isNeeded;
  }

  /** `onNames` is called as keywords' names become known, which changes suggestions though not the library. */
  async run(work: Work, onNames: () => void): Promise<void> {
    const workbench = this.#workbench;
    const pool = this.#pool;
    const contentIds = this.#waiting();
    // The import that has just ended would hold its workers' memory beside ours.
    if (contentIds.length > MOST_URGENT) workbench.vision.stopIdle();
    let toldAt = Date.now();
    // Photos and names take turns on the workers, so that neither waits for thousands of the other.
    let isOnPhotos = contentIds.length > 0;
    const report: Work['report'] = (progress) => {
      if (!isOnPhotos) work.report(progress);
      if (Date.now() - toldAt < TELL_EVERY_MS) return;
      toldAt = Date.now();
      onNames();
    };
    const urgent = () => [...this.#looked.selected, ...this.#looked.shown];
    const photos = runSecondPass(workbench, work, { contentIds, pool, urgent }).finally(
      () => (isOnPhotos = false),
    );
    const learnNames = async () => {
      do {
        const names = workbench.meanings.waiting;
        await workbench.meanings.phrases.complete(names, pool, { ...work, report });
        if (names.length > 0) onNames();
        // A keyword may be added while the photos are being done.
        await Promise.race([photos, sleep(TELL_EVERY_MS)]);
      } while (isOnPhotos);
    };
    const results = await Promise.allSettled([photos, learnNames()]);
    for (const result of results) if (result.status === 'rejected') throw result.reason;
    for (const id of await photos) this.#hopeless.add(id);
  }

  close(): void {
    this.#pool.close();
  }
}
