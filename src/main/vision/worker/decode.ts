import { extname } from 'node:path';
import { fileTypeFromFile } from 'file-type';
import sharp, { type Sharp } from 'sharp';
import { reasonOf } from '../../../shared/user-error.ts';
import type { Pixels } from '../../descriptors/plane.ts';
import { RAW_EXTENSIONS } from '../../files/picture-extensions.ts';
import type { Size } from '../model/dinov2.ts';
import { UnreadablePicture } from './protocol.ts';

/** Small enough that an 8-megapixel JPEG loads at an eighth of its size. */
const DECODED_SIDE = 360;
const MOST_PIXELS = 1e9;
const FORMATS = new Set(['jpg', 'png', 'apng', 'webp', 'avif', 'gif', 'tif']);

// There is a worker for each core already.
sharp.concurrency(1);
sharp.cache(false);

export interface Picture {
  /** The original's size, upright. */
  size: Size;
  /** Upright, in sRGB. */
  reduced: Pixels;
}

export const fromPixels = ({ data, width, height }: Pixels): Sharp =>
  sharp(data, { raw: { width, height, channels: 3 } });

async function checkFormat(file: string): Promise<void> {
  const format = (await fileTypeFromFile(file))?.ext;
  if (!format) throw new Error('It is not a picture');
  // Most RAW files pass for TIFF, of which sharp would silently give the tiny preview.
  const claimed = format === 'tif' ? extname(file).slice(1).toLowerCase() : format;
  if (RAW_EXTENSIONS.has(claimed)) throw new Error('Tagwright does not read camera RAW files');
  if (!FORMATS.has(format)) throw new Error(`Tagwright does not read ${format.toUpperCase()} files`);
}

/** The only decode of a file. JPEG and WebP shrink as they load, which more than halves its cost. */
export async function decode(file: string): Promise<Picture> {
  try {
    await checkFormat(file);
    // The default, 'warning', refuses readable TIFFs over harmless tags.
    const original = sharp(file, { failOn: 'error', limitInputPixels: MOST_PIXELS, autoOrient: true });
    const { autoOrient: size } = await original.metadata();
    const { data, info } = await original
      .resize(DECODED_SIDE, DECODED_SIDE, { fit: 'inside', withoutEnlargement: true })
      .flatten({ background: 'white' })
      .toColourspace('srgb')
      .raw({ depth: 'uchar' })
      .toBuffer({ resolveWithObject: true });
    return {
      size,
      reduced: { data, width: info.width, height: info.height },
    };
  } catch (error) {
    throw new UnreadablePicture(explain(reasonOf(error)));
  }
}

function explain(reason: string): string {
  const detail = reason.split('\n')[0]!;
  if (/pixel limit/.test(reason)) return `It has more than ${MOST_PIXELS / 1e6} megapixels`;
  if (/premature end|truncated|end of stream|End-Of-Stream/i.test(reason)) return 'The file is cut short';
  return /vips|load|corrupt|input file/i.test(reason) ? `The picture is damaged (${detail})` : detail;
}
