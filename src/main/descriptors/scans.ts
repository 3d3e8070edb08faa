// What a scan adds to a photograph, and two scans would otherwise have in common: its mount and its tone.
import { luma, type Pixels } from './plane.ts';

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

const WIDEST_BORDER = 0.3;
const MOST_MOUNTS = 3;
/** How far a mount's pixels may stray from its colour, for grain and stains. */
const GRAIN = 22;
/** A line belongs to the mount when this share of it does, which leaves room for a pencilled caption. */
const PLAIN_SHARE = 0.8;

type Side = 'left' | 'top' | 'right' | 'bottom';
const SIDES: Side[] = ['left', 'top', 'right', 'bottom'];

/** The byte offsets of the line that is `depth` in from a side of the box. */
function lineAt(
  { width: stride }: Pixels,
  { left, top, width, height }: Box,
  side: Side,
  depth: number,
): number[] {
  const isRow = side === 'top' || side === 'bottom';
  const x = side === 'right' ? left + width - 1 - depth : left + (isRow ? 0 : depth);
  const y = side === 'bottom' ? top + height - 1 - depth : top + (isRow ? depth : 0);
  const offsets: number[] = [];
  for (let i = 0; i < (isRow ? width : height); i += 3)
    offsets.push(3 * (y * stride + x + i * (isRow ? 1 : stride)));
  return offsets;
}

/** What lies inside a plain border on all four sides, if it has straight edges, as a bird in a clear sky has not. */
function insideBorder(pixels: Pixels, box: Box): Box | undefined {
  const { data } = pixels;
  const rim = SIDES.flatMap((side) => lineAt(pixels, box, side, 0));
  const colour = [0, 1, 2].map(
    (channel) => Uint8Array.from(rim, (at) => data[at + channel]!).sort()[rim.length >> 1]!,
  );
  const isMount = (at: number) =>
    colour.every((value, channel) => Math.abs(data[at + channel]! - value) <= GRAIN);
  const mountShare = (line: number[]) => line.filter(isMount).length / line.length;

  const depths: number[] = [];
  for (const side of SIDES) {
    const deepest = WIDEST_BORDER * (side === 'left' || side === 'right' ? box.width : box.height);
    let depth = 0;
    while (depth <= deepest && mountShare(lineAt(pixels, box, side, depth)) >= PLAIN_SHARE) depth++;
    if (depth === 0 || depth > deepest) return undefined;
    // One more, for the line where the two blend.
    depths.push(depth + 1);
  }
  const [left, top, right, bottom] = depths as [number, number, number, number];
  const inner = {
    left: box.left + left,
    top: box.top + top,
    width: box.width - left - right,
    height: box.height - top - bottom,
  };
  const straight = SIDES.filter((side) => mountShare(lineAt(pixels, inner, side, 1)) < 0.35);
  return straight.length >= 2 ? inner : undefined;
}

/** The part of a picture that is inside its mounts and borders. */
export function withoutMount(pixels: Pixels): Box {
  let box: Box = { left: 0, top: 0, width: pixels.width, height: pixels.height };
  for (let mount = 0; mount < MOST_MOUNTS && Math.min(box.width, box.height) >= 32; mount++) {
    const inner = insideBorder(pixels, box);
    if (!inner) break;
    box = inner;
  }
  return box;
}

const TONE_STEPS = 16;
/** In a print of one tone, brightness alone tells each pixel's colour, to within this. */
const MOST_COLOUR_LEFT = 3.5;
const MOST_TINT = 70;
const CLIPPED_SHARE = 0.005;

/** Black and white, or sepia. A sunset or a blue sea may be of one hue too, but is far more vivid or not brown. */
function isOneTone(rgb: Uint8Array): boolean {
  const steps = Array.from({ length: TONE_STEPS }, () => ({ count: 0, red: 0, blue: 0 }));
  let squares = 0;
  for (let i = 0; i < rgb.length; i += 3 * 7) {
    const red = rgb[i]! - rgb[i + 1]!;
    const blue = rgb[i + 2]! - rgb[i + 1]!;
    const step = steps[rgb[i + 1]! >> 4]!;
    step.count++;
    step.red += red;
    step.blue += blue;
    squares += red * red + blue * blue;
  }
  const used = steps.filter(({ count }) => count > 0);
  const total = (value: (step: (typeof used)[number]) => number) =>
    used.reduce((sum, step) => sum + value(step), 0);
  const count = total((step) => step.count);
  const unexplained = squares - total((step) => (step.red ** 2 + step.blue ** 2) / step.count);
  const red = total((step) => step.red) / count;
  const blue = total((step) => step.blue) / count;
  return unexplained / count < 2 * MOST_COLOUR_LEFT ** 2 && red > -4 && blue < 4 && red - blue < MOST_TINT;
}

/** Makes a print of one tone plain grey, with a full range. Other pictures are returned as they are. */
export function withoutTone(rgb: Uint8Array): Uint8Array {
  if (!isOneTone(rgb)) return rgb;
  const greys = Uint8Array.from({ length: rgb.length / 3 }, (_, i) =>
    luma(rgb[3 * i]!, rgb[3 * i + 1]!, rgb[3 * i + 2]!),
  );
  const sorted = greys.toSorted();
  const clipped = Math.floor(CLIPPED_SHARE * sorted.length);
  const darkest = sorted[clipped]!;
  const lightest = sorted.at(-1 - clipped)!;
  const middle = (darkest + lightest) / 2;
  const gain = 255 / Math.max(lightest - darkest, 100);
  const plain = new Uint8ClampedArray(rgb.length);
  for (let i = 0; i < plain.length; i++) plain[i] = 128 + gain * (greys[Math.floor(i / 3)]! - middle);
  return new Uint8Array(plain.buffer);
}
