// A photo's keywords may be in its picture, in the RAW file of its pair, and in their sidecars.
import { basename, dirname, join } from 'node:path';
import type { Skipped } from '../../shared/domain.ts';
import { reasonOf } from '../../shared/user-error.ts';
import { stampOf } from '../files/file-state.ts';
import { isMoreOpen } from '../files/replace-file.ts';
import { isRawName, type Siblings } from '../files/siblings.ts';
import type { Blocks } from './blocks.ts';
import type { ExifTool } from './exiftool.ts';
import { firstCaptions, type Captions, type Metadata } from './fields.ts';
import { newSidecar } from './new-sidecar.ts';
import type { Carried } from './outside-edits.ts';
import { metadataIn, readBlocks, readSidecar } from './read-metadata.ts';
import { withTakeout } from './takeout.ts';

export interface Carrier {
  role: string;
  file: string;
  /** The picture that it is, or is the sidecar of. */
  picture: string;
  stamp: string;
  /** Undefined if it could not be read. */
  metadata?: Metadata;
  /** It is a sidecar of ours alone, and its picture's other metadata has changed since that was copied. */
  isOutdated?: boolean;
  /** It is a sidecar of ours alone, and can be read by people who cannot read its picture. */
  isTooOpen?: boolean;
  problem?: string;
}

export interface PhotoMetadata extends Captions {
  carriers: Carrier[];
  carried: Carried;
  problems: Skipped[];
  /** Changes with any file but the photo's own. Null if it should be read again. */
  stamp: string | null;
}

export const isSidecar = ({ file, picture }: Listed): boolean => file !== picture;

/** "picture inside" for "picture long". */
export const insideRoleOf = (role: string): string => role.replace(/\w+$/, 'inside');

export const roleOf = (picture: string, kind: string): string =>
  `${isRawName(picture) ? 'raw' : 'picture'} ${kind}`;

type Listed = Pick<Carrier, 'role' | 'file' | 'picture'>;

/** Sidecars come first, since their texts are the later ones. */
export function listCarriers(file: string, siblings: Siblings): Listed[] {
  const folder = dirname(file);
  const name = basename(file);
  const pictures = [name, siblings.companionOf(name)].filter((one) => one !== undefined);
  const listed = (picture: string, kind: string, carrier: string) => ({
    role: roleOf(picture, kind),
    file: join(folder, carrier),
    picture: join(folder, picture),
  });
  return [
    ...pictures.flatMap((picture) =>
      Object.entries(siblings.sidecarsOf(picture)).map(([kind, sidecar]) => listed(picture, kind, sidecar)),
    ),
    ...pictures.map((picture) => listed(picture, 'inside', picture)),
  ];
}

function takeoutOf(file: string, siblings: Siblings): string | undefined {
  const name = siblings.takeoutOf(basename(file));
  return name && join(dirname(file), name);
}

function joinStamps(file: string, carriers: (Listed & { stamp?: string })[], siblings: Siblings): string {
  const takeout = takeoutOf(file, siblings);
  return carriers
    .flatMap((one) => (one.file === file ? [] : `${one.role} ${one.stamp ?? stampOf(one.file)}`))
    .concat(takeout ? `takeout ${stampOf(takeout)}` : [])
    .join();
}

/** Tells, without reading any, whether a photo's other files have changed. */
export const stampOfCarriers = (file: string, siblings: Siblings): string =>
  joinStamps(file, siblings.isPlain ? [] : listCarriers(file, siblings), siblings);

/** Whether a file with this role and this stamp was among those that a `stampOfCarriers` is of. */
export const hasStamp = (stamps: string | null, role: string, stamp: string): boolean =>
  stamps?.split(',').includes(`${role} ${stamp}`) ?? false;

async function readCarrier(
  exifTool: ExifTool,
  listed: Listed,
  siblings: Siblings,
): Promise<{ carrier: Carrier; blocks?: Blocks }> {
  const stamp = stampOf(listed.file);
  try {
    if (isSidecar(listed)) {
      const { metadata } = await readSidecar(listed.file);
      const isTooOpen =
        metadata.copied !== undefined && (await isMoreOpen(listed.file, listed.picture).catch(() => false));
      return { carrier: { ...listed, stamp, metadata, isTooOpen } };
    }
    const blocks = await readBlocks(exifTool, listed.file);
    const takeout = takeoutOf(listed.file, siblings);
    const metadata = takeout ? await withTakeout(metadataIn(blocks), takeout) : metadataIn(blocks);
    return { carrier: { ...listed, stamp, metadata, problem: metadata.damage }, blocks };
  } catch (error) {
    return { carrier: { ...listed, stamp, problem: reasonOf(error) } };
  }
}

/** What some carriers say together. */
export function metadataOf(carriers: Carrier[], stamp: string | null): PhotoMetadata {
  const read = carriers.filter(({ metadata }) => metadata);
  const problems = carriers.flatMap((one) =>
    one.problem ? { file: one.file, reason: `${one.problem}, so keywords in it may be missed` } : [],
  );
  // A sidecar that only copied its picture's texts must not hide newer ones.
  const copiesLast = read.toSorted(
    (a, b) => Number(a.metadata!.copied !== undefined) - Number(b.metadata!.copied !== undefined),
  );
  return {
    ...firstCaptions(copiesLast.map(({ metadata }) => metadata!)),
    carriers,
    carried: Object.fromEntries(read.map(({ role, metadata }) => [role, metadata!.fields])),
    problems,
    stamp: read.length < carriers.length ? null : stamp,
  };
}

export async function readCarriers(
  exifTool: ExifTool,
  file: string,
  siblings: Siblings,
): Promise<PhotoMetadata> {
  const read = await Promise.all(
    listCarriers(file, siblings).map((one) => readCarrier(exifTool, one, siblings)),
  );
  const carriers = read.map(({ carrier }): Carrier => {
    const { blocks } = read.find((one) => one.carrier.file === carrier.picture)!;
    const copied = carrier.metadata?.copied;
    if (copied === undefined || !blocks) return carrier;
    // The copy outlives a picture that was stripped.
    return { ...carrier, isOutdated: ![copied, ''].includes(newSidecar(blocks).copied) };
  });
  return metadataOf(carriers, joinStamps(file, carriers, siblings));
}
