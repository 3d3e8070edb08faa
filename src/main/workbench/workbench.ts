import { join, resolve } from 'node:path';
import { thumbnailPath } from '../../shared/library-folder.ts';
import { Library } from '../library/library.ts';
import { VisionPool } from '../vision/vision-pool.ts';
import { TrainingSetCache } from './training-set-cache.ts';

/** An open library and what works on it. Each use case is a function in this folder that takes one. */
export class Workbench {
  readonly library: Library;
  readonly vision = new VisionPool();
  readonly trainingSet: TrainingSetCache;

  constructor(folder: string) {
    this.library = new Library(resolve(folder));
    this.trainingSet = new TrainingSetCache(this.library);
  }

  thumbnailFile(hash: string): string {
    return join(this.library.folder, thumbnailPath(hash));
  }

  close(): void {
    this.vision.stop();
    this.library.close();
  }
}
