// A sidecar belongs to its picture, even when the picture is renamed without it and another takes that name.
import { basename, dirname, join } from 'node:path';
import { stampOf } from '../../files/file-state.ts';
import type { SiblingsOf } from '../../files/siblings.ts';
import type { ForgottenFile } from '../../library/forgotten-files.ts';
import {
  leftSidecarAt,
  leftSidecarsStamped,
  loseLeftSidecar,
  putLeftSidecar,
  removeLeftSidecar,
  sidecarsLeftBy,
  type LeftSidecar,
} from '../../library/left-sidecars.ts';
import type { Library } from '../../library/library.ts';
import { photosWithStemOf, type StoredPhoto } from '../../library/photos.ts';
import { carriedBy } from '../../library/photo-fields.ts';
import {
  hasStamp,
  insideRoleOf,
  isSidecar,
  metadataOf,
  roleOf,
  type Carrier,
  type PhotoMetadata,
} from '../../metadata/carriers.ts';
import { changedFields, type Fields } from '../../metadata/fields.ts';
import { keywordsIn } from '../../metadata/keywords-in-fields.ts';
import type { Carried } from '../../metadata/outside-edits.ts';
import { readSidecar } from '../../metadata/read-metadata.ts';

type Sidecar = Omit<LeftSidecar, 'photoId'>;

/** Undefined if it cannot be read. */
export async function sidecarAt(file: string, role: string): Promise<Sidecar | undefined> {
  const stamp = stampOf(file);
  return readSidecar(file).then(
    ({ metadata }) => ({ file, role, stamp, metadata }),
    () => undefined,
  );
}

/** From 0 to 2: how like a sidecar is to the one that a photo had. `isWhole` if it has all that that one had. */
function likenessOf(
  library: Library,
  photo: StoredPhoto,
  { role, stamp, metadata }: Pick<Carrier, 'role' | 'stamp' | 'metadata'>,
) {
  const had = new Set(keywordsIn([carriedBy(library, photo.id)[role] ?? {}]));
  const has = new Set(keywordsIn([metadata?.fields ?? {}]));
  const shared = had.intersection(has).size;
  const isUntouched = hasStamp(photo.carriersStamp, role, stamp) && had.symmetricDifference(has).size === 0;
  return {
    likeness: isUntouched ? 2 : shared / (had.union(has).size || 1),
    isWhole: isUntouched || shared === had.size,
  };
}

/** The other half of a pair keeps its own, if that half has stayed. */
async function sidecarsAtOldPlace(photo: StoredPhoto, siblingsOf: SiblingsOf): Promise<Sidecar[]> {
  const { file, companion, carriersStamp } = photo;
  const at = (name: string) => join(dirname(file), name);
  const hasStayed = companion && hasStamp(carriersStamp, roleOf(companion, 'inside'), stampOf(at(companion)));
  const names = companion && !hasStayed ? [basename(file), companion] : [basename(file)];
  const sidecars = names.flatMap((name) =>
    Object.entries(siblingsOf(file).sidecarsNamedAfter(name)).map(([kind, sidecar]) =>
      sidecarAt(at(sidecar), roleOf(name, kind)),
    ),
  );
  return (await Promise.all(sidecars)).filter((sidecar) => sidecar !== undefined);
}

/** A file as a scan found it, and the photo that it turned out to be, if the library knew it. */
export interface Arrival {
  inFiles: PhotoMetadata;
  photo?: StoredPhoto;
}

/** The sidecars at these photos' old places that are theirs, and that no longer lie beside them. */
export async function findLeftSidecars(
  library: Library,
  photos: StoredPhoto[],
  arrivals: Arrival[],
  siblingsOf: SiblingsOf,
): Promise<LeftSidecar[]> {
  const nowById = new Map(arrivals.map(({ photo, inFiles }) => [photo?.id, inFiles]));
  const arrivalBy = new Map(
    arrivals.flatMap((one) => one.inFiles.carriers.map(({ file }) => [file, one] as const)),
  );
  const left: LeftSidecar[] = [];

  async function isLeft(photo: StoredPhoto, sidecar: Sidecar): Promise<boolean> {
    const { file, role } = sidecar;
    const beside = arrivalBy.get(file);
    const now = nowById.get(photo.id);
    if (beside?.photo?.id === photo.id || !(now || beside) || leftSidecarAt(library, file)) return false;
    const brought = now?.carriers.find((carrier) => carrier.role === role);
    if (!beside && !brought) return true;
    const { likeness, isWhole } = likenessOf(library, photo, sidecar);
    const ofBrought = brought ? likenessOf(library, photo, brought).likeness : 0;
    // A stranger may have brought a sidecar of its own, which shares some keywords.
    if (!beside?.photo) return likeness > ofBrought && (isWhole || !beside);
    if (likeness === 0 || likeness < ofBrought) return false;
    const ofNewcomer = likenessOf(library, beside.photo, sidecar).likeness;
    if (likeness !== ofNewcomer) return likeness > ofNewcomer;
    // Neighbours often have the same keywords. The newcomer did not bring this one if its own is still where it was.
    const others = await sidecarsAtOldPlace(beside.photo, siblingsOf);
    return others.some((other) => likenessOf(library, beside.photo!, other).likeness >= likeness);
  }

  for (const photo of photos) {
    for (const sidecar of await sidecarsAtOldPlace(photo, siblingsOf))
      if (await isLeft(photo, sidecar)) left.push({ ...sidecar, photoId: photo.id });
  }
  return left;
}

