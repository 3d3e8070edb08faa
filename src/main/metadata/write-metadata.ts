import { createReadStream } from 'node:fs';
import { chmod, copyFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { fileTypeFromFile } from 'file-type';
import type { Catalogued } from '../../shared/domain.ts';
import { stampOf } from '../files/file-state.ts';
import { checkReplaceable, replaceFile } from '../files/replace-file.ts';
import { isSidecar, type Carrier } from './carriers.ts';
import { asCategories } from './categories.ts';
import { withFields, withTexts } from './edit-xmp.ts';
import { inTemporaryFolder, SENSOR_DATA, type ExifTool } from './exiftool.ts';
import { changedFields, FIELDS, type FieldName, type Fields, type Metadata } from './fields.ts';
import { newSidecar, NOT_IN_XML } from './new-sidecar.ts';
import { readBlocks, readEmbedded, readSidecar } from './read-metadata.ts';
import { differingTexts, RECORD_PROPERTIES, type RecordInXmp } from './record-texts.ts';
import { readXmp } from './xmp.ts';

/** By content. Makers' RAW formats are not published, so they are never written to. */
const EMBEDDABLE = new Set('jpg png apng webp avif gif tif dng heic jp2 jpx jxl psd'.split(' '));

export async function canEmbed(exifTool: ExifTool, file: string): Promise<boolean> {
  const format = (await fileTypeFromFile(file))?.ext ?? '';
  if (format !== 'tif') return EMBEDDABLE.has(format);
  // Most RAW files pass for TIFF.
  const { FileType: type, PhotometricInterpretation: colours = '' } = await exifTool.read(file, [
    '-FileType',
    '-PhotometricInterpretation',
  ]);
  return type === 'DNG' || (type === 'TIFF' && !SENSOR_DATA.includes(colours));
}

function checkReadBack(wanted: Fields, texts: Catalogued, found: Metadata): void {
  const [text] = differingTexts(found.record, texts);
  if (text) throw new Error(`The ${text} did not read back as it was written`);
  const [field] = changedFields(wanted, found.fields);
  if (field)
    throw new Error(`${FIELDS[field].tag || 'The list of removals'} did not read back as it was written`);
}

/** Throws unless a file could be given these fields. */
export async function checkWritable(carrier: Carrier, fields: Fields, texts: Catalogued = {}): Promise<void> {
  const [badText] = Object.entries(texts).find(([, text]) => text.search(NOT_IN_XML) >= 0) ?? [];
  if (badText) throw new Error(`The ${badText} has a control character, which XMP cannot hold`);
  const bad = Object.values(fields)
    .flat()
    .find((value) => value.search(NOT_IN_XML) >= 0);
  if (bad)
    throw new Error(`The keyword ${JSON.stringify(bad)} has a control character, which XMP cannot hold`);
  await checkReplaceable(carrier.file);
  // Writing in place would keep the link, but a crash could then leave half a picture.
  if (!isSidecar(carrier) && (await stat(carrier.file)).nlink > 1)
    throw new Error('It has a hard link, which embedding would part from it. Write a sidecar instead');
}

/** A sidecar that is new, which has no stamp, or that is outdated starts from its picture. */
const startOf = async (exifTool: ExifTool, { file, picture, stamp, isOutdated }: Carrier): Promise<string> =>
  (stamp && !isOutdated ? await readSidecar(file) : newSidecar(await readBlocks(exifTool, picture))).xml;

/** The texts that a file has, or would have after a write that left them alone. */
export const recordIn = async (exifTool: ExifTool, carrier: Carrier): Promise<RecordInXmp | undefined> =>
  (isSidecar(carrier) && (!carrier.stamp || carrier.isOutdated)
    ? readXmp(await startOf(exifTool, carrier))
    : carrier.metadata
  )?.record;

async function writeSidecar(
  exifTool: ExifTool,
  carrier: Carrier,
  fields: Fields,
  texts: Catalogued,
): Promise<void> {
  const { file, picture, stamp } = carrier;
  const edited = withTexts(withFields(await startOf(exifTool, carrier), fields), texts);
  checkReadBack(fields, texts, readXmp(edited));
  await replaceFile(file, edited, stamp, { asPrivateAs: picture });
  checkReadBack(fields, texts, (await readSidecar(file)).metadata);
}

/** With -escapeHTML, no value can pass for an option, a second line or a file to read. */
const asEntities = (value: string) => value.replace(/[^a-zA-Z0-9]/gu, (one) => `&#${one.codePointAt(0)};`);

function assignments(field: FieldName, values: string[], { hasLegacyIptc }: Metadata): string[] {
  const joined = { windows: values.join(';'), categories: values.length > 0 ? asCategories(values) : '' };
  const items = field === 'windows' || field === 'categories' ? [joined[field]] : values;
  const args = (items.length > 0 ? items : ['']).map((value) => `-${FIELDS[field].tag}=${asEntities(value)}`);
  if (field !== 'iptc') return args;
  const needsUtf8 = !hasLegacyIptc && values.some((value) => /[^ -~]/.test(value));
  // A digest that matched the old block must match the new one, or readers take XMP to be stale.
  return [
    ...args,
    ...(needsUtf8 ? ['-IPTC:CodedCharacterSet=UTF8'] : []),
    '-Photoshop:IPTCDigest-=old',
    '-Photoshop:IPTCDigest=new',
  ];
}

/** Edits a copy, checks its keywords and its picture data, and only then puts it in the original's place. */
async function writeEmbedded(
  exifTool: ExifTool,
  { file, stamp, metadata }: { file: string; stamp: string; metadata: Metadata },
  fields: Fields,
  texts: Catalogued,
): Promise<void> {
  await inTemporaryFolder(async (folder) => {
    // ExifTool refuses a file whose extension lies.
    const copy = join(folder, `photo.${(await fileTypeFromFile(file))!.ext}`);
    await copyFile(file, copy);
    await chmod(copy, 0o600);
    const pictureHash = async () => (await exifTool.read(copy, ['-ImageDataHash'])).ImageDataHash;
    const hashBefore = await pictureHash();
    const args = changedFields(metadata.fields, fields).flatMap((field) =>
      assignments(field, fields[field] ?? [], metadata),
    );
    for (const field of differingTexts(metadata.record, texts))
      args.push(`-${RECORD_PROPERTIES[field].tag}=${asEntities(texts[field]!)}`);
    await exifTool.run(['-overwrite_original', '-escapeHTML', ...args, copy]).catch((error: Error) => {
      throw new Error(`ExifTool will not change it: ${error.message.replace(` - ${copy}`, '')}`, {
        cause: error,
      });
    });
    checkReadBack(fields, texts, await readEmbedded(exifTool, copy));
    if ((await pictureHash()) !== hashBefore) throw new Error('Its picture data would have changed');
    await replaceFile(file, createReadStream(copy), stamp);
  });
}

/** Gives a picture or a sidecar these keyword fields and texts, unless it has changed since it was read. */
export async function writeFields(
  exifTool: ExifTool,
  carrier: Carrier,
  fields: Fields,
  texts: Catalogued = {},
): Promise<void> {
  await checkWritable(carrier, fields, texts);
  await (isSidecar(carrier)
    ? writeSidecar(exifTool, carrier, fields, texts)
    : writeEmbedded(exifTool, { ...carrier, metadata: carrier.metadata! }, fields, texts));
}

export async function removeSidecar({ file, stamp }: Carrier): Promise<void> {
  await checkReplaceable(file);
  if (stampOf(file) !== stamp) throw new Error('Another program changed it just now');
  await rm(file);
}
