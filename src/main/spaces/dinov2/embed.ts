import { join } from 'node:path';
import type { Size } from '../../descriptors/plane.ts';
import { loadGraph } from '../../maths/onnx-session.ts';
import { loadPositions } from '../models/positions.ts';

export const PATCH_SIZE = 14;
export const TOKEN_WIDTH = 384;

// About the most that still imports web-sized photos at twice the speed of CLIP.
const PATCH_BUDGET = 140;
const MOST_OBLONG = 3;
const CHANNEL_MEAN = [0.485, 0.456, 0.406];
const CHANNEL_DEVIATION = [0.229, 0.224, 0.225];

export const GRAPH_FILES = { model: 'model-1.onnx', positions: 'positions-1.onnx' };

/** The size at which the model sees a picture: all of it, in nearly its own shape. */
export function inputSize({ width, height }: Size): Size {
  const ratio = Math.min(Math.max(width, height) / Math.min(width, height), MOST_OBLONG);
  const short = Math.round(Math.sqrt(PATCH_BUDGET / ratio));
  const long = Math.round(PATCH_BUDGET / short);
  const [columns, rows] = width >= height ? [long, short] : [short, long];
  return { width: columns * PATCH_SIZE, height: rows * PATCH_SIZE };
}

/** Interleaved RGB bytes as the standardised planes that the model was trained on. */
export function standardise(rgb: Uint8Array): Float32Array {
  const area = rgb.length / 3;
  const planes = new Float32Array(rgb.length);
  for (let channel = 0; channel < 3; channel++) {
    const mean = CHANNEL_MEAN[channel]!;
    const deviation = CHANNEL_DEVIATION[channel]!;
    for (let i = 0; i < area; i++)
      planes[channel * area + i] = (rgb[3 * i + channel]! / 255 - mean) / deviation;
  }
  return planes;
}

/** Gives the class token followed by the mean of the patch tokens. */
export type Embed = (planes: Float32Array, size: Size) => Promise<Float32Array>;

export async function loadDinov2(folder: string): Promise<Embed> {
  const model = await loadGraph(join(folder, GRAPH_FILES.model));
  const positionsOf = await loadPositions(join(folder, GRAPH_FILES.positions), TOKEN_WIDTH);

  return async (planes, { width, height }) => {
    const positions = await positionsOf(height / PATCH_SIZE, width / PATCH_SIZE);
    const patches = positions.data.length / TOKEN_WIDTH;
    const tokens = await model({
      pixels: { data: planes, shape: [1, 3, height, width] },
      positions,
    });

    const vector = new Float32Array(2 * TOKEN_WIDTH);
    vector.set(tokens.subarray(0, TOKEN_WIDTH));
    for (let start = TOKEN_WIDTH; start < tokens.length; start += TOKEN_WIDTH) {
      for (let i = 0; i < TOKEN_WIDTH; i++) vector[TOKEN_WIDTH + i]! += tokens[start + i]! / patches;
    }
    return vector;
  };
}
