import { escapeMarkup, label, shorten, swatchShape, textWidth, type Plot, type Shape } from './plot.ts';

const MARGIN = 16;
const TITLE_HEIGHT = 28;
const LEGEND_LINE = 18;
const CAPTION_LINE = 15;

function markup(one: Shape, addressOf: (hash: string) => string): string {
  const { tag, attributes, text = '', hash, hint } = one;
  const { className, ...rest } = attributes;
  const written = Object.entries<string | number>({ ...rest, ...(hash && { href: addressOf(hash) }) }).map(
    ([name, value]) => {
      const rounded = typeof value === 'number' ? String(Number(value.toFixed(2))) : escapeMarkup(value);
      return `${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}="${rounded}"`;
    },
  );
  // A second text under the first, since not every program that opens SVG knows paint-order.
  const halo = { ...rest, fill: '#fff', stroke: '#fff', strokeWidth: 3.5, strokeLinejoin: 'round' };
  return `${className === 'haloed' ? markup({ ...one, attributes: halo }, addressOf) : ''}<${tag} ${written.join(' ')}>${escapeMarkup(text)}${hint ? `<title>${escapeMarkup(hint)}</title>` : ''}</${tag}>`;
}

function wrapped(text: string, room: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ').filter(Boolean)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && textWidth(longer) <= room) lines[lines.length - 1] = longer;
    else lines.push(shorten(word, room));
  }
  return lines;
}

/** The legend and the caption, under the plot. */
function footOf({ width, height, legend = [], caption = '' }: Plot): { shapes: Shape[]; bottom: number } {
  let [x, y] = [0, height + (legend.length > 0 ? LEGEND_LINE : 0)];
  const entries = legend.flatMap(({ swatch, text }) => {
    const shown = shorten(text, width - 16);
    if (x > 0 && x + 16 + textWidth(shown) > width) [x, y] = [0, y + LEGEND_LINE];
    const shapes = [swatchShape(swatch, x + 5, y), label(shown, x + 15, y)];
    x += 30 + textWidth(shown);
    return shapes;
  });
  const lines = wrapped(caption, 1.12 * width).map((line, i) =>
    label(line, 0, y + 22 + i * CAPTION_LINE, { fontSize: 11, opacity: 0.8 }),
  );
  return { shapes: [...entries, ...lines], bottom: y + 12 + lines.length * CAPTION_LINE };
}

/** One document, with the plots under each other. */
export function toSvg(plots: Plot[], addressOf = (hash: string) => hash): string {
  const written = (shapes: Shape[]) => shapes.map((one) => markup(one, addressOf)).join('\n');
  let height = MARGIN;
  const groups = plots.map((plot) => {
    const title = label(plot.title, 0, -TITLE_HEIGHT / 2, { fontSize: 14, fontWeight: 600 });
    const foot = footOf(plot);
    const body = plot.isClipped
      ? `<svg width="${plot.width}" height="${plot.height}" overflow="hidden">${written(plot.shapes)}</svg>`
      : written(plot.shapes);
    const group = `<g transform="translate(${MARGIN} ${height + TITLE_HEIGHT})">\n${body}\n${written([title, ...foot.shapes])}\n</g>`;
    height += TITLE_HEIGHT + foot.bottom + MARGIN;
    return group;
  });
  const width = Math.max(...plots.map((plot) => plot.width)) + 2 * MARGIN;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="Helvetica, Arial, sans-serif" color="#191c1f">
<rect width="100%" height="100%" fill="#fff"/>\n${groups.join('\n')}\n</svg>\n`;
}
