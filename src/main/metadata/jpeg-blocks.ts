import { closeSync, openSync, readSync } from 'node:fs';
import readExif from 'exif-reader';
import { EXIF_TEXTS, WINDOWS_TEXTS, type Blocks } from './blocks.ts';
import { legacyText } from './iptc.ts';

const MARKERS = { start: 0xffd8, app1: 0xffe1, app13: 0xffed, scan: 0xffda };
const IPTC_RESOURCE = Buffer.from('8BIM\x04\x04', 'latin1');
const MOST_SEGMENTS = 5000;

/** Its first eight bytes name its encoding. */
function commentText(comment: Buffer, isBigEndian: boolean): string {
  const text = comment.subarray(8);
  if (comment.toString('latin1', 0, 7) !== 'UNICODE') return legacyText(text);
  return new TextDecoder(isBigEndian ? 'utf-16be' : 'utf-16le').decode(text);
}

function exifTexts(block: Buffer): Blocks['exif'] {
  const { Image: image = {}, Photo: photo, bigEndian } = readExif(block);
  const windowsText = (bytes: unknown) =>
    bytes
      ? Buffer.from(bytes as number[])
          .toString('utf16le')
          .split('\0')[0]
      : undefined;
  const plainText = (value?: string | number) => value?.toString() && legacyText(Buffer.from(String(value)));
  const date = photo?.DateTimeOriginal;
  return {
    ...Object.fromEntries(EXIF_TEXTS.map((tag) => [tag, plainText(image[tag])])),
    ...Object.fromEntries(WINDOWS_TEXTS.map((tag) => [tag, windowsText(image[tag])])),
    UserComment: photo?.UserComment && commentText(Buffer.from(photo.UserComment), bigEndian),
    // It gives the camera's local time as if that were UTC, and an unset clock as a day in 1899.
    DateTimeOriginal:
      date instanceof Date && date.getTime() > Date.UTC(1900, 0)
        ? date.toISOString().slice(0, 19)
        : undefined,
  };
}

/** Photoshop's resources: a signature, an id, a name padded to an even length, a size and the data. */
function iptcAmong(resources: Buffer): Buffer | undefined {
  const at = resources.indexOf(IPTC_RESOURCE);
  if (at < 0) return undefined;
  const sizeAt = at + IPTC_RESOURCE.length + ((resources[at + IPTC_RESOURCE.length]! + 2) & ~1);
  return resources.subarray(sizeAt + 4, sizeAt + 4 + resources.readUInt32BE(sizeAt));
}

/** The quick way for ordinary JPEGs, which are most of any archive. Undefined leaves the file to ExifTool. */
export function jpegBlocks(file: string): Blocks | undefined {
  const handle = openSync(file, 'r');
  function read(position: number, length: number): Buffer {
    const bytes = Buffer.allocUnsafe(length);
    return bytes.subarray(0, readSync(handle, bytes, 0, length, position));
  }
  try {
    if (read(0, 2).readUInt16BE() !== MARKERS.start) return undefined;
    const segments: Buffer[] = [];
    for (let at = 2, count = 0; ; count++) {
      const head = read(at, 4);
      const marker = head.readUInt16BE(0);
      const length = head.readUInt16BE(2);
      if (marker === MARKERS.scan) break;
      if (marker < 0xffc0 || marker === 0xffff || count > MOST_SEGMENTS) return undefined;
      if (marker === MARKERS.app1 || marker === MARKERS.app13) segments.push(read(at + 4, length - 2));
      at += 2 + length;
    }
    const after = (header: string) =>
      segments.flatMap((segment) =>
        segment.toString('latin1', 0, header.length) === header ? [segment.subarray(header.length)] : [],
      );
    const [exif] = after('Exif\0\0');
    return {
      xmp: after('http://ns.adobe.com/xap/1.0/\0')[0],
      iptc: iptcAmong(Buffer.concat(after('Photoshop 3.0\0'))),
      exif: exif && exifTexts(exif),
    };
  } catch {
    return undefined;
  } finally {
    closeSync(handle);
  }
}
