import { markPath, type Swatch } from './swatch.ts';

/** A chart as plain data: the window draws it, and an export writes it as SVG. */
export interface Drawing {
  width: number;
  height: number;
  shapes: Shape[];
  /** What crosses its edge is cut off. */
  isClipped?: boolean;
}

export interface LegendEntry {
  swatch: Swatch;
  text: string;
}

export interface Plot extends Drawing {
  title: string;
  /** An export has these under it. */
  legend?: LegendEntry[];
  caption?: string;
}

export interface Shape {
  tag: 'rect' | 'line' | 'path' | 'circle' | 'text' | 'image';
  /** Named as in React. */
  attributes: Record<string, string | number>;
  text?: string;
  /** For an image: the photo's. */
  hash?: string;
  /** Shown on hover. */
  hint?: string;
  /** What a click on it selects. */
  topicId?: number;
  photoId?: number;
  /** The topic whose sub-topics a click on it shows. */
  opens?: number;
}

/** Roughly, at the size of a label. There is no page to measure it on. */
export const textWidth = (text: string): number =>
  Array.from(text).reduce((sum, letter) => sum + (letter > '\u2e80' ? 12.5 : 6.6), 0);

export function shorten(text: string, room: number): string {
  if (textWidth(text) <= room) return text;
  const letters = Array.from(text).slice(0, room);
  while (letters.length > 1 && textWidth(`${letters.join('')}…`) > room) letters.pop();
  return `${letters.join('')}…`;
}

/** The whole picture, within this box. */
export const picture = (
  { hash, credit }: { hash: string; credit?: string },
  x: number,
  y: number,
  width: number,
  height: number,
): Shape => ({
  tag: 'image',
  attributes: { x, y, width, height },
  hash,
  hint: credit,
});

export const shape = (tag: Shape['tag'], attributes: Shape['attributes']): Shape => ({ tag, attributes });

export const label = (text: string, x: number, y: number, attributes: Shape['attributes'] = {}): Shape => ({
  tag: 'text',
  attributes: { x, y, dominantBaseline: 'middle', fontSize: 12, fill: 'currentColor', ...attributes },
  text,
});

export const swatchShape = (swatch: Swatch, x: number, y: number): Shape =>
  shape('path', { d: markPath(swatch, [{ x, y }], 4.5), fill: swatch.colour });

export const rule = (x1: number, y1: number, x2: number, y2: number): Shape =>
  shape('line', { x1, y1, x2, y2, stroke: 'currentColor', opacity: 0.13 });

export const escapeMarkup = (text: string): string =>
  text.replace(/[^\P{Cc}\n\t]/gu, '').replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

/** The credits of the collected pictures in some plots, since a PNG or a print shows no hints. */
export function creditsPlot(plots: Plot[]): Plot[] {
  const credits = [
    ...new Set(plots.flatMap(({ shapes }) => shapes.flatMap(({ hash, hint }) => (hash && hint) || []))),
  ].sort();
  const width = Math.max(...plots.map((plot) => plot.width));
  const line = 13;
  const columns = 2;
  const shapes = credits.map((credit, i) =>
    label(
      shorten(credit, (1.15 * width) / columns),
      ((i % columns) * width) / columns,
      line * (Math.floor(i / columns) + 0.5),
      { fontSize: 10 },
    ),
  );
  return credits.length > 0
    ? [{ title: 'Pictures from the web', width, height: line * Math.ceil(credits.length / columns), shapes }]
    : [];
}
