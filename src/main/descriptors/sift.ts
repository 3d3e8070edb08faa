// SIFT (Lowe 2004), without the sub-pixel step, which a bag of words does not need.
import { indexOfLargest } from '../maths/largest.ts';
import { scaleToLength } from '../maths/rows.ts';
import { blur, greyPlane, planeOf, type Pixels, type Plane } from './plane.ts';

export const SIFT_LENGTH = 128;
const SCALES_AN_OCTAVE = 3;
const BASE_SIGMA = 1.6;
const LEAST_CONTRAST = 0.004;
const EDGE_RATIO = 10;
const MOST_KEYPOINTS = 250;
const SMALLEST_OCTAVE = 16;
const TURN = 2 * Math.PI;

interface Keypoint {
  x: number;
  y: number;
  sigma: number;
  contrast: number;
  gradients: { magnitudes: Plane; angles: Plane };
}

function gradientsOf({ data, width, height }: Plane): Keypoint['gradients'] {
  const magnitudes = new Float32Array(data.length);
  const angles = new Float32Array(data.length);
  for (let i = width; i < data.length - width; i++) {
    if (i % width === 0 || i % width === width - 1) continue;
    const dx = data[i + 1]! - data[i - 1]!;
    const dy = data[i + width]! - data[i - width]!;
    magnitudes[i] = Math.sqrt(dx * dx + dy * dy);
    angles[i] = Math.atan2(dy, dx);
  }
  return { magnitudes: { data: magnitudes, width, height }, angles: { data: angles, width, height } };
}

/** Above or below all its 26 neighbours in position and scale, and not on a mere edge (§3.1, §4.1). */
function isKeypoint(layers: Float32Array[], at: number, width: number): boolean {
  const here = layers[1]!;
  const value = here[at]!;
  for (const layer of layers) {
    for (let row = at - width; row <= at + width; row += width) {
      for (let i = row - 1; i <= row + 1; i++) if ((layer[i]! - value) * value > 0) return false;
    }
  }
  const xx = here[at + 1]! + here[at - 1]! - 2 * value;
  const yy = here[at + width]! + here[at - width]! - 2 * value;
  const xy =
    (here[at + width + 1]! - here[at + width - 1]! - here[at - width + 1]! + here[at - width - 1]!) / 4;
  return EDGE_RATIO * (xx + yy) ** 2 < (EDGE_RATIO + 1) ** 2 * (xx * yy - xy * xy);
}

function findKeypoints(grey: Plane): Keypoint[] {
  const keypoints: Keypoint[] = [];
  const sigmaOf = (scale: number) => BASE_SIGMA * 2 ** (scale / SCALES_AN_OCTAVE);
  let base = blur(grey, Math.sqrt(BASE_SIGMA ** 2 - 0.25));
  while (Math.min(base.width, base.height) >= SMALLEST_OCTAVE) {
    const { width, height } = base;
    const blurred = [base];
    for (let scale = 1; scale < SCALES_AN_OCTAVE + 3; scale++) {
      blurred.push(blur(blurred.at(-1)!, Math.sqrt(sigmaOf(scale) ** 2 - sigmaOf(scale - 1) ** 2)));
    }
    const differences = blurred
      .slice(1)
      .map(({ data }, scale) => data.map((value, i) => value - blurred[scale]!.data[i]!));

    for (let scale = 1; scale <= SCALES_AN_OCTAVE; scale++) {
      const layers = differences.slice(scale - 1, scale + 2);
      const gradients = gradientsOf(blurred[scale]!);
      for (let y = 2; y < height - 2; y++) {
        for (let x = 2; x < width - 2; x++) {
          const contrast = Math.abs(layers[1]![y * width + x]!);
          if (contrast < LEAST_CONTRAST || !isKeypoint(layers, y * width + x, width)) continue;
          keypoints.push({ x, y, sigma: sigmaOf(scale), contrast, gradients });
        }
      }
    }
    const { data } = blurred[SCALES_AN_OCTAVE]!;
    base = planeOf(width >> 1, height >> 1, (x, y) => data[2 * (y * width + x)]!);
  }
  return keypoints.sort((a, b) => b.contrast - a.contrast).slice(0, MOST_KEYPOINTS);
}

/** Visits the gradients around a keypoint, weighted by a Gaussian window. */
function visit(
  { x, y, gradients: { magnitudes, angles } }: Keypoint,
  radius: number,
  window: number,
  add: (dx: number, dy: number, weight: number, angle: number) => void,
): void {
  const bell = Float32Array.from({ length: radius + 1 }, (_, d) => Math.exp(-0.5 * (d / window) ** 2));
  const { width, height } = magnitudes;
  for (let dy = Math.max(-radius, -y); dy <= Math.min(radius, height - 1 - y); dy++) {
    for (let dx = Math.max(-radius, -x); dx <= Math.min(radius, width - 1 - x); dx++) {
      const at = (y + dy) * width + x + dx;
      add(dx, dy, magnitudes.data[at]! * bell[Math.abs(dx)]! * bell[Math.abs(dy)]!, angles.data[at]!);
    }
  }
}

/** §5: the peak of a 36-bin histogram of directions. */
function orientationOf(keypoint: Keypoint): number {
  const bins = new Float32Array(36);
  visit(keypoint, Math.round(4.5 * keypoint.sigma), 1.5 * keypoint.sigma, (_dx, _dy, weight, angle) => {
    bins[Math.round((angle / TURN + 1) * 36) % 36]! += weight;
  });
  const smoothed = bins.map((count, i) => 2 * count + bins[(i + 1) % 36]! + bins[(i + 35) % 36]!);
  return (indexOfLargest(smoothed) / 36) * TURN;
}

/** §6.1: 4 × 4 cells of 8 directions, turned to the keypoint's own orientation. */
function describe(keypoint: Keypoint): Float32Array {
  const orientation = orientationOf(keypoint);
  const cell = 3 * keypoint.sigma;
  const cos = Math.cos(orientation) / cell;
  const sin = Math.sin(orientation) / cell;
  const bins = new Float32Array(SIFT_LENGTH);
  visit(keypoint, Math.round(2.8 * cell), 2 * cell, (dx, dy, weight, angle) => {
    const u = cos * dx + sin * dy + 1.5;
    const v = cos * dy - sin * dx + 1.5;
    const direction = ((angle - orientation) / TURN + 2) * 8;
    const beyond = direction % 1;
    for (let row = Math.max(Math.floor(v), 0); row <= Math.min(v + 1, 3); row++) {
      for (let column = Math.max(Math.floor(u), 0); column <= Math.min(u + 1, 3); column++) {
        const share = weight * (1 - Math.abs(v - row)) * (1 - Math.abs(u - column));
        bins[(row * 4 + column) * 8 + (direction & 7)]! += share * (1 - beyond);
        bins[(row * 4 + column) * 8 + ((direction + 1) & 7)]! += share * beyond;
      }
    }
  });
  return scaleToLength(
    scaleToLength(bins).map((value) => Math.min(value, 0.2)),
    512,
  );
}

/** The descriptors of the strongest keypoints, one after another. A blank picture gets one of zeros. */
export function siftDescriptors(pixels: Pixels): Uint8Array {
  const keypoints = findKeypoints(greyPlane(pixels));
  const bytes = new Uint8ClampedArray(Math.max(keypoints.length, 1) * SIFT_LENGTH);
  keypoints.forEach((keypoint, i) => bytes.set(describe(keypoint), i * SIFT_LENGTH));
  return new Uint8Array(bytes.buffer);
}
