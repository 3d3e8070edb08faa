// digiKam and others read a sidecar in place of its picture, so a new one starts from all that the picture holds.
import { packetIn, realCaption, type Blocks } from './blocks.ts';
import { EMPTY_SIDECAR, withProperties, type Setting } from './edit-xmp.ts';
import { readIptc } from './iptc.ts';
import { COPIED, digestOf, isDarktables, keyOf, parseXmp } from './xmp.ts';

const NAMESPACES = {
  dc: 'http://purl.org/dc/elements/1.1/',
  xmp: 'http://ns.adobe.com/xap/1.0/',
  exif: 'http://ns.adobe.com/exif/1.0/',
  tiff: 'http://ns.adobe.com/tiff/1.0/',
  photoshop: 'http://ns.adobe.com/photoshop/1.0/',
  Iptc4xmpCore: 'http://iptc.org/std/Iptc4xmpCore/1.0/xmlns/',
};

export const NOT_IN_XML = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

type Texts = string | string[] | undefined;

/** The first of the `choices` that has any text. */
function setting(
  name: `${keyof typeof NAMESPACES}:${string}`,
  list: Setting['list'],
  ...choices: Texts[]
): Setting {
  const [prefix, local] = name.split(':') as [keyof typeof NAMESPACES, string];
  const cleaned = choices.map((texts) =>
    [texts ?? []].flat().flatMap((text) => text.replace(NOT_IN_XML, '').trim() || []),
  );
  const values = cleaned.find(({ length }) => length > 0) ?? [];
  return {
    xmp: [prefix, NAMESPACES[prefix], local],
    list,
    values: list === 'Alt' ? values.slice(0, 1) : values,
  };
}

/** IPTC and EXIF texts as XMP, by the IPTC Photo Metadata Standard and the Metadata Working Group's guidelines. */
function mappedTexts({ iptc: block = Buffer.of(), exif = {} }: Blocks): Setting[] {
  const { texts, day } = readIptc(block);
  const time = texts('time')[0]
    ?.replace(/^(\d\d)(\d\d)(\d\d)(?:([+-]\d\d)(\d\d))?$/, 'T$1:$2:$3$4:$5')
    .replace(/:$/, '');
  const comment = setting('exif:UserComment', 'Alt', exif.UserComment);
  const description = realCaption(exif.ImageDescription);
  return [
    setting('dc:title', 'Alt', texts('title'), exif.XPTitle),
    setting(
      'dc:description',
      'Alt',
      realCaption(texts('caption')[0]),
      // digiKam shows a comment before EXIF's description, but not before this one.
      comment.values.length > 0 ? undefined : description,
    ),
    comment,
    setting('tiff:ImageDescription', 'Alt', comment.values.length > 0 ? description : undefined),
    setting('dc:creator', 'Seq', texts('creator'), exif.Artist, exif.XPAuthor?.split(';')),
    setting('dc:rights', 'Alt', texts('rights'), exif.Copyright),
    setting('xmp:Rating', undefined, exif.Rating),
    setting('exif:DateTimeOriginal', undefined, exif.DateTimeOriginal),
    setting(
      'photoshop:DateCreated',
      undefined,
      day?.length === 10 && time?.startsWith('T') ? day + time : day,
    ),
    setting('photoshop:Headline', undefined, texts('headline')),
    setting('photoshop:Credit', undefined, texts('credit')),
    setting('photoshop:Source', undefined, texts('source')),
    setting('photoshop:AuthorsPosition', undefined, texts('creatorsTitle')),
    setting('photoshop:CaptionWriter', undefined, texts('captionWriter')),
    setting('photoshop:Instructions', undefined, texts('instructions')),
    setting('photoshop:TransmissionReference', undefined, texts('reference')),
    setting('photoshop:Urgency', undefined, texts('urgency')),
    setting('photoshop:Category', undefined, texts('category')),
    setting('photoshop:SupplementalCategories', 'Bag', texts('otherCategory')),
    setting('Iptc4xmpCore:Location', undefined, texts('location')),
    setting('photoshop:City', undefined, texts('city')),
    setting('photoshop:State', undefined, texts('state')),
    setting('photoshop:Country', undefined, texts('country')),
    setting('Iptc4xmpCore:CountryCode', undefined, texts('countryCode')),
  ].filter(({ values }) => values.length > 0);
}

/** The picture's own XMP as a file, without its padding. Readers know a sidecar by its first line. */
function packetAsFile(blocks: Blocks): string {
  const lines = EMPTY_SIDECAR.split('\n');
  const packet = packetIn(blocks)?.replace(/<\?(xml|xpacket)\b[^>]*>/g, '');
  try {
    const file = `${lines[0]}\n${packet?.trim()}\n${lines.at(-2)}\n`;
    return packet && parseXmp(file).properties.length > 0 ? file : EMPTY_SIDECAR;
  } catch {
    return EMPTY_SIDECAR;
  }
}

/** The text of a picture's sidecar before it gets its keywords, and the digest of what that holds. */
export function newSidecar(blocks: Blocks): { xml: string; copied: string } {
  const packet = packetAsFile(blocks);
  const present = new Set(
    parseXmp(packet).properties.flatMap(({ key, leaves }) => (leaves.length > 0 ? key : [])),
  );
  const xml = withProperties(
    packet,
    mappedTexts(blocks).filter(({ xmp: [, uri, local] }) => !present.has(keyOf(uri, local))),
    // darktable would apply an exported picture's edits a second time.
    (property) => property.field !== undefined || isDarktables(property),
  );
  const copied = digestOf(parseXmp(xml).properties);
  if (!copied) return { xml: EMPTY_SIDECAR, copied };
  return { xml: withProperties(xml, [{ xmp: COPIED, values: [copied] }], () => false), copied };
}
