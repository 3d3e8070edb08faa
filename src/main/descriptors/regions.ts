// Xu §4: 36 regions on a fixed grid, each described in the manner of MPEG-7.
import { indexOfLargest } from '../maths/largest.ts';
import { greyPlane, luma, planeOf, type Pixels, type Plane } from './plane.ts';
import { energy, haarBands } from './wavelets.ts';

const GRID = 6;
const REGION_SIDE = 24;
export const REGIONS_INPUT_SIDE = GRID * REGION_SIDE;
export const REGION_COUNT = GRID * GRID;
/** 12 of colour layout, 28 of colour histogram, 20 of edges and 12 of texture. */
export const REGION_LENGTH = 72;

const EDGE_THRESHOLD = 11 / 255;
/** MPEG-7's 2 × 2 filters: vertical, horizontal, 45°, 135° and no direction. */
const EDGE_FILTERS = [
  [1, -1, 1, -1],
  [1, 1, -1, -1],
  [Math.SQRT2, 0, 0, -Math.SQRT2],
  [0, Math.SQRT2, -Math.SQRT2, 0],
  [2, -2, -2, 2],
] as const;

const HALF_WAVE = Float32Array.from({ length: REGION_SIDE }, (_, i) =>
  Math.cos((Math.PI * (i + 0.5)) / REGION_SIDE),
);

/** The four lowest cosine coefficients of Y, Cb and Cr. */
function colourLayout({ data }: Pixels): number[] {
  const sums = new Float64Array(12);
  for (let i = 0; i < data.length / 3; i++) {
    const y = luma(data[3 * i]!, data[3 * i + 1]!, data[3 * i + 2]!);
    const across = HALF_WAVE[i % REGION_SIDE]!;
    const down = HALF_WAVE[Math.floor(i / REGION_SIDE)]!;
    for (let channel = 0; channel < 3; channel++) {
      const value = channel === 0 ? y - 128 : data[3 * i + (channel === 1 ? 2 : 0)]! - y;
      sums[4 * channel]! += value;
      sums[4 * channel + 1]! += value * across;
      sums[4 * channel + 2]! += value * down;
      sums[4 * channel + 3]! += value * across * down;
    }
  }
  return Array.from(sums, (sum) => 0.5 + sum / REGION_SIDE ** 2 / 255);
}

/** Four greys, and twelve hues each pale or deep. */
function colourHistogram({ data }: Pixels): number[] {
  const counts = new Float64Array(28);
  for (let i = 0; i < data.length; i += 3) {
    const r = data[i]!;
    const g = data[i + 1]!;
    const b = data[i + 2]!;
    const most = Math.max(r, g, b);
    const chroma = most - Math.min(r, g, b);
    const sixths =
      most === r ? 6 + (g - b) / chroma : most === g ? 2 + (b - r) / chroma : 4 + (r - g) / chroma;
    counts[chroma < 16 ? most >> 6 : 4 + 2 * (Math.round(2 * sixths) % 12) + Number(chroma > most / 2)]!++;
  }
  return Array.from(counts, (count) => 0.4 * Math.sqrt(count / REGION_SIDE ** 2));
}

/** In each quarter, the share of 2 × 2 blocks that each filter answers most. */
function edgeHistogram({ data, width }: Plane): number[] {
  const counts = new Float64Array(4 * EDGE_FILTERS.length);
  for (let y = 0; y < width; y += 2) {
    for (let x = 0; x < width; x += 2) {
      const at = y * width + x;
      const strengths = EDGE_FILTERS.map(([a, b, c, d]) =>
        Math.abs(a * data[at]! + b * data[at + 1]! + c * data[at + width]! + d * data[at + width + 1]!),
      );
      const edge = indexOfLargest(strengths);
      const quarter = 2 * Number(y >= width / 2) + Number(x >= width / 2);
      if (strengths[edge]! > EDGE_THRESHOLD) counts[quarter * EDGE_FILTERS.length + edge]!++;
    }
  }
  return Array.from(counts, (count) => 0.25 * Math.sqrt(count / (width / 4) ** 2));
}

/** The energy and its deviation in three directions at two scales. Haar bands stand in for Gabor filters. */
function texture(grey: Plane): number[] {
  const [coarse, ...fine] = haarBands(grey);
  return [...fine, ...haarBands(coarse!).slice(1)].flatMap(energy).map((value) => 0.8 * Math.sqrt(value));
}

function regionAt({ data, width }: Pixels, index: number): Pixels {
  const left = (index % GRID) * REGION_SIDE;
  const top = Math.floor(index / GRID) * REGION_SIDE;
  const bytes = planeOf(3 * REGION_SIDE, REGION_SIDE, (x, y) => data[3 * ((top + y) * width + left) + x]!);
  return { data: Uint8Array.from(bytes.data), width: REGION_SIDE, height: REGION_SIDE };
}

/** Takes a square of `REGIONS_INPUT_SIDE`. Every value is a byte, on a scale that makes the parts comparable. */
export function regionDescriptors(pixels: Pixels): Uint8Array {
  const values = Array.from({ length: REGION_COUNT }, (_, index) => {
    const region = regionAt(pixels, index);
    const grey = greyPlane(region);
    return [...colourLayout(region), ...colourHistogram(region), ...edgeHistogram(grey), ...texture(grey)];
  });
  return new Uint8Array(Uint8ClampedArray.from(values.flat(), (value) => 255 * value).buffer);
}
