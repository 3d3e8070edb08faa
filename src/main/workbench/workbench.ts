import { join, resolve } from 'node:path';
import { thumbnailPath } from '../../shared/library-folder.ts';
import { Library } from '../library/library.ts';
import { ExifTool } from '../metadata/exiftool.ts';
import type { Space } from '../spaces/space.ts';
import { VisionPool } from '../vision/vision-pool.ts';
import { noteProtections } from './safety/protections.ts';
import { IndexCache } from './suggesting/index-cache.ts';
import { CalibrationCache } from './suggesting/calibration-cache.ts';
import { AnnotatorThreads } from './suggesting/threads/annotator-threads.ts';
import { Meanings } from './words/meanings.ts';

const TYPED_IDLE_MS = 600_000;

/** An open library and what works on it. Each use case is a function in this folder that takes one. */
export class Workbench {
  readonly library: Library;
  readonly vision = new VisionPool();
  /** For what the user has just typed, which must not queue behind photos. */
  readonly typed = new VisionPool({ size: 1, idleMs: TYPED_IDLE_MS });
  readonly threads = new AnnotatorThreads();
  readonly exifTool = new ExifTool();
  /** Called when suggestions that were given from an unfinished index can be bettered. */
  onIndexReady = (): void => {};
  #meanings: Meanings | undefined;
  #caches: { space: Space; index: IndexCache; calibration: CalibrationCache } | undefined;

  constructor(folder: string) {
    this.library = new Library(resolve(folder));
  }

  get meanings(): Meanings {
    return (this.#meanings ??= new Meanings(this.library));
  }

  /** Only those of the space that was last asked for are kept. */
  cachesFor(space: Space): { index: IndexCache; calibration: CalibrationCache } {
    if (this.#caches?.space !== space) {
      const index = new IndexCache(this.library, space, this.meanings, () => this.onIndexReady());
      const calibration = new CalibrationCache(this.library.folder, space, (work) => index.use(work));
      this.#caches = { space, index, calibration };
    }
    return this.#caches;
  }

  thumbnailFile(hash: string): string {
    return join(this.library.folder, thumbnailPath(hash));
  }

  close(): void {
    this.vision.close();
    this.typed.close();
    this.threads.close();
    void this.exifTool.close();
    if (this.library.isOpen) noteProtections(this.library);
    this.library.close();
  }
}
