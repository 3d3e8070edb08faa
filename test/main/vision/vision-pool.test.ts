import { join } from 'node:path';
import sharp from 'sharp';
import { afterAll, expect, test } from 'vitest';
import { dot } from '../../../src/main/maths/rows.ts';
import { SPACES } from '../../../src/main/spaces/spaces.ts';
import { VisionPool } from '../../../src/main/vision/vision-pool.ts';
import { unattended } from '../../../src/shared/work.ts';
import { drawing, write } from '../../support/files.ts';
import { asScan } from '../../support/scans.ts';
import { scratch } from '../../support/workbench.ts';

const pool = new VisionPool();
afterAll(() => pool.close());

const describeBytes = async (bytes, name = 'picture', thumbnailFile) =>
  pool.describe(
    { file: write(join(scratch(), name), await bytes), kinds: ['dinov2-small'], thumbnailFile },
    unattended(),
  );
const likeness = (a, b) => dot(SPACES.dinov2.vectorOf(a.descriptors), SPACES.dinov2.vectorOf(b.descriptors));

test.each([
  ['PNG with alpha', (picture) => picture.ensureAlpha().png()],
  ['WebP', (picture) => picture.webp()],
  ['AVIF', (picture) => picture.avif({ effort: 0 })],
  ['GIF', (picture) => picture.gif()],
  ['16-bit TIFF', (picture) => picture.toColourspace('rgb16').tiff({ compression: 'lzw' })],
  ['CMYK JPEG', (picture) => picture.flatten().toColourspace('cmyk').jpeg()],
  ['grey PNG', (picture) => picture.toColourspace('b-w').png()],
  ['JPEG stored on its side', (picture) => picture.rotate(270).withMetadata({ orientation: 6 }).jpeg()],
])('a %s is seen as the same upright picture', async (_, encode) => {
  const thumbnailFile = join(scratch(), 'thumbnail.jpg');
  const plain = await describeBytes(drawing(0).jpeg().toBuffer());
  const other = await describeBytes(encode(drawing(0)).toBuffer(), 'picture', thumbnailFile);
  expect(other).toMatchObject({ width: 320, height: 240 });
  expect(await sharp(thumbnailFile).metadata()).toMatchObject({ width: 320, height: 240 });
  expect(likeness(plain, other)).toBeGreaterThan(0.85);
});

test('two birds are more alike than a bird and a machine', async () => {
  const [bird, machine, otherBird] = await Promise.all(
    [0, 5, 2].map((n) => describeBytes(drawing(n).png().toBuffer())),
  );
  expect(likeness(bird, otherBird)).toBeGreaterThan(likeness(bird, machine) + 0.2);
});

test('a file that cannot be read says why', async () => {
  const jpeg = await drawing(0).jpeg().toBuffer();
  await expect(describeBytes(jpeg.subarray(0, jpeg.length / 2))).rejects.toThrow('The file is cut short');
  await expect(describeBytes('<html>404</html>', 'a.jpg')).rejects.toThrow('It is not a picture');
});

test('scans on the same mount are matched by subject, not by tone and mount', async () => {
  const plain = await Promise.all([0, 1, 2].map((n) => drawing(n).png().toBuffer()));
  const [birdScan, machineScan] = await Promise.all([0, 1].map((n) => describeBytes(asScan(plain[n], 3))));
  const otherBird = await describeBytes(plain[2]);
  expect(likeness(birdScan, otherBird)).toBeGreaterThan(likeness(birdScan, machineScan) + 0.2);
});
