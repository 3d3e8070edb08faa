import { reasonOf } from '../../shared/user-error.ts';
import { readText } from '../files/read-text.ts';
import { bytesOf, type ExifTool } from './exiftool.ts';
import { firstCaptions, withoutEmpty, type Metadata } from './fields.ts';
import { readIptc } from './iptc.ts';
import { jpegBlocks, type Blocks } from './jpeg-blocks.ts';
import { readXmp } from './xmp.ts';

const MOST_SIDECAR_BYTES = 20e6;
const TAGS = [
  'XMP',
  'IPTC',
  'EXIF:XPKeywords',
  'EXIF:XPTitle',
  'EXIF:ImageDescription',
  'EXIF:DateTimeOriginal',
];
/** What cameras put where a caption belongs. */
const NO_CAPTION =
  /^(.* )?(DIGITAL (STILL )?CAMERA|DSC|CAMERA PICTURES)( *\S*)?$|^(default|dav|cof|DCIM[\\/].*|Exif_JPEG_\w+)$/;

async function blocksByExifTool(exifTool: ExifTool, file: string): Promise<Blocks> {
  const tags = await exifTool.read(
    file,
    TAGS.map((tag) => `-${tag}`),
  );
  const textOf = (value?: string) => value && bytesOf(value).toString();
  return {
    xmp: tags.XMP ? bytesOf(tags.XMP) : undefined,
    iptc: tags.IPTC ? bytesOf(tags.IPTC) : undefined,
    exif: {
      keywords: textOf(tags.XPKeywords),
      title: textOf(tags.XPTitle),
      description: textOf(tags.ImageDescription),
      date: /^[12]\d{3}:\d\d:\d\d /.test(tags.DateTimeOriginal ?? '')
        ? tags.DateTimeOriginal!.replace(/:(\d\d):(\d\d) /, '-$1-$2T')
        : undefined,
    },
  };
}

function embeddedXmp(block: Buffer): Metadata {
  try {
    // A packet may be padded, after its end, with anything.
    const xml = block.toString();
    return readXmp(xml.slice(0, xml.lastIndexOf('>') + 1));
  } catch (error) {
    return { fields: {}, damage: `Its XMP is damaged (${reasonOf(error)})` };
  }
}

const withoutJunk = ({ caption, ...rest }: Metadata): Metadata => ({
  ...rest,
  caption: NO_CAPTION.test(caption?.trim().slice(0, 100) ?? '') ? undefined : caption,
});

/** What a picture says of itself in XMP, IPTC and EXIF. */
export async function readEmbedded(exifTool: ExifTool, file: string): Promise<Metadata> {
  const { xmp, iptc, exif } = jpegBlocks(file) ?? (await blocksByExifTool(exifTool, file));
  const windows = exif.keywords?.split(';').filter((keyword) => keyword.trim());
  const parts: Metadata[] = [
    ...(xmp?.includes('<') ? [embeddedXmp(xmp)] : []),
    ...(iptc ? [readIptc(iptc)] : []),
    { fields: { windows }, title: exif.title, caption: exif.description, date: exif.date },
  ];
  return {
    ...firstCaptions(parts.map(withoutJunk)),
    fields: withoutEmpty(Object.assign({}, ...parts.map(({ fields }) => fields), { removed: [] })),
    hasLegacyIptc: parts.some((part) => part.hasLegacyIptc),
    damage: parts[0]!.damage,
  };
}

export async function readSidecar(file: string): Promise<Metadata & { xml: string }> {
  const xml = await readText(file, MOST_SIDECAR_BYTES).catch((error: Error) => Promise.reject(error.cause));
  try {
    return { ...withoutJunk(readXmp(xml)), xml };
  } catch (error) {
    throw new Error(`It is not valid XMP (${reasonOf(error)})`, { cause: error });
  }
}
