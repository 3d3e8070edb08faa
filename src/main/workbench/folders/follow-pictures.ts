// A record follows its picture, and never its path.
import { basename, dirname } from 'node:path';
import pMap from 'p-map';
import type { Skipped } from '../../../shared/domain.ts';
import type { Work } from '../../../shared/work.ts';
import { dateInFile } from '../../library/descriptions.ts';
import { setMissing } from '../../library/missing-photos.ts';
import { isSameState, stampOf, stateOf } from '../../files/file-state.ts';
import { isInside } from '../../files/is-inside.ts';
import { isOffline } from '../../files/is-offline.ts';
import { matchPictures, type Fingerprint } from '../../files/match-pictures.ts';
import type { SiblingsOf } from '../../files/siblings.ts';
import { identityOf, isAsRecorded, setIdentity } from '../../library/file-identities.ts';
import { followPhoto } from '../../library/file-writes.ts';
import { putLeftSidecar } from '../../library/left-sidecars.ts';
import type { Library } from '../../library/library.ts';
import { addPhoto, getPhoto, setPhotoAside, updatePhoto, type StoredPhoto } from '../../library/photos.ts';
import { carriedBy } from '../../library/photo-fields.ts';
import { listRoots, makePlace, protectRoot } from '../../library/roots.ts';
import { hasStamp, roleOf } from '../../metadata/carriers.ts';
import { keywordsIn } from '../../metadata/keywords-in-fields.ts';
import type { Carried } from '../../metadata/outside-edits.ts';
import type { Space } from '../../spaces/space.ts';
import type { Ledger } from '../leased-job.ts';
import { storedVector } from '../pictures.ts';
import type { Workbench } from '../workbench.ts';
import { findLeftSidecars, sidecarsOfForgotten } from './left-sidecars.ts';
import { inheritFromPair } from './parted-pairs.ts';
import { isEditOf, pixelsOf, SAME_PICTURE, whatIsAt } from './same-picture.ts';
import {
  isForgotten,
  recordedOtherHalf,
  type FoundFile,
  type Remembered,
  type Suspects,
} from './whereabouts.ts';

export interface Match {
  was: Remembered;
  hasNewPixels: boolean;
}

const keyOf = (one: Remembered) => (isForgotten(one) ? -one.id : one.id);

const inSidecars = (carried: Carried) =>
  keywordsIn(Object.entries(carried).flatMap(([role, fields]) => (role.endsWith('inside') ? [] : fields)))
    .sort()
    .join();

function fingerprinter(library: Library, space: Space) {
  function pixelsIn({ contentId, hash }: { contentId: number; hash: string }): string {
    const vector = storedVector(library, contentId, space);
    return vector ? pixelsOf(vector) : hash;
  }
  return {
    ofFound: (found: FoundFile): Fingerprint & { found: FoundFile } => ({
      ...found,
      found,
      pixels: pixelsIn(found),
      date: found.inFiles.date,
      sidecars: inSidecars(found.inFiles.carried),
    }),
    ofRemembered: (was: Remembered): Fingerprint & { was: Remembered } => ({
      ...was,
      was,
      otherHalf: recordedOtherHalf(was),
      pixels: pixelsIn(was),
      identity: isForgotten(was) ? (was.identity ?? undefined) : identityOf(library, was.id),
      date: isForgotten(was) ? undefined : dateInFile(library, was.id),
      sidecars: isForgotten(was) ? '' : inSidecars(carriedBy(library, was.id)),
    }),
  };
}

/** Whether a file, or its other half, is a half of this photo's pair as the library last saw it. */
function sharesHalf(was: Remembered, { file, otherHalf }: FoundFile): boolean {
  if (was.file === otherHalf) return isSameState(was, stateOf(otherHalf));
  const half = recordedOtherHalf(was);
  if (isForgotten(was) || !half || (half !== file && half !== otherHalf)) return false;
  return hasStamp(was.carriersStamp, roleOf(half, 'inside'), stampOf(half));
}

/**
 * Finds the pictures that some files are, among their suspects. It then notes the sidecars that were left behind, and
 * sets aside each photo whose path another picture has taken. `displaced` tells of those that did not turn up.
 */
