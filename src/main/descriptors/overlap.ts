// Whether one picture is the other after an edit. A model's vector cannot tell a crop from the next frame of the same
// subject, so this lays one picture over the other and compares their fine detail.
import { blur, greyPlane, planeOf, type Pixels, type Plane } from './plane.ts';
import { withoutMount } from './scans.ts';

/** Where the inner picture lies in the outer: its centre and its size in pixels, and its tilt in radians. */
type Placement = [x: number, y: number, width: number, height: number, tilt: number];

/** A crop keeps at least this share of a side. */
const SMALLEST_CROP = 1 / 3;
/** The share of each side that is laid over the other picture. */
const CORE = 0.86;
const SCALE_STEP = 1.08;
/** Points along each side, for the search, its refinement and the verdict. */
const GRID = { search: 10, rough: 16, fine: 32, verdict: 48 };
const PLACEMENTS_REFINED = 6;
const POINTS_IN_A_PATCH = 8;
const DETAIL_SIGMA = 1.5;
/** A patch whose brightness varies less than this shows only noise. */
const FLAT = 0.004;
const FEWEST_PATCHES = 3;

/** Brightness on an even grid over a placement. */
function resample(
  { data, width, height }: Plane,
  placement: Placement,
  columns: number,
  rows: number,
): Plane {
  const [centreX, centreY, across, down, tilt] = placement;
  const cos = Math.cos(tilt);
  const sin = Math.sin(tilt);
  const grid = new Float32Array(columns * rows);
  for (let row = 0; row < rows; row++) {
    const v = ((row + 0.5) / rows - 0.5) * down;
    for (let column = 0; column < columns; column++) {
      const u = ((column + 0.5) / columns - 0.5) * across;
      const x = Math.min(Math.max(centreX + u * cos - v * sin - 0.5, 0), width - 1.001);
      const y = Math.min(Math.max(centreY + u * sin + v * cos - 0.5, 0), height - 1.001);
      const at = (y | 0) * width + (x | 0);
      const right = x - (x | 0);
      const upper = data[at]! + right * (data[at + 1]! - data[at]!);
      const lower = data[at + width]! + right * (data[at + width + 1]! - data[at + width]!);
      grid[row * columns + column] = upper + (y - (y | 0)) * (lower - upper);
    }
  }
  return { data: grid, width: columns, height: rows };
}

function halved(plane: Plane): Plane {
  const width = Math.max(plane.width >> 1, 2);
  const height = Math.max(plane.height >> 1, 2);
  const area: Placement = [plane.width / 2, plane.height / 2, plane.width, plane.height, 0];
  return resample(blur(plane, 1.1), area, width, height);
}

/** A picture with its smaller copies, since points that lie far apart must each stand for their surroundings. */
class Sampler {
  readonly plane: Plane;
  readonly #halvings: Plane[];

  constructor(plane: Plane) {
    this.plane = plane;
    this.#halvings = [blur(plane, 0.7)];
  }

  get whole(): Placement {
    const { width, height } = this.plane;
    return [width / 2, height / 2, width, height, 0];
  }

  #halvingFor(spacing: number): Plane {
    const level = Math.max(0, Math.floor(Math.log2(spacing)));
    while (this.#halvings.length <= level) this.#halvings.push(halved(this.#halvings.at(-1)!));
    return this.#halvings[level]!;
  }

  /** `spacing` is the distance that each point stands for. */
  sample(placement: Placement, columns: number, rows: number, spacing: number): Plane {
    const small = this.#halvingFor(spacing);
    const byX = small.width / this.plane.width;
    const byY = small.height / this.plane.height;
    const [x, y, width, height, tilt] = placement;
    return resample(small, [x * byX, y * byY, width * byX, height * byY, tilt], columns, rows);
  }

  grid(placement: Placement, side: number): Plane {
    return this.sample(placement, side, side, Math.sqrt(placement[2] * placement[3]) / side);
  }
}

/** Pearson's correlation of a square of `a` with as many points of `b`, taken `step` apart from `start`. */
function correlate(a: Plane, aStart: number, b: Plane, bStart: number, side: number, step = 1) {
  let sumA = 0;
  let sumB = 0;
  let squaresA = 0;
  let squaresB = 0;
  let products = 0;
  for (let row = 0; row < side; row++) {
    for (let column = 0; column < side; column++) {
      const one = a.data[aStart + row * a.width + column]!;
      const other = b.data[bStart + step * (row * b.width + column)]!;
      sumA += one;
      sumB += other;
      squaresA += one * one;
      squaresB += other * other;
      products += one * other;
    }
  }
  const count = side * side;
  const spreadA = Math.sqrt(Math.max(squaresA / count - (sumA / count) ** 2, 1e-9));
  const spreadB = Math.sqrt(Math.max(squaresB / count - (sumB / count) ** 2, 1e-9));
  const covariance = products / count - (sumA * sumB) / count ** 2;
  return { correlation: covariance / (spreadA * spreadB), spread: Math.max(spreadA, spreadB) };
}

/** A negative agrees with its print. */
const fitOf = (a: Plane, b: Plane, bStart = 0, step = 1) =>
  Math.abs(correlate(a, 0, b, bStart, a.width, step).correlation);

