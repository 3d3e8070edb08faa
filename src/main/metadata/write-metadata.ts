import { createReadStream } from 'node:fs';
import { chmod, copyFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { fileTypeFromFile } from 'file-type';
import { stampOf } from '../files/file-state.ts';
import { checkReplaceable, replaceFile } from '../files/replace-file.ts';
import type { Carrier } from './carriers.ts';
import { EMPTY_SIDECAR, withFields } from './edit-xmp.ts';
import { inTemporaryFolder, SENSOR_DATA, type ExifTool } from './exiftool.ts';
import { changedFields, FIELDS, type FieldName, type Fields, type Metadata } from './fields.ts';
import { readEmbedded, readSidecar } from './read-metadata.ts';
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

function checkReadBack(wanted: Fields, found: Fields): void {
  const [field] = changedFields(wanted, found);
  if (field)
    throw new Error(`${FIELDS[field].tag || 'The list of removals'} did not read back as it was written`);
}

export function checkWritable(fields: Fields): void {
  const bad = Object.values(fields)
    .flat()
    .find((value) => /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/u.test(value));
  if (bad)
    throw new Error(`The keyword ${JSON.stringify(bad)} has a control character, which XMP cannot hold`);
}

/** `stamp` is the file's when it was read, and `xml` is undefined for a new one. With `mayVanish`, an emptied one goes. */
async function writeSidecar(
  { file, stamp, xml }: { file: string; stamp: string; xml?: string },
  fields: Fields,
  { mayVanish = false } = {},
): Promise<void> {
  const edited = withFields(xml ?? EMPTY_SIDECAR, fields);
  checkReadBack(fields, readXmp(edited).fields);
  if (mayVanish && edited === EMPTY_SIDECAR && stampOf(file) === stamp)
    return checkReplaceable(file).then(() => rm(file));
  await replaceFile(file, edited, stamp);
  checkReadBack(fields, (await readSidecar(file)).fields);
}

/** With -escapeHTML, no value can pass for an option, a second line or a file to read. */
const asEntities = (value: string) => value.replace(/[^a-zA-Z0-9]/gu, (one) => `&#${one.codePointAt(0)};`);

function assignments(field: FieldName, values: string[], { hasLegacyIptc }: Metadata): string[] {
  const items = field === 'windows' ? [values.join(';')] : values;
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
    await exifTool.run(['-overwrite_original', '-escapeHTML', ...args, copy]).catch((error: Error) => {
      throw new Error(`ExifTool will not change it: ${error.message.replace(` - ${copy}`, '')}`, {
        cause: error,
      });
    });
    checkReadBack(fields, (await readEmbedded(exifTool, copy)).fields);
    if ((await pictureHash()) !== hashBefore) throw new Error('Its picture data would have changed');
    await replaceFile(file, createReadStream(copy), stamp);
  });
}

/** Gives a picture or a sidecar these keyword fields, unless it has changed since it was read. */
export async function writeFields(
  exifTool: ExifTool,
  carrier: Carrier,
  fields: Fields,
  options?: { mayVanish: boolean },
): Promise<void> {
  checkWritable(fields);
  await (carrier.file === carrier.picture
    ? writeEmbedded(exifTool, { ...carrier, metadata: carrier.metadata! }, fields)
    : writeSidecar(carrier, fields, options));
}
