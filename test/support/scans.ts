import sharp from 'sharp';

const MOUNTS = ['#f2ead8', '#ffffff', '#2b2722', '#c9bb9c'];

/** A picture as an archive's scan: black and white or sepia, faded, in a white margin on a card mount. */
export async function asScan(picture, number) {
  const { width } = await sharp(picture).metadata();
  const border = (share, background) => {
    const size = Math.round(share * width);
    return { top: size, left: size, right: size, bottom: Math.round(1.4 * size), background };
  };
  const faded = await sharp(picture).removeAlpha().greyscale().linear(0.75, 35).png().toBuffer();
  const toned = number % 2 === 0 ? sharp(faded) : sharp(faded).tint('#a5825a');
  const print = await sharp(await toned.png().toBuffer())
    .extend(border(0.025, '#f8f6f0'))
    .png()
    .toBuffer();
  return sharp(print)
    .extend(border(0.06 + 0.03 * (number % 3), MOUNTS[number % MOUNTS.length]))
    .jpeg({ quality: 85 })
    .toBuffer();
}
