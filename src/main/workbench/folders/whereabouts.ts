// Which of the library's pictures a file may be, other than the one that it plainly is.
import { dirname, join } from 'node:path';
import { missingPhotoIds } from '../../library/missing-photos.ts';
import { stateOf, type LiveState } from '../../files/file-state.ts';
import { isInside } from '../../files/is-inside.ts';
import { isOffline } from '../../files/is-offline.ts';
import { identityOf, isAsRecorded } from '../../library/file-identities.ts';
import { listForgotten, type ForgottenFile } from '../../library/forgotten-files.ts';
import type { Library } from '../../library/library.ts';
import {
  findPhoto,
  getPhotos,
  photosWithContent,
  photosWithStemOf,
  type StoredPhoto,
} from '../../library/photos.ts';
import { carriedBy } from '../../library/photo-fields.ts';
import { listRoots } from '../../library/roots.ts';
import { dot } from '../../maths/rows.ts';
import { roleOf, type PhotoMetadata } from '../../metadata/carriers.ts';
import type { Space } from '../../spaces/space.ts';
import { storedVector } from '../pictures.ts';
import { pairHalfOf } from './parted-pairs.ts';
import { pixelsOf } from './same-picture.ts';

export interface FoundFile extends LiveState {
  file: string;
  /** Of its RAW and JPEG pair. */
  otherHalf?: string;
  /** The folder that is being read. */
  folder: string;
  hash: string;
  contentId: number;
  inFiles: PhotoMetadata;
}

/** A photo, or a picture that was taken out of the library. */
export type Remembered = StoredPhoto | ForgottenFile;

export interface Suspects {
  all: Remembered[];
  /** Those among them that it may be an edit of, under another name. */
  resembling: Remembered[];
}

export const isForgotten = (one: Remembered): one is ForgottenFile => 'named' in one;

export const recordedOtherHalf = (one: Remembered): string | undefined =>
  isForgotten(one) || !one.companion ? undefined : join(dirname(one.file), one.companion);

/** A new file is compared with at most this many that have just gone, and then only with the most alike. */
const MOST_COMPARED = 2000;

export class Whereabouts {
  readonly #library: Library;
  readonly #space: Space;
  readonly #unsettledIds: number[];
  readonly #forgotten: Record<'file' | 'hash', Map<string, ForgottenFile[]>>;
  #lost:
    | { byPixels: Map<string, StoredPhoto[]>; recent: { photo: StoredPhoto; vector: Float32Array }[] }
    | undefined;

  /** `unsettledIds` are the photos whose files this scan found changed or gone. */
  constructor(library: Library, space: Space, unsettledIds: number[]) {
    this.#library = library;
    this.#space = space;
    this.#unsettledIds = unsettledIds;
    const forgotten = listForgotten(library);
    this.#forgotten = {
      file: Map.groupBy(forgotten, ({ file }) => file),
      hash: Map.groupBy(forgotten, ({ hash }) => hash),
    };
  }

  /** A drive may be unplugged, so a twin outside the folder being read has moved only if its root is there. */
  #mayHaveMoved(twin: Remembered, found: FoundFile): boolean {
    const library = this.#library;
    if (isForgotten(twin))
      return twin.identity === found.identity || (isInside(found.folder, twin.file) && !stateOf(twin.file));
    if (isAsRecorded(library, twin, stateOf(twin.file))) return false;
    return (
      isInside(found.folder, twin.file) ||
      identityOf(library, twin.id) === found.identity ||
      listRoots(library).some(({ id, path }) => id === twin.rootId && !isOffline(path))
    );
  }

  #lostPhotos() {
    if (this.#lost) return this.#lost;
    const missingIds = new Set(missingPhotoIds(this.#library));
    const lost = getPhotos(this.#library, [...new Set(this.#unsettledIds).union(missingIds)]).flatMap(
      (photo) => {
        const vector = storedVector(this.#library, photo.contentId, this.#space);
        return vector ? { photo, vector } : [];
      },
    );
    const byPixels = new Map<string, StoredPhoto[]>();
    for (const [pixels, same] of Map.groupBy(lost, ({ vector }) => pixelsOf(vector)))
      byPixels.set(
        pixels,
        same.map(({ photo }) => photo),
      );
    const recent = lost.filter(({ photo }) => !missingIds.has(photo.id)).slice(0, MOST_COMPARED);
    return (this.#lost = { byPixels, recent });
  }

  /** By its looks: the lost photos with its very pixels, and the one that it is most like. */
  #lookalikesOf(found: FoundFile): { same: StoredPhoto[]; nearest: StoredPhoto[] } {
    const { byPixels, recent } = this.#lostPhotos();
    const vector = byPixels.size > 0 ? storedVector(this.#library, found.contentId, this.#space) : undefined;
    if (!vector) return { same: [], nearest: [] };
    let best = { likeness: this.#space.likeness.possibleEdit, nearest: [] as StoredPhoto[] };
    for (const { photo, vector: other } of recent) {
      const likeness = dot(vector, other);
      if (likeness > best.likeness) best = { likeness, nearest: [photo] };
    }
    const same = byPixels.get(pixelsOf(vector))?.filter((photo) => this.#mayHaveMoved(photo, found));
    return { same: same ?? [], nearest: best.nearest };
  }

  /** If there are none, the file is a new photo. */
  suspectsFor(found: FoundFile): Suspects {
    const library = this.#library;
    const paths = found.otherHalf ? [found.file, found.otherHalf] : [found.file];
    const occupants = paths.flatMap((path) =>
      [findPhoto(library, path) ?? [], this.#forgotten.file.get(path) ?? []].flat(),
    );
    const twins = [
      ...photosWithContent(library, found.contentId),
      ...(this.#forgotten.hash.get(found.hash) ?? []),
    ];
    // A file of another format may have taken a photo's place, or only its claim to the sidecar that they share a stem with.
    const hasShortSidecar = found.inFiles.carriers.some(({ role }) => role.endsWith('short'));
    const namesakes = photosWithStemOf(library, found.file).filter(
      (photo) =>
        !isAsRecorded(library, photo, stateOf(photo.file)) ||
        (hasShortSidecar && roleOf(photo.file, 'short') in carriedBy(library, photo.id)),
    );
    const half = pairHalfOf(library, found.file);
    const { same, nearest } = this.#lookalikesOf(found);
    return {
      all: [
        ...occupants,
        ...twins.filter((twin) => this.#mayHaveMoved(twin, found)),
        ...same,
        ...nearest,
        ...namesakes,
        ...getPhotos(library, half ? [half.photoId] : []),
      ],
      resembling: [...namesakes, ...nearest],
    };
  }
}
