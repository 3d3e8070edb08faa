import { max } from 'd3-array';
import { scaleLinear } from 'd3-scale';
import type { Contrast, RunDetail } from '../topics.ts';
import { label, picture, shape, shorten, topicColours, type Plot } from './plot.ts';

const ROW = 21;
const GUTTER = 24;
const PICTURES_A_ROW = 3;

export function sensesPlot({ topics }: Pick<RunDetail, 'topics'>, contrast: Contrast, width: number): Plot {
  const half = (width - GUTTER) / 2;
  const pictureWidth = (half + 3) / PICTURES_A_ROW;
  const wordRoom = 0.48 * half;
  const pictureHeight = 0.75 * pictureWidth;
  const wordsTop = 36 + 2 * pictureHeight;
  const length = scaleLinear(
    [
      0,
      max(
        contrast.flatMap(({ keywords }) => keywords),
        ({ chi2 }) => chi2,
      ) || 1,
    ],
    [0, half - wordRoom],
  );

  const shapes = contrast.flatMap(({ topicId, name, keywords, photos }, side) => {
    const left = side * (half + GUTTER);
    const fill = topicColours(topics)(topicId);
    return [
      { ...shape('circle', { cx: left + 5, cy: 10, r: 5, fill }), topicId },
      { ...label(shorten(name, half - 30), left + 16, 10, { fontSize: 13, fontWeight: 600 }), topicId },
      ...photos.map((photo, i) => ({
        ...picture(
          photo,
          left + (i % PICTURES_A_ROW) * pictureWidth,
          26 + Math.floor(i / PICTURES_A_ROW) * pictureHeight,
          pictureWidth - 3,
          pictureHeight - 3,
        ),
        photoId: photo.id,
      })),
      ...keywords.flatMap(({ keyword, chi2, share }, i) => {
        const y = wordsTop + (i + 0.5) * ROW;
        const hint = `${keyword}: χ² ${chi2.toFixed(1)}, in ${Math.round(100 * share)}% of its photos`;
        const bar = shape('rect', {
          x: left + wordRoom,
          y: y - 5,
          width: length(chi2),
          height: 10,
          rx: 2,
          fill,
        });
        return [label(shorten(keyword, wordRoom - 6), left, y), bar].map((one) => ({ ...one, hint }));
      }),
    ];
  });
  return {
    title: 'Two senses',
    width,
    height: wordsTop + ROW * max(contrast, ({ keywords }) => keywords.length)!,
    shapes,
  };
}
