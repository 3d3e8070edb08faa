import { join, resolve } from 'node:path';
import { thumbnailPath } from '../../shared/library-folder.ts';
import { Library } from '../library/library.ts';
import { ExifTool } from '../metadata/exiftool.ts';
import { VisionPool } from '../vision/vision-pool.ts';
import { noteProtections } from './safety/protections.ts';
import { KnowledgeCache } from './suggesting/knowledge-cache.ts';
import { ProfileCache } from './suggesting/profile-cache.ts';

/** An open library and what works on it. Each use case is a function in this folder that takes one. */
export class Workbench {
  readonly library: Library;
  readonly vision = new VisionPool();
  readonly exifTool = new ExifTool();
  readonly knowledge: KnowledgeCache;
  readonly profile: ProfileCache;

  constructor(folder: string) {
    this.library = new Library(resolve(folder));
    this.knowledge = new KnowledgeCache(this.library);
    this.profile = new ProfileCache(this.library.folder, this.knowledge);
  }

  thumbnailFile(hash: string): string {
    return join(this.library.folder, thumbnailPath(hash));
  }

  close(): void {
    this.vision.close();
    void this.exifTool.close();
    if (this.library.isOpen) noteProtections(this.library);
    this.library.close();
  }
}
