import { basename, sep } from 'node:path';
import { isSameState, stateOf, type LiveState } from '../../files/file-state.ts';
import { isInside } from '../../files/is-inside.ts';
import { isRawName, type Siblings } from '../../files/siblings.ts';
import { findCorpus, setAppearances } from '../../library/corpora.ts';
import { isAsRecorded, setIdentity } from '../../library/file-identities.ts';
import { listForgotten, type ForgottenFile } from '../../library/forgotten-files.ts';
import type { Library } from '../../library/library.ts';
import { missingPhotoIds, setMissing } from '../../library/missing-photos.ts';
import { getPhotos } from '../../library/photos.ts';
import { filesOfCorpus, type RecordedFile } from '../../library/recorded-files.ts';
import { listRoots } from '../../library/roots.ts';
import { stampOfCarriers } from '../../metadata/carriers.ts';
import type { Ledger } from '../leased-job.ts';
import { otherHalfOf } from './pairs.ts';

/** What the library knows of a folder, so that a scan of it passes over all that has not changed. */
export class Rescan {
  unchanged = 0;
  /** The files passed over because they were taken out of the library. */
  forgotten = 0;
  readonly #library: Library;
  readonly #folder: string;
  /** Each is marked once the scan has met it. */
  readonly #known: Map<string, RecordedFile & { was?: 'as known' | 'changed' }>;
  readonly #forgotten: Map<string, ForgottenFile>;
  readonly #newIdentities = new Map<number, string>();
  readonly #skipsUnchanged: boolean;

  constructor(library: Library, folder: string, { skipsUnchanged }: { skipsUnchanged: boolean }) {
    const roots = new Map(
      listRoots(library).map(({ id, path }) => [id, path.endsWith(sep) ? path : path + sep]),
    );
    this.#library = library;
    this.#folder = folder;
    this.#known = filesOfCorpus(library, folder, (id) => roots.get(id)!);
    this.#forgotten = new Map(listForgotten(library).map((one) => [one.file, one]));
    this.#skipsUnchanged = skipsUnchanged;
  }

  #idsWhere(test: (was: string | undefined) => boolean): number[] {
    return [...this.#known.values()].filter(({ was }) => test(was)).map(({ id }) => id);
  }

  get unseenIds(): number[] {
    return this.#idsWhere((was) => was === undefined);
  }

  /** The photos whose files are gone or have changed. */
  get unsettledIds(): number[] {
    return this.#idsWhere((was) => was !== 'as known');
  }

  #isAsRecorded(known: RecordedFile | undefined, state: LiveState | undefined): boolean {
    if (!known || !state) return false;
    return known.identity === state.identity
      ? isSameState(known, state)
      : isAsRecorded(this.#library, known, state);
  }

  /** Two files that are each a photo of their own are no pair. */
  #partIfTwoPhotos(file: string, otherHalf: string, siblings: Siblings): void {
    const [raw, developed] = isRawName(file) ? [file, otherHalf] : [otherHalf, file];
    if (this.#known.has(developed) && this.#isAsRecorded(this.#known.get(raw), stateOf(raw)))
      siblings.part(basename(file));
  }

  isWanted = (file: string, siblings: Siblings): boolean => {
    const known = this.#known.get(file);
    const forgotten = known ? undefined : this.#forgotten.get(file);
    const state = (known ?? forgotten) && stateOf(file);
    const isSame = this.#isAsRecorded(known, state);
    if (known) known.was = isSame ? 'as known' : 'changed';
    if (!this.#skipsUnchanged) return true;

    const otherHalf = otherHalfOf(siblings, file);
    if (otherHalf) this.#partIfTwoPhotos(file, otherHalf, siblings);
    // A pair is looked at through its JPEG.
    if (otherHalf && isRawName(file) && otherHalfOf(siblings, file)) return false;
    if (forgotten && !otherHalf && isSameState(forgotten, state) && forgotten.identity === state!.identity) {
      this.forgotten++;
      return false;
    }
    if (!known || !isSame || known.stamp !== stampOfCarriers(file, siblings)) return true;
    if (known.identity !== state!.identity) this.#newIdentities.set(known.id, state!.identity);
    this.unchanged++;
    return false;
  };

  /** Marks the photos whose files are gone or back, and returns how many are offline. None is ever dropped. */
  finish(ledger: Ledger): number {
    const library = this.#library;
    const folder = this.#folder;
    const wereMissing = new Set(missingPhotoIds(library));
    const unsettled = new Set(this.unsettledIds);
    const photos = getPhotos(library, [...wereMissing.union(unsettled)]);
    const inside = photos.filter(({ file }) => isInside(folder, file));
    const gone = new Set(inside.filter(({ file }) => !stateOf(file)));
    const changed = inside.filter((photo) => gone.has(photo) !== wereMissing.has(photo.id));
    const movedAway = photos.filter(({ id, file }) => unsettled.has(id) && !isInside(folder, file));
    if (changed.length + movedAway.length + this.#newIdentities.size > 0) {
      const corpus = findCorpus(library, 'source', folder);
      ledger.commit(() => {
        for (const photo of changed) setMissing(library, photo.id, gone.has(photo));
        for (const { id } of movedAway) setAppearances(library, corpus!.id, id, []);
        for (const [id, identity] of this.#newIdentities) setIdentity(library, id, identity);
      });
    }
    return gone.size;
  }
}
