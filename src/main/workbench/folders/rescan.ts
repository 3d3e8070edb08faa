import { basename, sep } from 'node:path';
import { isSameState, stateOf } from '../../files/file-state.ts';
import { isInside } from '../../files/is-inside.ts';
import { isRawName, type Siblings } from '../../files/siblings.ts';
import { findCorpus, setAppearances } from '../../library/corpora.ts';
import type { Library } from '../../library/library.ts';
import { getPhotos } from '../../library/photos.ts';
import { filesOfCorpus, missingPhotoIds, setMissing, type KnownFile } from '../../library/readings.ts';
import { listRoots } from '../../library/roots.ts';
import { stampOfCarriers } from '../../metadata/carriers.ts';
import type { Ledger } from '../leased-job.ts';

/** What the library knows of a folder, so that a scan of it passes over all that has not changed. */
export class Rescan {
  unchanged = 0;
  readonly #library: Library;
  readonly #folder: string;
  readonly #unseen: Map<string, KnownFile>;
  readonly #skipsUnchanged: boolean;

  constructor(library: Library, folder: string, { skipsUnchanged }: { skipsUnchanged: boolean }) {
    const roots = new Map(
      listRoots(library).map(({ id, path }) => [id, path.endsWith(sep) ? path : path + sep]),
    );
    this.#library = library;
    this.#folder = folder;
    this.#unseen = filesOfCorpus(library, folder, (id) => roots.get(id)!);
    this.#skipsUnchanged = skipsUnchanged;
  }

  get unseenIds(): number[] {
    return Array.from(this.#unseen.values(), ({ id }) => id);
  }

  isWanted = (file: string, siblings: Siblings): boolean => {
    const known = this.#unseen.get(file);
    this.#unseen.delete(file);
    if (!this.#skipsUnchanged) return true;
    // A pair is looked at through its JPEG.
    if (!siblings.isPlain && isRawName(file) && siblings.companionOf(basename(file))) return false;
    if (!known || !isSameState(known, stateOf(file)) || known.stamp !== stampOfCarriers(file, siblings))
      return true;
    this.unchanged++;
    return false;
  };

  /** Marks the photos whose files are gone or back, and returns how many are offline. None is ever dropped. */
  finish(ledger: Ledger): number {
    const [library, folder] = [this.#library, this.#folder];
    const wereMissing = new Set(missingPhotoIds(library));
    const unseen = new Set(this.unseenIds);
    const photos = getPhotos(library, [...wereMissing.union(unseen)]);
    const inside = photos.filter(({ file }) => isInside(folder, file));
    const gone = new Set(inside.filter(({ file }) => !stateOf(file)));
    const changed = inside.filter((photo) => gone.has(photo) !== wereMissing.has(photo.id));
    const movedAway = photos.filter(({ id, file }) => unseen.has(id) && !isInside(folder, file));
    if (changed.length + movedAway.length > 0) {
      const corpus = findCorpus(library, 'source', folder);
      ledger.commit(() => {
        for (const photo of changed) setMissing(library, photo.id, gone.has(photo));
        for (const { id } of movedAway) setAppearances(library, corpus!.id, id, []);
      });
    }
    return gone.size;
  }
}