/** Those that a picture which was taken out of the library had, beside a stranger under its name. */
export function sidecarsOfForgotten(
  { file, photoId, carriersStamp }: ForgottenFile,
  stranger: { file: string; inFiles: PhotoMetadata },
): LeftSidecar[] {
  if (stranger.file !== file) return [];
  return stranger.inFiles.carriers.flatMap(({ metadata, ...carrier }) =>
    metadata && isSidecar(carrier) && hasStamp(carriersStamp, carrier.role, carrier.stamp)
      ? { ...carrier, metadata, photoId }
      : [],
  );
}

/** `photo.xmp` seems to be a JPEG's as soon as the RAW file of that name, whose it is, has gone. */
function leftByNamesake(
  library: Library,
  photoId: number,
  { metadata, ...carrier }: Carrier,
): LeftSidecar | undefined {
  if (!metadata || !carrier.role.endsWith('short') || carrier.role in carriedBy(library, photoId))
    return undefined;
  return photosWithStemOf(library, carrier.file).flatMap((photo) => {
    const sidecar = { ...carrier, metadata, role: roleOf(photo.file, 'short'), photoId: photo.id };
    const { likeness, isWhole } = likenessOf(library, photo, sidecar);
    return photo.id !== photoId && likeness > 0 && isWhole ? sidecar : [];
  })[0];
}

const isUnchanged = (left: LeftSidecar, { stamp, metadata }: Carrier) =>
  left.stamp === stamp && changedFields(left.metadata.fields, metadata?.fields ?? {}).length === 0;

/** It may have moved with its folder since it was left. */
function asLeft(library: Library, carrier: Carrier): LeftSidecar | undefined {
  const moved = leftSidecarsStamped(library, carrier.stamp).find(
    (left) => isUnchanged(left, carrier) && (left.file === carrier.file || stampOf(left.file) !== left.stamp),
  );
  return moved ?? leftSidecarAt(library, carrier.file);
}

export interface OwnMetadata extends PhotoMetadata {
  /** Among its carriers: its sidecars that lie elsewhere. */
  elsewhere: string[];
  /** The files beside it that are other photos' sidecars. */
  foreign: string[];
  /** For a sidecar that was another photo's, until someone edited it beside this one: what it said till then. */
  inherited: Carried;
  /** Brings the library's list of left sidecars up to date. */
  record: () => void;
}

/** What the files beside a picture say, less other photos' sidecars and with its own that it left behind. */
export function ownMetadata(library: Library, photoId: number, inFiles: PhotoMetadata): OwnMetadata {
  const lefts = new Map(
    inFiles.carriers
      .filter(isSidecar)
      .map((carrier) => [carrier, asLeft(library, carrier) ?? leftByNamesake(library, photoId, carrier)]),
  );
  const isForeign = (carrier: Carrier, left = lefts.get(carrier)) =>
    left !== undefined && left.photoId !== photoId && isUnchanged(left, carrier);
  const beside = inFiles.carriers.filter((carrier) => !isForeign(carrier));
  const elsewhere = sidecarsLeftBy(library, photoId).flatMap((left): Carrier[] => {
    const picture = beside.find(({ role }) => role === insideRoleOf(left.role))?.file;
    const isWanted =
      picture && stampOf(left.file) === left.stamp && !beside.some(({ role }) => role === left.role);
    return isWanted ? [{ ...left, picture }] : [];
  });
  const stillHas = (old: Fields, now: Fields = {}) =>
    Object.fromEntries(
      Object.entries(old).map(([name, values]) => [
        name,
        values.filter((value) => now[name as keyof Fields]?.includes(value)),
      ]),
    );
  const inherited = beside.flatMap((carrier) => {
    const left = lefts.get(carrier);
    const isOwn = () =>
      changedFields(carriedBy(library, photoId)[carrier.role] ?? {}, carrier.metadata?.fields ?? {})
        .length === 0;
    return left && left.photoId !== photoId && !isOwn()
      ? [[carrier.role, stillHas(left.metadata.fields, carrier.metadata?.fields)] as const]
      : [];
  });
  return {
    ...metadataOf([...elsewhere, ...beside], inFiles.stamp),
    elsewhere: elsewhere.map(({ file }) => file),
    foreign: inFiles.carriers.filter((carrier) => isForeign(carrier)).map(({ file }) => file),
    inherited: Object.fromEntries(inherited),
    record() {
      for (const [carrier, left] of lefts) {
        if (left && isUnchanged(left, carrier)) removeLeftSidecar(library, left.file);
        if (left) loseLeftSidecar(library, carrier.file);
        if (isForeign(carrier)) putLeftSidecar(library, { ...left!, file: carrier.file });
      }
    },
  };
}
