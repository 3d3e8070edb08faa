import sharp, { type Sharp, type SharpOptions } from 'sharp';
import type { Size } from '../../descriptors/plane.ts';

export const MOST_PIXELS = 1e9;

/** A picture that is ready to be read, upright, and its original's size, upright. */
export interface Opened {
  image: Sharp;
  size: Size;
}

export async function openWithSharp(
  input: string | Buffer,
  { autoOrient = true, ...frame }: SharpOptions = {},
): Promise<Opened> {
  // The default, 'warning', refuses readable TIFFs over harmless tags.
  const image = sharp(input, { failOn: 'error', limitInputPixels: MOST_PIXELS, autoOrient, ...frame });
  const metadata = await image.metadata();
  return {
    image,
    size: autoOrient ? metadata.autoOrient : { width: metadata.width, height: metadata.height },
  };
}

/** For EXIF orientations 2 to 8: whether to mirror, and then how far to turn. */
const TURNS: Record<number, [flop: boolean, degrees: number]> = {
  2: [true, 0],
  3: [false, 180],
  4: [true, 180],
  5: [true, 270],
  6: [false, 90],
  7: [true, 90],
  8: [false, 270],
};

/** For pixels that came without their file's orientation. */
export function upright({ image, size: { width, height } }: Opened, orientation: number): Opened {
  const [flop, degrees] = TURNS[orientation] ?? [false, 0];
  return {
    image: image.flop(flop).rotate(degrees),
    size: degrees % 180 === 0 ? { width, height } : { width: height, height: width },
  };
}
