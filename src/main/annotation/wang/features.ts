import type { Feature } from '../../../shared/methods.ts';
import { SIFT_LENGTH } from '../../descriptors/sift.ts';
import { kMeans, nearestCentres } from '../../maths/k-means.ts';
import { sampleIndices, seededRandom } from '../../maths/random.ts';
import {
  meanVector,
  rowAt,
  rowCount,
  scaleToLength,
  selectRows,
  stackRows,
  type Rows,
} from '../../maths/rows.ts';
import type { Picture } from '../picture.ts';

const VISUAL_WORDS = 500;
const PICTURES_FOR_WORDS = 300;
const PAIRS_FOR_SCALE = 500;

/** A picture, or a group's mean: one vector for each feature. */
export type Point = Float32Array[];

/** Wang §4.1: pictures compared by one feature, or by several together. */
export interface FeatureMetric {
  pointOf: (picture: Picture) => Promise<Point>;
  /** The points of the pictures that it was built from. */
  points: Point[];
  /** 1 for the same picture, and about 0.02 for any two. */
  similarity: (a: Point, b: Point) => number;
}

export const meanPoint = (points: Point[]): Point =>
  points[0]!.map((_, i) => meanVector(points.map((point) => point[i]!)));

export function chiSquareDistance(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) sum += (a[i]! - b[i]!) ** 2 / (a[i]! + b[i]!);
  return sum / 2;
}

function euclideanDistance(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += (a[i]! - b[i]!) * (a[i]! - b[i]!);
  return Math.sqrt(sum);
}

const siftRows = ({ descriptors }: Picture): Rows => ({
  data: Float32Array.from(descriptors.sift!),
  width: SIFT_LENGTH,
});

/** Learns the visual words by k-means, and gives a picture's bag of them. */
async function bagOfWords(pictures: Picture[]): Promise<(picture: Picture) => Promise<Float32Array>> {
  const random = seededRandom(0);
  const some = sampleIndices(pictures.length, PICTURES_FOR_WORDS, random).map((i) => siftRows(pictures[i]!));
  const all = stackRows(
    some.flatMap((rows) => Array.from({ length: rowCount(rows) }, (_, i) => rowAt(rows, i))),
    SIFT_LENGTH,
  );
  const { centres } = await kMeans(
    all,
    selectRows(all, sampleIndices(rowCount(all), VISUAL_WORDS, random)),
    8,
  );
  return async (picture) => {
    const counts = new Float32Array(VISUAL_WORDS);
    for (const word of await nearestCentres(siftRows(picture), centres)) counts[word]!++;
    return scaleToLength(counts);
  };
}

type VectorOf = (picture: Picture) => Float32Array | Promise<Float32Array>;

const FEATURES: Record<Feature, (pictures: Picture[]) => VectorOf | Promise<VectorOf>> = {
  model: () => (picture) => picture.vector,
  colour: () => (picture) => picture.descriptors.colour!,
  // The bands' energies differ a hundredfold, so their logarithms are compared.
  wavelets: () => (picture) => picture.descriptors.wavelets!.map((energy) => Math.log(energy + 0.01)),
  sift: bagOfWords,
};

export async function buildMetric(features: Feature[], pictures: Picture[]): Promise<FeatureMetric> {
  const makers = await Promise.all(features.map(async (feature) => FEATURES[feature](pictures)));
  const pointOf = (picture: Picture) => Promise.all(makers.map(async (make) => make(picture)));
  const points: Point[] = [];
  for (const picture of pictures) points.push(await pointOf(picture));

  // Each feature's distance is measured in its mean over random pairs, so that they weigh the same.
  const distances = features.map((feature) => (feature === 'colour' ? chiSquareDistance : euclideanDistance));
  const random = seededRandom(0);
  const anyPoint = () => points[Math.floor(random() * points.length)]!;
  const pairs = Array.from({ length: PAIRS_FOR_SCALE }, () => [anyPoint(), anyPoint()] as const);
  const scales = distances.map(
    (distance, i) => pairs.reduce((sum, [a, b]) => sum + distance(a[i]!, b[i]!), 0) / pairs.length || 1,
  );

  const similarity = (a: Point, b: Point) =>
    Math.exp(
      (-4 / features.length) *
        distances.reduce((sum, distance, i) => sum + distance(a[i]!, b[i]!) / scales[i]!, 0),
    );
  return { pointOf, points, similarity };
}
