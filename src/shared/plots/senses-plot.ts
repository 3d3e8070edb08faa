import type { Contrast } from '../exploration.ts';
import type { Group } from './groups.ts';
import { label, picture, shorten, swatchShape, type Drawing, type Shape } from './plot.ts';
import { strongestOf, wordBars } from './word-bars.ts';

const GUTTER = 24;
/** In less than twice this, the second sense goes under the first. */
const NARROWEST_SIDE = 270;

/** `named` gives each side's name and colour. */
export function sensesPlot(
  contrast: Contrast,
  named: Pick<Group, 'name' | 'swatch'>[],
  width: number,
): Drawing {
  const isBeside = width >= 2 * NARROWEST_SIDE + GUTTER;
  const sideWidth = isBeside ? (width - GUTTER) / 2 : width;
  const columns = isBeside ? 3 : 6;
  const pictureWidth = (sideWidth + 3) / columns;
  const pictureHeight = 0.8 * pictureWidth;
  const shapes: Shape[] = [];
  let height = 0;
  for (const [index, side] of contrast.entries()) {
    const { topicId, photos } = side;
    const { name, swatch } = named[index]!;
    const left = isBeside ? index * (sideWidth + GUTTER) : 0;
    const top = isBeside ? 0 : height;
    const barsTop = top + 30 + (6 / columns) * pictureHeight;
    const bars = wordBars(side, {
      left,
      top: barsTop,
      width: sideWidth,
      colour: swatch.colour,
      strongest: strongestOf(contrast),
    });
    shapes.push(
      { ...swatchShape(swatch, left + 5, top + 10), topicId },
      {
        ...label(shorten(name, sideWidth - 40), left + 16, top + 10, { fontSize: 13, fontWeight: 600 }),
        topicId,
      },
      ...photos.map((photo, i) => ({
        ...picture(
          photo,
          left + (i % columns) * pictureWidth,
          top + 24 + Math.floor(i / columns) * pictureHeight,
          pictureWidth - 3,
          pictureHeight - 3,
        ),
        photoId: photo.id,
      })),
      ...bars.shapes,
    );
    height = Math.max(height, barsTop + bars.height + 6);
  }
  return { width, height, shapes };
}
