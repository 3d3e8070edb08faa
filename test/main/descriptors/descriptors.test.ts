import sharp from 'sharp';
import { expect, test } from 'vitest';
import { labHistogram, toLab } from '../../../src/main/descriptors/lab-histogram.ts';
import { regionDescriptors } from '../../../src/main/descriptors/regions.ts';
import { withoutMount, withoutTone } from '../../../src/main/descriptors/scans.ts';
import { siftDescriptors } from '../../../src/main/descriptors/sift.ts';
import { haarBands, waveletTexture } from '../../../src/main/descriptors/wavelets.ts';
import { drawing, range } from '../../support/files.ts';
import { asScan } from '../../support/scans.ts';

function painted(side, colourAt) {
  const data = Uint8Array.from(range(side * side).flatMap((i) => colourAt(i % side, Math.floor(i / side))));
  return { data, width: side, height: side };
}
const grey = (value) => [value, value, value];

async function pixelsOf(picture) {
  const { data, info } = await picture
    .removeAlpha()
    .toColourspace('srgb')
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}

test('the LAB histogram has 64 bins, and red is where CIELAB puts it', () => {
  expect(toLab(255, 0, 0).map(Math.round)).toEqual([53, 80, 67]);
  const histogram = labHistogram(painted(4, (x) => (x === 0 ? [255, 0, 0] : grey(0))));
  expect(histogram).toHaveLength(64);
  expect([histogram[2 * 16 + 3 * 4 + 3], histogram[2 * 4 + 2]]).toEqual([0.25, 0.75]);
});

test('the wavelet descriptor has 128 values, and stripes show in their own band', () => {
  expect(
    haarBands({ data: Float32Array.of(1, 2, 3, 6), width: 2, height: 2 }).map(({ data }) => data[0]),
  ).toEqual([6, -2, -3, 1]);
  const texture = waveletTexture(painted(16, (x) => grey(255 * (x % 2))));
  expect(texture).toHaveLength(128);
  expect(Array.from(texture.slice(0, 8), Math.round)).toEqual([1, 0, 1, 0, 0, 0, 0, 0]);
});

test('SIFT finds the same points in a picture that is turned and shrunk, and not in another', async () => {
  const png = await drawing(0).png().toBuffer();
  const describe = async (picture) => {
    const bytes = siftDescriptors(await pixelsOf(picture));
    return range(bytes.length / 128).map((i) => bytes.subarray(128 * i, 128 * (i + 1)));
  };
  const [plain, turned, other] = await Promise.all(
    [sharp(png), sharp(png).rotate(90).resize(190), drawing(1)].map(describe),
  );
  const distance = (a, b) => Math.hypot(...Array.from(a, (value, i) => value - b[i]));
  const matched = (all) => all.filter((a) => plain.some((b) => distance(a, b) < 150)).length / all.length;
  expect(matched(turned)).toBeGreaterThan(0.35);
  expect(matched(other)).toBeLessThan(0.1);
});

test('each of the 36 regions is described apart, with its edges by direction', () => {
  const plain = regionDescriptors(painted(144, () => grey(0)));
  const striped = regionDescriptors(
    painted(144, (x, y) => grey(x >= 24 && x < 48 && y < 24 ? 255 * (x % 2) : 0)),
  );
  expect(range(36).filter((i) => range(72, 72 * i).some((at) => plain[at] !== striped[at]))).toEqual([1]);
  expect([...striped.subarray(72 + 40, 72 + 45)]).toEqual([64, 0, 0, 0, 0]);
});

test.each([0, 1, 2, 3])('scan %i loses its mount and its tone', async (number) => {
  const scan = sharp(await asScan(await drawing(1).png().toBuffer(), number));
  const box = withoutMount(await pixelsOf(scan.clone()));
  expect(Math.abs(box.width - 320) + Math.abs(box.height - 240)).toBeLessThan(12);
  const plain = withoutTone((await pixelsOf(scan.extract(box))).data);
  expect(plain.every((value, i) => value === plain[i - (i % 3)])).toBe(true);
});

test('a colour picture keeps its colours, and a disc in a clear sky keeps its sky', async () => {
  const { data } = await pixelsOf(drawing(1));
  expect(withoutTone(data)).toBe(data);
  const disc = painted(100, (x, y) => (Math.hypot(x - 50, y - 50) < 30 ? grey(0) : [90, 150, 240]));
  expect(withoutMount(disc)).toEqual({ left: 0, top: 0, width: 100, height: 100 });
});
