// A photo's keywords may be in its picture, in the RAW file of its pair, and in their sidecars.
import { basename, dirname, join } from 'node:path';
import type { Skipped } from '../../shared/domain.ts';
import { reasonOf } from '../../shared/user-error.ts';
import { stampOf } from '../files/file-state.ts';
import { isRawName, type Siblings } from '../files/siblings.ts';
import type { ExifTool } from './exiftool.ts';
import { firstCaptions, type Captions, type Metadata } from './fields.ts';
import type { Carried } from './outside-edits.ts';
import { readEmbedded, readSidecar } from './read-metadata.ts';

export interface Carrier {
  role: string;
  file: string;
  /** The picture that it is, or is the sidecar of. */
  picture: string;
  stamp: string;
  /** Undefined if it could not be read. */
  metadata?: Metadata;
  xml?: string;
  problem?: string;
}

export interface Reading extends Captions {
  carriers: Carrier[];
  carried: Carried;
  problems: Skipped[];
  /** Changes with any file but the photo's own. Null if it should be read again. */
  stamp: string | null;
}

type Listed = Pick<Carrier, 'role' | 'file' | 'picture'>;

/** Sidecars come first, since their texts are the later ones. */
function listCarriers(file: string, siblings: Siblings): Listed[] {
  const [folder, name] = [dirname(file), basename(file)];
  const pictures = [name, siblings.companionOf(name)].filter((one) => one !== undefined);
  const listed = (picture: string, kind: string, carrier: string) => ({
    role: `${isRawName(picture) ? 'raw' : 'picture'} ${kind}`,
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

const joinStamps = (file: string, carriers: (Listed & { stamp?: string })[]) =>
  carriers
    .flatMap((one) => (one.file === file ? [] : `${one.role} ${one.stamp ?? stampOf(one.file)}`))
    .join();

/** Tells, without reading any, whether a photo's other files have changed. */
export const stampOfCarriers = (file: string, siblings: Siblings): string =>
  siblings.isPlain ? '' : joinStamps(file, listCarriers(file, siblings));

async function readCarrier(exifTool: ExifTool, listed: Listed): Promise<Carrier> {
  const stamp = stampOf(listed.file);
  try {
    if (listed.file !== listed.picture) {
      const { xml, ...metadata } = await readSidecar(listed.file);
      return { ...listed, stamp, metadata, xml };
    }
    const metadata = await readEmbedded(exifTool, listed.file);
    return { ...listed, stamp, metadata, problem: metadata.damage };
  } catch (error) {
    return { ...listed, stamp, problem: reasonOf(error) };
  }
}

export async function readCarriers(exifTool: ExifTool, file: string, siblings: Siblings): Promise<Reading> {
  const carriers = await Promise.all(listCarriers(file, siblings).map((one) => readCarrier(exifTool, one)));
  const read = carriers.filter(({ metadata }) => metadata);
  const problems = carriers.flatMap((one) =>
    one.problem ? { file: one.file, reason: `${one.problem}, so keywords in it may be missed` } : [],
  );
  return {
    ...firstCaptions(read.map(({ metadata }) => metadata!)),
    carriers,
    carried: Object.fromEntries(read.map(({ role, metadata }) => [role, metadata!.fields])),
    problems,
    stamp: read.length < carriers.length ? null : joinStamps(file, carriers),
  };
}
