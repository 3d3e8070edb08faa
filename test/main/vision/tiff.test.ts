import { join } from 'node:path';
import sharp from 'sharp';
import { afterAll, expect, test } from 'vitest';
import { VisionPool } from '../../../src/main/vision/vision-pool.ts';
import { unattended } from '../../../src/shared/work.ts';
import { range, write } from '../../support/files.ts';
import { scratch } from '../../support/workbench.ts';

const pool = new VisionPool();
afterAll(() => pool.close());

/** An uncompressed TIFF of square frames, each of one `pixel`. `tags` are by their numbers. */
function tiff(...frames) {
  let bytes = Buffer.from('II*\0\0\0\0\0', 'latin1');
  let link = 4;
  for (const { side, pixel, tags } of frames) {
    const data = Buffer.from(range(side * side).flatMap(() => pixel));
    const all = Object.entries({
      256: side,
      257: side,
      258: 8,
      262: 2,
      273: bytes.length,
      277: pixel.length,
      278: side,
      279: data.length,
      ...tags,
    });
    const directory = Buffer.alloc(6 + 12 * all.length);
    directory.writeUInt16LE(all.length);
    for (const [i, [tag, value]] of all.entries())
      [Number(tag) + (4 << 16), 1, value].forEach((word, j) =>
        directory.writeUInt32LE(word, 2 + 12 * i + 4 * j),
      );
    bytes.writeUInt32LE(bytes.length + data.length, link);
    bytes = Buffer.concat([bytes, data, directory]);
    link = bytes.length - 4;
  }
  return bytes;
}

const RED = [255, 0, 0];

test.each([
  ['in Lab of eight bits', [{ side: 40, pixel: [138, 81, 70], tags: { 262: 8 } }], RED],
  ['with a channel that is not transparency', [{ side: 40, pixel: [...RED, 0], tags: { 338: 0 } }], RED],
  ['with transparency', [{ side: 40, pixel: [...RED, 0], tags: { 338: 2 } }], [255, 255, 255]],
  [
    'with a thumbnail first',
    [
      { side: 8, pixel: [0, 0, 0], tags: { 254: 1 } },
      { side: 40, pixel: RED },
    ],
    RED,
  ],
  [
    'of two pages',
    [
      { side: 40, pixel: RED },
      { side: 60, pixel: [0, 0, 0] },
    ],
    RED,
  ],
])('a TIFF %s shows its picture', async (_, frames, colour) => {
  const preview = await pool.preview(write(join(scratch(), 'scan.tif'), tiff(...frames)), unattended());
  const { data, info } = await sharp(Buffer.from(preview, 'base64'))
    .raw()
    .toBuffer({ resolveWithObject: true });
  expect(info.width).toBe(40);
  expect(Math.max(...colour.map((value, i) => Math.abs(value - data[i])))).toBeLessThan(16);
});
