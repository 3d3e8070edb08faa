export interface Size {
  width: number;
  height: number;
}

/** One channel of a picture, row by row. */
export interface Plane extends Size {
  data: Float32Array;
}

/** Interleaved RGB bytes. */
export interface Pixels extends Size {
  data: Uint8Array;
}

export const square = (side: number): Size => ({ width: side, height: side });

export function planeOf(width: number, height: number, value: (x: number, y: number) => number): Plane {
  const data = new Float32Array(width * height);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) data[y * width + x] = value(x, y);
  return { data, width, height };
}

export const luma = (red: number, green: number, blue: number): number =>
  0.299 * red + 0.587 * green + 0.114 * blue;

/** Brightness from 0 to 1. */
export function greyPlane({ data: rgb, width, height }: Pixels): Plane {
  const data = new Float32Array(width * height);
  for (let i = 0; i < data.length; i++) data[i] = luma(rgb[3 * i]!, rgb[3 * i + 1]!, rgb[3 * i + 2]!) / 255;
  return { data, width, height };
}

/** Blurs along the rows and transposes, so that two passes make a Gaussian blur. */
function blurRows({ data, width, height }: Plane, weights: Float32Array): Plane {
  const radius = (weights.length - 1) / 2;
  const padded = new Float32Array(width + 2 * radius);
  const blurred = new Float32Array(data.length);
  for (let y = 0; y < height; y++) {
    const row = data.subarray(y * width, (y + 1) * width);
    padded
      .fill(row[0]!, 0, radius)
      .fill(row[width - 1]!, radius + width)
      .set(row, radius);
    for (let x = 0; x < width; x++) {
      let sum = 0;
      for (let i = 0; i < weights.length; i++) sum += weights[i]! * padded[x + i]!;
      blurred[x * height + y] = sum;
    }
  }
  return { data: blurred, width: height, height: width };
}

export function blur(plane: Plane, sigma: number): Plane {
  const radius = Math.ceil(3 * sigma);
  const bell = Float32Array.from({ length: 2 * radius + 1 }, (_, i) =>
    Math.exp(-0.5 * ((i - radius) / sigma) ** 2),
  );
  const total = bell.reduce((sum, weight) => sum + weight);
  const weights = bell.map((weight) => weight / total);
  return blurRows(blurRows(plane, weights), weights);
}
