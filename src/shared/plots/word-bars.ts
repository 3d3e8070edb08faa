import { max } from 'd3-array';
import { scaleLinear } from 'd3-scale';
import type { TellingWords } from '../exploration.ts';
import { label, rule, shape, shorten, type Drawing } from './plot.ts';

const ROW = 20;
const HEADER = 18;
const AXIS = 22;
const VALUE_ROOM = 30;
const faint = (textAnchor: string) => ({ textAnchor, fontSize: 10, opacity: 0.75 });

export const strongestOf = (sides: TellingWords[]): number =>
  max(sides, ({ words }) => max(words, ({ chi2 }) => chi2)) || 1;

/** χ² as bars on an axis, each with its value, and with how many photos have the word on either side. */
export function wordBars(
  { words, size, others }: TellingWords,
  {
    left = 0,
    top = 0,
    width,
    colour,
    strongest,
  }: { left?: number; top?: number; width: number; colour: string; strongest: number },
): Drawing {
  const column = 14 + 6 * String(Math.max(size, others)).length + 12;
  const wordRoom = Math.min(0.3 * width, 130);
  const right = left + width;
  const x = scaleLinear([0, strongest], [left + wordRoom, right - 2 * column - VALUE_ROOM]);
  const bottom = top + HEADER + ROW * words.length;
  const axis = x
    .ticks(Math.max(1, Math.floor((x(strongest) - x(0)) / 40)))
    .flatMap((tick) => [
      rule(x(tick), top + HEADER, x(tick), bottom + 3),
      label(x.tickFormat(3)(tick), x(tick), bottom + 12, faint('middle')),
    ]);
  const rows = words.flatMap(({ keyword, chi2, count, elsewhere }, i) => {
    const y = top + HEADER + (i + 0.5) * ROW;
    const hint = `${keyword}: χ² ${chi2.toFixed(1)}, with ${count} of these ${size} photos and ${elsewhere} of the other ${others}`;
    return [
      label(shorten(keyword, wordRoom - 4), left, y),
      shape('rect', { x: x(0), y: y - 5, width: x(chi2) - x(0), height: 10, fill: colour }),
      label(chi2 > 0 ? chi2.toFixed(chi2 < 100 ? 1 : 0) : '–', x(chi2) + 4, y, { fontSize: 10 }),
      label(String(count), right - column, y, { textAnchor: 'end', fontSize: 11 }),
      label(String(elsewhere), right, y, { ...faint('end'), fontSize: 11 }),
    ].map((one) => ({ ...one, hint }));
  });
  const headings = [
    label('χ²', x(0), top + 8, faint('start')),
    label(`In ${size}`, right - column, top + 8, faint('end')),
    label(`In ${others}`, right, top + 8, faint('end')),
  ];
  return words.length > 0
    ? { width, height: bottom + AXIS - top, shapes: [...headings, ...axis, ...rows] }
    : {
        width,
        height: ROW,
        shapes: [label('No word in the texts tells them apart.', left, top + 10, faint('start'))],
      };
}