/** For each size of crop, the best place for it. */
function search(inner: Sampler, outer: Sampler): { placement: Placement; fit: number }[] {
  const side = GRID.search;
  const pattern = inner.grid(inner.whole, side);
  const largest = Math.min(outer.plane.width / inner.plane.width, outer.plane.height / inner.plane.height);
  const found = [];
  for (let share = 1; share >= CORE * SMALLEST_CROP; share /= SCALE_STEP) {
    const width = inner.plane.width * largest * share;
    const height = inner.plane.height * largest * share;
    // The outer picture is sampled twice as densely, so that the pattern slides by half a point.
    const columns = Math.round((2 * side * outer.plane.width) / width) + 1;
    const rows = Math.round((2 * side * outer.plane.height) / height) + 1;
    const stepX = width / side / 2;
    const stepY = height / side / 2;
    const [centreX, centreY] = outer.whole;
    const area: Placement = [centreX, centreY, columns * stepX, rows * stepY, 0];
    const field = outer.sample(area, columns, rows, Math.sqrt(width * height) / side);
    let best = { fit: -1, left: 0, top: 0 };
    for (let top = 0; top <= rows - 2 * side + 1; top++) {
      for (let left = 0; left <= columns - 2 * side + 1; left++) {
        const fit = fitOf(pattern, field, top * columns + left, 2);
        if (fit > best.fit) best = { fit, left, top };
      }
    }
    const x = centreX + (best.left + side - 0.5 - columns / 2) * stepX;
    const y = centreY + (best.top + side - 0.5 - rows / 2) * stepY;
    found.push({ fit: best.fit, placement: [x, y, width, height, 0] as Placement });
  }
  return found;
}

/** Nudges each number of a placement in turn, by ever smaller steps, while that improves the fit. */
function refine(inner: Sampler, outer: Sampler, start: Placement): Placement {
  let best = start;
  for (const [side, share] of [
    [GRID.rough, 0.04],
    [GRID.rough, 0.02],
    [GRID.fine, 0.01],
    [GRID.fine, 0.004],
  ] as const) {
    const pattern = inner.grid(inner.whole, side);
    const steps = [start[2], start[3], 2 * start[2], 2 * start[3], 2].map((whole) => whole * share);
    let bestFit = fitOf(pattern, outer.grid(best, side));
    for (let round = 0, hasMoved = true; hasMoved && round < 4; round++) {
      hasMoved = false;
      for (const [index, step] of steps.entries()) {
        for (const nudge of [step, -step]) {
          const tried = best.with(index, best[index]! + nudge) as Placement;
          const fit = fitOf(pattern, outer.grid(tried, side));
          if (fit <= bestFit) continue;
          best = tried;
          bestFit = fit;
          hasMoved = true;
        }
      }
    }
  }
  return best;
}

/** Without its slow gradients, on which any two skies agree. */
function detailOf(plane: Plane): Plane {
  const smooth = blur(plane, DETAIL_SIGMA);
  return { ...plane, data: plane.data.map((value, i) => value - smooth.data[i]!) };
}

/** Each patch is compared on its own, so that a change of tone costs nothing and a painted-out spot little. */
function agreement(inner: Sampler, outer: Sampler, placement: Placement): number {
  const side = GRID.verdict;
  const a = detailOf(inner.grid(inner.whole, side));
  const b = detailOf(outer.grid(placement, side));
  const correlations: number[] = [];
  for (let top = 0; top < side; top += POINTS_IN_A_PATCH) {
    for (let left = 0; left < side; left += POINTS_IN_A_PATCH) {
      const at = top * side + left;
      const { correlation, spread } = correlate(a, at, b, at, POINTS_IN_A_PATCH);
      if (spread > FLAT) correlations.push(correlation);
    }
  }
  const total = correlations.reduce((sum, correlation) => sum + correlation, 0);
  return Math.abs(total) / Math.max(correlations.length, FEWEST_PATCHES);
}

/** The eight ways to turn and mirror a picture, the untouched one first. */
function turnsOf({ data, width, height }: Plane): Sampler[] {
  return Array.from({ length: 8 }, (_, way) => {
    const at = (x: number, y: number) =>
      data[(way & 2 ? height - 1 - y : y) * width + (way & 1 ? width - 1 - x : x)]!;
    return new Sampler(way & 4 ? planeOf(height, width, (y, x) => at(x, y)) : planeOf(width, height, at));
  });
}

/** Where the picture proper is. Two scans would otherwise agree on their mounts, or on their dark edges. */
function coreOf(pixels: Pixels): Placement {
  const { left, top, width, height } = withoutMount(pixels);
  return [left + width / 2, top + height / 2, CORE * width, CORE * height, 0];
}

function samplersOf(pixels: Pixels) {
  const grey = greyPlane(pixels);
  const core = coreOf(pixels);
  const cut = resample(grey, core, Math.max(Math.round(core[2]), 2), Math.max(Math.round(core[3]), 2));
  return { whole: new Sampler(grey), core, cut };
}

/**
 * From 0 to 1: how well either picture fits the other, when it is cropped, turned, mirrored, straightened or toned.
 * It stops at a fit that is `enough`.
 */
export function overlapOf(first: Pixels, second: Pixels, enough = 1): number {
  const a = samplersOf(first);
  const b = samplersOf(second);
  // Most edits move nothing.
  let best = agreement(new Sampler(a.cut), b.whole, b.core);
  if (best >= enough) return best;
  const pairs = [
    ...turnsOf(a.cut).map((inner) => ({ inner, outer: b.whole })),
    ...turnsOf(b.cut).map((inner) => ({ inner, outer: a.whole })),
  ];
  const placements = pairs
    .flatMap((pair) => search(pair.inner, pair.outer).map((found) => ({ ...pair, ...found })))
    .sort((one, other) => other.fit - one.fit);
  for (const { inner, outer, placement } of placements.slice(0, PLACEMENTS_REFINED)) {
    best = Math.max(best, agreement(inner, outer, refine(inner, outer, placement)));
    if (best >= enough) break;
  }
  return best;
}
