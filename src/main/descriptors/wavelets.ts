import { greyPlane, planeOf, type Pixels, type Plane } from './plane.ts';

const LEVELS = 3;

/** One step of the Haar transform: the bands LL, HL, LH and HH. */
export function haarBands({ data, width, height }: Plane): Plane[] {
  const signs = [
    [1, 1],
    [-1, 1],
    [1, -1],
    [-1, -1],
  ] as const;
  return signs.map(([across, down]) =>
    planeOf(width >> 1, height >> 1, (x, y) => {
      const at = 2 * (y * width + x);
      return (
        (data[at]! + across * data[at + 1]! + down * (data[at + width]! + across * data[at + width + 1]!)) / 2
      );
    }),
  );
}

/** The mean and the standard deviation of a band's magnitudes. */
export function energy({ data }: Plane): [number, number] {
  let sum = 0;
  let squares = 0;
  for (const value of data) {
    sum += Math.abs(value);
    squares += value * value;
  }
  const mean = sum / data.length;
  return [mean, Math.sqrt(Math.max(squares / data.length - mean * mean, 0))];
}

function energies(plane: Plane, levels: number, bandsSplitFurther: number): number[] {
  const bands = haarBands(plane);
  const deeper = levels > 1 ? bands.slice(0, bandsSplitFurther) : [];
  return [
    ...bands.flatMap(energy),
    ...deeper.flatMap((band) => energies(band, levels - 1, bandsSplitFurther)),
  ];
}

/** Wang §4.1: 24 values from the pyramid, which splits LL again, and 104 from the tree, which splits all but HH. */
export function waveletTexture(pixels: Pixels): Float32Array {
  const grey = greyPlane(pixels);
  return Float32Array.from([...energies(grey, LEVELS, 1), ...energies(grey, LEVELS, 3)]);
}
