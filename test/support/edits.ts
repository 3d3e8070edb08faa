import sharp from 'sharp';

/** The part of a picture between two shares of its width and of its height. */
async function crop(input, left, top, right, bottom) {
  const { width, height } = await sharp(input).metadata();
  const x = Math.round(left * width);
  const y = Math.round(top * height);
  return sharp(input).extract({
    left: x,
    top: y,
    width: Math.round(right * width) - x,
    height: Math.round(bottom * height) - y,
  });
}

async function paintOut(input) {
  const { width, height } = await sharp(input).metadata();
  const patch = { width: width >> 2, height: height >> 2, channels: 3, background: 'grey' };
  return sharp(input).composite([{ input: { create: patch }, left: width >> 1, top: height >> 1 }]);
}

/** What people do to a picture that is still the same photo afterwards. Each takes a file or its bytes. */
export const EDITS = {
  brightened: (input) => sharp(input).modulate({ brightness: 1.3, saturation: 1.4 }).sharpen(),
  'black and white': (input) => sharp(input).greyscale().normalise(),
  negative: (input) => sharp(input).negate(),
  blurred: (input) => sharp(input).blur(1.5),
  'painted over': paintOut,
  trimmed: (input) => crop(input, 0.06, 0.04, 0.92, 0.95),
  'cropped to a square': (input) => sharp(input).resize(160, 160),
  'cropped to a half': (input) => crop(input, 0.25, 0.05, 0.95, 0.75),
  'cropped to a quarter': (input) => crop(input, 0.3, 0.35, 0.8, 0.85),
  turned: (input) => sharp(input).rotate(90),
  mirrored: (input) => sharp(input).flop(),
  straightened: async (input) => crop(await sharp(input).rotate(4).png().toBuffer(), 0.1, 0.12, 0.9, 0.88),
  framed: (input) => sharp(input).extend({ top: 14, bottom: 30, left: 14, right: 14, background: 'white' }),
};
