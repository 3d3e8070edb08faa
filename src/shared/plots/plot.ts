/** A chart as plain data: the window draws it, and an export writes it as SVG. */
export interface Plot {
  title: string;
  width: number;
  height: number;
  shapes: Shape[];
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
}

/** From Okabe and Ito's palette, which colour-blind readers can tell apart, on white or on black. */
export const COLOURS = ['#009e73', '#e69f00', '#56b4e9', '#d55e00', '#cc79a7', '#0072b2', '#b8a800'];

/** Colours repeat after seven, so every chart names its topics too. Photos in no topic are grey. */
export function topicColours(topics: { id: number }[]): (topicId: number | null) => string {
  const ids = topics.map(({ id }) => id).sort((a, b) => a - b);
  return (topicId) => COLOURS[ids.indexOf(topicId ?? 0) % COLOURS.length] ?? '#8c8c8c';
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

export const picture = (
  { hash, credit }: { hash: string; credit?: string },
  x: number,
  y: number,
  width: number,
  height: number,
): Shape => ({
  tag: 'image',
  attributes: { x, y, width, height, preserveAspectRatio: 'xMidYMid slice' },
  hash,
  hint: credit,
});

export const shape = (tag: Shape['tag'], attributes: Shape['attributes']): Shape => ({ tag, attributes });

export const label = (text: string, x: number, y: number, attributes: Shape['attributes'] = {}): Shape => ({
  tag: 'text',
  attributes: { x, y, dominantBaseline: 'middle', fontSize: 12, fill: 'currentColor', ...attributes },
  text,
});

export const rule = (x1: number, y1: number, x2: number, y2: number): Shape =>
  shape('line', { x1, y1, x2, y2, stroke: 'currentColor', opacity: 0.13 });

export const escapeMarkup = (text: string): string =>
  text.replace(/[^\P{Cc}\n\t]/gu, '').replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

function markup(
  { tag, attributes, text = '', hash, hint }: Shape,
  addressOf: (hash: string) => string,
): string {
  const written = Object.entries<string | number>({
    ...attributes,
    ...(hash && { href: addressOf(hash) }),
  }).map(([name, value]) => {
    const rounded = typeof value === 'number' ? String(Number(value.toFixed(2))) : escapeMarkup(value);
    return `${name === 'preserveAspectRatio' ? name : name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}="${rounded}"`;
  });
  return `<${tag} ${written.join(' ')}>${escapeMarkup(text)}${hint ? `<title>${escapeMarkup(hint)}</title>` : ''}</${tag}>`;
}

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

/** One document, with the plots under each other. */
export function toSvg(plots: Plot[], addressOf = (hash: string) => hash): string {
  const margin = 16;
  const titleHeight = 28;
  let height = margin;
  const groups = plots.map((plot) => {
    const title = label(plot.title, 0, -titleHeight / 2, { fontSize: 14, fontWeight: 600 });
    const group = `<g transform="translate(${margin} ${height + titleHeight})">\n${[title, ...plot.shapes].map((one) => markup(one, addressOf)).join('\n')}\n</g>`;
    height += titleHeight + plot.height + margin;
    return group;
  });
  const width = Math.max(...plots.map((plot) => plot.width)) + 2 * margin;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="sans-serif" color="#191c1f">
<rect width="100%" height="100%" fill="#fff"/>\n${groups.join('\n')}\n</svg>\n`;
}
