import type { Pixels } from './plane.ts';

const BINS = 4;
/** Photographs seldom go further from grey. Spanning all of a and b would leave the outer bins empty. */
const CHROMA_SPAN = 40;

const LINEAR = Float32Array.from({ length: 256 }, (_, byte) =>
  byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
);
const compress = (t: number) => (t > 216 / 24389 ? Math.cbrt(t) : (t * 841) / 108 + 4 / 29);

/** sRGB bytes as CIELAB, under D65. */
export function toLab(red: number, green: number, blue: number): [l: number, a: number, b: number] {
  const r = LINEAR[red]!;
  const g = LINEAR[green]!;
  const b = LINEAR[blue]!;
  const x = compress((0.4124 * r + 0.3576 * g + 0.1805 * b) / 0.9505);
  const y = compress(0.2126 * r + 0.7152 * g + 0.0722 * b);
  const z = compress((0.0193 * r + 0.1192 * g + 0.9505 * b) / 1.089);
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

const binOf = (share: number) => Math.min(Math.max(Math.floor(BINS * share), 0), BINS - 1);
// Half a unit off centre, so that rounding cannot scatter greys over four bins.
const chromaBin = (value: number) => binOf(0.5 + (value + 0.5) / (2 * CHROMA_SPAN));

/** Wang §4.1: the shares of pixels in 4 × 4 × 4 even bins of L, a and b. */
export function labHistogram({ data }: Pixels): Float32Array {
  const counts = new Float32Array(BINS ** 3);
  for (let i = 0; i < data.length; i += 3) {
    const [l, a, b] = toLab(data[i]!, data[i + 1]!, data[i + 2]!);
    counts[(binOf(l / 100) * BINS + chromaBin(a)) * BINS + chromaBin(b)]!++;
  }
  return counts.map((count) => (3 * count) / data.length);
}
