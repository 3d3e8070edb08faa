import { readFile, stat } from 'node:fs/promises';
import { createRequire } from 'node:module';
import {
  ColorSpace,
  FilterType,
  ImageMagick,
  initializeImageMagick,
  MagickFormat,
  MagickImageInfo,
  MagickReadSettings,
} from '@imagemagick/magick-wasm';
import { exifTool } from './open-raw.ts';
import { openWithSharp, upright, type Opened } from './opened.ts';

/** What sharp's own build cannot decode. The format is always named, so no other coder ever sees a file. */
const FORMATS: Record<string, MagickFormat> = {
  heic: MagickFormat.Heic,
  jp2: MagickFormat.Jp2,
  jpx: MagickFormat.Jp2,
  j2c: MagickFormat.J2c,
  jxl: MagickFormat.Jxl,
  bmp: MagickFormat.Bmp,
  psd: MagickFormat.Psd,
};

// WebAssembly has 4 GB for the file and its pixels.
const MOST_BYTES = 1e9;
const MOST_PIXELS = 150e6;

await initializeImageMagick(
  await readFile(createRequire(import.meta.url).resolve('@imagemagick/magick-wasm/magick.wasm')),
);

/** A small lossless copy, with its colour profile, for sharp to go on from. Magick's own jp2:reduce-factor crops. */
function reduce(bytes: Buffer, format: MagickFormat, side: number): Buffer {
  const settings = new MagickReadSettings({ format, frameIndex: 0, frameCount: 1 });
  return ImageMagick.read(bytes, settings, (image) => {
    const shrink = Math.max(image.width, image.height) / (2 * side);
    if (shrink > 1)
      image.resize(Math.ceil(image.width / shrink), Math.ceil(image.height / shrink), FilterType.Box);
    if (image.colorSpace === ColorSpace.Rec601YCbCr || image.colorSpace === ColorSpace.YCbCr)
      image.colorSpace = ColorSpace.sRGB;
    return image.write(MagickFormat.Tiff, (data) => Buffer.from(data));
  });
}

export async function openWithMagick(file: string, extension: string, side: number): Promise<Opened> {
  const format = FORMATS[extension];
  if (!format) throw new Error(`Tagwright does not read ${extension.toUpperCase()} files`);
  if ((await stat(file)).size > MOST_BYTES)
    throw new Error(`It is a ${format} file of more than ${MOST_BYTES / 1e9} GB`);
  const bytes = await readFile(file);
  const { width, height } = MagickImageInfo.create(bytes, new MagickReadSettings({ format }));
  if (width * height > MOST_PIXELS)
    throw new Error(`It is a ${format} file of more than ${MOST_PIXELS / 1e6} megapixels`);
  const { image } = await openWithSharp(reduce(bytes, format, side), { autoOrient: false });
  const tags =
    format === MagickFormat.Jxl
      ? {}
      : await exifTool.read(file, ['-EXIF:Orientation', '-QuickTime:Rotation', '-QuickTime:Mirroring']);
  // The decoder has applied the container's own turn, which EXIF then only repeats.
  const isTurned = (tags.Rotation ?? tags.Mirroring) !== undefined;
  return upright({ image, size: { width, height } }, isTurned ? 1 : Number(tags.Orientation));
}
