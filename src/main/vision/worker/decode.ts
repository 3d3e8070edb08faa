import { fileTypeFromFile } from 'file-type';
import sharp, { type Sharp } from 'sharp';
import { reasonOf } from '../../../shared/user-error.ts';
import type { Pixels, Size } from '../../descriptors/plane.ts';
import { extensionOf, RAW_EXTENSIONS } from '../../files/picture-extensions.ts';
import { MOST_PIXELS, openWithSharp, type Opened } from './opened.ts';
import { UnreadablePicture } from './protocol.ts';

const READ_BY_SHARP = new Set(['jpg', 'png', 'apng', 'webp', 'avif', 'gif']);

// There is a worker for each core already.
sharp.concurrency(1);
sharp.cache(false);

export interface Decoded {
  /** The original's size, upright. */
  size: Size;
  /** Upright, in sRGB. */
  reduced: Pixels;
}

export const fromPixels = ({ data, width, height }: Pixels): Sharp =>
  sharp(data, { raw: { width, height, channels: 3 } });

async function open(file: string, side: number): Promise<Opened> {
  const format = (await fileTypeFromFile(file))?.ext;
  if (format && READ_BY_SHARP.has(format)) return openWithSharp(file);
  // Most RAW files pass for TIFF, and the oldest have no signature that is known.
  if (format === 'tif' || RAW_EXTENSIONS.has(format ?? extensionOf(file)))
    return (await import('./open-raw.ts')).openRawOrTiff(file);
  if (!format) throw new Error('It is not a picture');
  return (await import('./open-with-magick.ts')).openWithMagick(file, format, side);
}

/** The only decode of a file, to at most `side`. JPEG and WebP shrink as they load, which more than halves its cost. */
export async function decode(file: string, side: number): Promise<Decoded> {
  try {
    const { image, size } = await open(file, side);
    const { data, info } = await image
      .resize(side, side, { fit: 'inside', withoutEnlargement: true })
      .flatten({ background: 'white' })
      .toColourspace('srgb')
      .raw({ depth: 'uchar' })
      .toBuffer({ resolveWithObject: true });
    return { size, reduced: { data, width: info.width, height: info.height } };
  } catch (error) {
    throw new UnreadablePicture(explain(reasonOf(error)));
  }
}

function explain(reason: string): string {
  const detail = reason.split('\n')[0]!.replace(/ `.*| @ error.*/, '');
  if (/pixel limit/.test(reason)) return `It has more than ${MOST_PIXELS / 1e6} megapixels`;
  if (/premature end|truncated|end of (stream|file)|End-Of-(Stream|File)/i.test(reason))
    return 'The file is cut short';
  return /vips|load|corrupt|input (file|buffer)| @ error/i.test(reason)
    ? `The picture is damaged (${detail})`
    : detail;
}
