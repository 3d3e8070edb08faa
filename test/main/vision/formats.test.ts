import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import {
  ImageMagick,
  initializeImageMagick,
  MagickFormat,
  MagickImageCollection,
} from '@imagemagick/magick-wasm';
import sharp from 'sharp';
import { afterAll, expect, test } from 'vitest';
import { VisionPool } from '../../../src/main/vision/vision-pool.ts';
import { unattended } from '../../../src/shared/work.ts';
import { range, write } from '../../support/files.ts';
import { rawFile } from '../../support/metadata.ts';
import { scratch } from '../../support/workbench.ts';

await initializeImageMagick(
  readFileSync(createRequire(import.meta.url).resolve('@imagemagick/magick-wasm/magick.wasm')),
);
const pool = new VisionPool();
afterAll(() => pool.close());

/** White, with a black corner at the top left. */
const marked = (width = 800, height = 400) =>
  sharp(
    Buffer.from(
      `<svg width="${width}" height="${height}"><rect width="100%" height="100%" fill="#fff"/><rect width="50%" height="50%"/></svg>`,
    ),
    { unlimited: true },
  ).removeAlpha();
const byMagick = async (format) =>
  ImageMagick.read(await marked().png().toBuffer(), (image) =>
    image.write(format, (data) => Buffer.from(data)),
  );

async function cornersOf(image) {
  const values = await image.resize(8, 8, { fit: 'fill' }).greyscale().raw().toBuffer();
  return [9, 14, 49, 54].map((at) => (values[at] < 128 ? 'dark' : 'light'));
}

async function seen(bytes, name = 'picture.dat') {
  const file = write(join(scratch(), name), await bytes);
  const thumbnailFile = join(scratch(), 'small.jpg');
  const { width, height } = await pool.describe({ file, kinds: [], thumbnailFile }, unattended());
  return { width, height, corners: await cornersOf(sharp(thumbnailFile)) };
}

const UPRIGHT = ['dark', 'light', 'light', 'light'];

async function twoPages() {
  const pages = MagickImageCollection.create();
  for (const page of [marked(), marked(100, 300)])
    pages.push(...MagickImageCollection.create(await page.png().toBuffer()));
  return pages.write(MagickFormat.Tiff, (data) => Buffer.from(data));
}

test.each([
  ['16-bit TIFF', () => marked().toColourspace('rgb16').tiff({ compression: 'lzw' }).toBuffer()],
  ['grey TIFF', () => marked().toColourspace('b-w').tiff().toBuffer()],
  ['CMYK TIFF', () => marked().toColourspace('cmyk').tiff({ compression: 'lzw' }).toBuffer()],
  ['Lab TIFF', () => marked().toColourspace('lab').tiff({ compression: 'lzw' }).toBuffer()],
  ['TIFF of two pages', twoPages],
  ['JPEG 2000', () => byMagick(MagickFormat.Jp2)],
  ['bare JPEG 2000 stream', () => byMagick(MagickFormat.J2k)],
  ['JPEG XL', () => byMagick(MagickFormat.Jxl)],
  ['BMP', () => byMagick(MagickFormat.Bmp)],
  ['PSD', () => byMagick(MagickFormat.Psd)],
])('a %s is read by its content', async (_, make) => {
  expect(await seen(make())).toEqual({ width: 800, height: 400, corners: UPRIGHT });
});

test('a scan of 400 megapixels is read', async () => {
  const scan = sharp({
    create: { width: 25_000, height: 16_000, channels: 3, background: 'white' },
    limitInputPixels: false,
  });
  expect(
    await seen(scan.toColourspace('b-w').tiff({ compression: 'ccittfax4', bitdepth: 1 }).toBuffer()),
  ).toMatchObject({ width: 25_000, height: 16_000 });
});

test.each(range(8, 1))(
  'a RAW file with orientation %i shows its preview as a JPEG would, at the sensor’s size',
  async (orientation) => {
    const asJpeg = await seen(marked().withMetadata({ orientation }).jpeg().toBuffer());
    // The preview's own orientation must not turn it a second time.
    const preview = await marked().withMetadata({ orientation }).jpeg().toBuffer();
    const size = orientation > 4 ? { width: 3000, height: 6000 } : { width: 6000, height: 3000 };
    expect(await seen(rawFile(preview, { height: 3000, orientation }), 'a.tif')).toEqual({
      ...size,
      corners: asJpeg.corners,
    });
  },
);

test('an extension that lies is passed over, and a RAW file without a preview is refused', async () => {
  for (const name of ['a.nef', 'a.pef'])
    expect(await seen(marked().tiff().toBuffer(), name)).toEqual({
      width: 800,
      height: 400,
      corners: UPRIGHT,
    });
  await expect(seen(rawFile(undefined), 'a.nef')).rejects.toThrow(/RAW file with no preview/);
  await expect(seen(Buffer.from('words'), 'a.nef')).rejects.toThrow(/not a picture/);
});

test.each([MagickFormat.Jp2, MagickFormat.Bmp, MagickFormat.Psd, MagickFormat.Tiff])(
  'a %s file that is cut short is refused, and the next is read',
  async (format) => {
    const whole = await byMagick(format);
    await expect(seen(whole.subarray(0, 60))).rejects.toThrow(/damaged|cut short|not a picture/);
    expect((await seen(whole)).width).toBe(800);
  },
);
