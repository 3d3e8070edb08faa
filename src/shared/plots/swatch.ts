/** From Okabe and Ito's palette, which colour-blind readers can tell apart. */
export const COLOURS = ['#009e73', '#e69f00', '#56b4e9', '#cc79a7', '#0072b2', '#d55e00', '#f0e442'];

/** Steps of viridis, which darkens evenly and so keeps its order for any reader, and in grey. */
export const ORDERED_COLOURS = ['#482878', '#3e4989', '#2a788e', '#22a884', '#7ad151', '#fde725'];

/** Each is the rest of a path that starts at its centre. */
const MARKS = [
  (r: number) => `m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`,
  (r: number) => `m${-r} ${-r}v${2 * r}h${2 * r}v${-2 * r}z`,
  (r: number) => `m0 ${-1.25 * r}l${-1.25 * r} ${2.25 * r}h${2.5 * r}z`,
  (r: number) => `m0 ${-1.25 * r}l${-1.25 * r} ${1.25 * r}l${1.25 * r} ${1.25 * r}l${1.25 * r} ${-1.25 * r}z`,
];

export interface Swatch {
  colour: string;
  mark: number;
}

export const GREY: Swatch = { colour: '#8c8c8c', mark: 0 };

/** When the colours run out, they come again with another mark. */
export const swatchAt = (index: number): Swatch => ({
  colour: COLOURS[index % COLOURS.length]!,
  mark: Math.floor(index / COLOURS.length) % MARKS.length,
});

export function markPath({ mark }: Swatch, points: { x: number; y: number }[], radius: number): string {
  const outline = MARKS[mark]!(radius);
  return points.map(({ x, y }) => `M${Math.round(x)} ${Math.round(y)}${outline}`).join('');
}
