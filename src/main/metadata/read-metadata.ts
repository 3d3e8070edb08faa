import { reasonOf } from '../../shared/user-error.ts';
import { readText } from '../files/read-text.ts';
import { EXIF_TAGS, packetIn, realCaption, type Blocks } from './blocks.ts';
import { bytesOf, type ExifTool } from './exiftool.ts';
import { firstCaptions, withoutEmpty, type Metadata } from './fields.ts';
import { readIptc } from './iptc.ts';
import { jpegBlocks } from './jpeg-blocks.ts';
import { readXmp } from './xmp.ts';

const MOST_SIDECAR_BYTES = 20e6;

async function blocksByExifTool(exifTool: ExifTool, file: string): Promise<Blocks> {
  const { XMP, IPTC, ...tags } = await exifTool.read(file, [
    '-XMP',
    '-IPTC',
    ...EXIF_TAGS.map((tag) => `-EXIF:${tag}`),
  ]);
  const texts = EXIF_TAGS.flatMap((tag) =>
    tags[tag] ? [[tag, bytesOf(tags[tag]).toString()] as const] : [],
  );
  const date = /^[12]\d{3}:\d\d:\d\d /.test(tags.DateTimeOriginal ?? '')
    ? tags.DateTimeOriginal!.replace(/:(\d\d):(\d\d) /, '-$1-$2T')
    : undefined;
  return {
    xmp: XMP ? bytesOf(XMP) : undefined,
    iptc: IPTC ? bytesOf(IPTC) : undefined,
    exif: texts.length > 0 ? { ...Object.fromEntries(texts), DateTimeOriginal: date } : undefined,
  };
}

export const readBlocks = async (exifTool: ExifTool, file: string): Promise<Blocks> =>
  jpegBlocks(file) ?? blocksByExifTool(exifTool, file);

function embeddedXmp(packet: string | undefined): Metadata {
  try {
    return packet ? readXmp(packet) : { fields: {} };
  } catch (error) {
    return { fields: {}, damage: `Its XMP is damaged (${reasonOf(error)})` };
  }
}

/** What a picture says of itself in XMP, IPTC and EXIF. */
export function metadataIn(blocks: Blocks): Metadata {
  const xmp = embeddedXmp(packetIn(blocks));
  const iptc = blocks.iptc && readIptc(blocks.iptc);
  const { exif } = blocks;
  const windows = exif?.XPKeywords?.split(';').filter((keyword) => keyword.trim());
  return {
    ...firstCaptions([
      { ...xmp, caption: realCaption(xmp.caption) },
      { title: iptc?.texts('title')[0], caption: realCaption(iptc?.texts('caption')[0]), date: iptc?.day },
      { title: exif?.XPTitle, caption: realCaption(exif?.ImageDescription), date: exif?.DateTimeOriginal },
    ]),
    fields: withoutEmpty({ ...xmp.fields, iptc: iptc?.texts('keyword'), windows, removed: [] }),
    people: xmp.people,
    hasLegacyIptc: iptc?.isLegacy,
    record: xmp.record,
    damage: xmp.damage,
    hasXmp: xmp.hasXmp,
    isBare: !xmp.hasXmp && !iptc && !exif,
  };
}

export const readEmbedded = async (exifTool: ExifTool, file: string): Promise<Metadata> =>
  metadataIn(await readBlocks(exifTool, file));

export async function readSidecar(file: string): Promise<{ metadata: Metadata; xml: string }> {
  const xml = await readText(file, MOST_SIDECAR_BYTES).catch((error: Error) => Promise.reject(error.cause));
  try {
    const metadata = readXmp(xml);
    return {
      metadata: { ...metadata, caption: realCaption(metadata.caption), isBare: !metadata.hasXmp },
      xml,
    };
  } catch (error) {
    throw new Error(`It is not valid XMP (${reasonOf(error)})`, { cause: error });
  }
}