export async function followPictures(
  workbench: Workbench,
  files: Map<FoundFile, Suspects>,
  { space, ledger, siblingsOf }: { space: Space; ledger: Ledger; siblingsOf: SiblingsOf },
  work: Work,
): Promise<{ matches: Map<FoundFile, Match>; displaced: Skipped[] }> {
  const { library } = workbench;
  const suspects = [
    ...new Map(files.values().flatMap(({ all }) => all.map((one) => [keyOf(one), one] as const))).values(),
  ];
  const taken = new Set(
    files.keys().flatMap(({ file, otherHalf }) => (otherHalf ? [file, otherHalf] : [file])),
  );
  const isLoose = async (one: Remembered) =>
    isForgotten(one) || taken.has(one.file) || /another|nothing/.test(await whatIsAt(workbench, one, work));
  const looseness = await pMap(suspects, isLoose, { concurrency: workbench.vision.size });

  const { ofFound, ofRemembered } = fingerprinter(library, space);
  const loose = new Map(
    suspects.filter((_, i) => looseness[i]).map((one) => [keyOf(one), ofRemembered(one)]),
  );
  const matched = await matchPictures([...loose.values()], [...files.keys()].map(ofFound), {
    shareHalf: ({ was }, { found }) => sharesHalf(was, found),
    resembling: ({ found }) => files.get(found)!.resembling.flatMap((one) => loose.get(keyOf(one)) ?? []),
    isEdit({ was }, { found }, hasMoved) {
      const picture = { ...found, space, vector: storedVector(library, found.contentId, space) };
      return isEditOf(workbench, was, picture, SAME_PICTURE[hasMoved ? 'elsewhere' : 'inPlace'], work);
    },
  });
  const matches = new Map(
    [...matched].map(([{ found, pixels }, known]) => [
      found,
      { was: known.was, hasNewPixels: pixels !== known.pixels },
    ]),
  );

  const photos = suspects.filter((one): one is StoredPhoto => !isForgotten(one));
  const arrivals = [...files.keys()].map((found) => {
    const was = matches.get(found)?.was;
    return { ...found, photo: was && !isForgotten(was) ? was : undefined };
  });
  const left = [
    ...(await findLeftSidecars(library, photos, arrivals, siblingsOf)),
    ...[...files].flatMap(([found, { all }]) =>
      all
        .filter(isForgotten)
        .flatMap((one) => (matches.get(found)?.was === one ? [] : sidecarsOfForgotten(one, found))),
    ),
  ];
  const newFiles = new Map(arrivals.map(({ photo, file }) => [photo?.id, file]));
  const claimed = new Set(files.keys().map(({ file }) => file));
  const isInTheWay = (photo: StoredPhoto) =>
    newFiles.get(photo.id) !== photo.file &&
    (claimed.has(photo.file) ||
      (taken.has(photo.file) && !isAsRecorded(library, photo, stateOf(photo.file))));
  const displaced = ledger.commit(() => {
    for (const sidecar of left) putLeftSidecar(library, sidecar);
    return photos.filter(isInTheWay).flatMap(({ id, file }) => {
      setPhotoAside(library, id);
      setMissing(library, id, true);
      const aside = getPhoto(library, id).file;
      followPhoto(library, id, aside);
      const reason = `Another picture has taken this name. The earlier one keeps its record, offline, as “${basename(aside)}”`;
      return newFiles.has(id) ? [] : { file, reason };
    });
  });
  return { matches, displaced };
}

/** A protected folder that was renamed or moved stays protected in its new place. */
function carryProtection(library: Library, from: string, to: string): void {
  for (const { path, isProtected } of listRoots(library)) {
    if (!isProtected || !isInside(path, from) || !isOffline(path)) continue;
    const under = from.slice(path.length);
    protectRoot(library, to.endsWith(under) ? to.slice(0, -under.length) : dirname(to));
  }
}

export type Outcome = 'added' | 'updated' | 'unchanged';

/** Makes a file the photo that it `was`, or else a new one. Its path must be free. */
export function placePhoto(library: Library, found: FoundFile, was?: StoredPhoto): [id: number, Outcome] {
  const { file, folder, contentId, size, modifiedAt, identity } = found;
  const { rootId, path } = was?.file === file ? was : makePlace(library, file, folder);
  const here = { rootId, path, contentId, size, modifiedAt };
  const id = was?.id ?? addPhoto(library, here);
  setIdentity(library, id, identity);
  if (!was) {
    inheritFromPair(library, id, file);
    return [id, 'added'];
  }
  if (was.file === file && was.contentId === contentId && isSameState(was, found)) return [id, 'unchanged'];
  updatePhoto(library, id, here);
  setMissing(library, id, false);
  followPhoto(library, id, file);
  carryProtection(library, was.file, file);
  return [id, 'updated'];
}
