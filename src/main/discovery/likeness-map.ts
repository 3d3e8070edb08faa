import { UMAP } from 'umap-js';
import type { LikenessBy } from '../../shared/exploration.ts';
import { largest } from '../maths/largest.ts';
import { principalCoordinates } from '../maths/principal-axes.ts';
import { sampleIndices, seededRandom } from '../maths/random.ts';
import { dotProducts, rowAt, selectRows, type Rows } from '../maths/rows.ts';
import { toUnitLength } from '../maths/sparse.ts';
import { countPhrases, wordBags } from '../text/phrases.ts';
import { withoutBoilerplate } from '../text/sentences.ts';
import { wordRuns } from '../text/words.ts';

/** UMAP lays out this many. Each of the others is put among the nearest of them. */
const MOST_LAID_OUT = 3000;
const NEIGHBOURS = 15;
const NEAREST_KEPT = 10;
const PLACED_AMONG = 3;
/** In UMAP's units, in which neighbours are less than 1 apart. */
const WIDEST_GAP = 2;
const AT_ONCE = 512;

export interface Placed {
  index: number;
  x: number;
  y: number;
  nearest: number[];
}

/** Each text as its words, weighed by tf-idf. */
function wordVectors(texts: string[]) {
  const { phrases, bags } = wordBags(countPhrases(withoutBoilerplate(texts).map(wordRuns)));
  return bags.map((bag) =>
    toUnitLength(
      [...bag].map(([word, count]) => [
        word,
        Math.log1p(count) * Math.log(texts.length / phrases[word]!.textCount),
      ]),
    ),
  );
}

/** Adds cosines in units of their own spread, so that neither words nor pictures drown the other. */
function addStandardised(sum: Float32Array, cosines: Float32Array, own: number | undefined): void {
  let [total, squares] = [0, 0];
  for (let i = 0; i < cosines.length; i++) {
    if (i === own) continue;
    total += cosines[i]!;
    squares += cosines[i]! ** 2;
  }
  const count = cosines.length - Number(own !== undefined);
  const spread = Math.sqrt(squares / count - (total / count) ** 2);
  if (spread > 1e-6) for (let i = 0; i < sum.length; i++) sum[i]! += cosines[i]! / spread;
}

/** Groups with no link between them drift far apart, which says nothing, and would leave the map nearly empty. */
function narrowGaps(points: [number, number][]): void {
  for (const axis of [0, 1] as const) {
    let [last, saved] = [Infinity, 0];
    for (const point of points.toSorted((a, b) => a[axis] - b[axis])) {
      saved += Math.max(point[axis] - last - WIDEST_GAP, 0);
      last = point[axis];
      point[axis] -= saved;
    }
  }
}

/** Photos on a plane where near means alike. By words, a photo that shares none with another has no place. */
export async function likenessMap({
  texts,
  vectors,
  by,
  seed,
  mostLaidOut = MOST_LAID_OUT,
}: {
  texts: string[];
  vectors: Rows;
  by: LikenessBy;
  seed: number;
  mostLaidOut?: number;
}): Promise<Placed[]> {
  const random = seededRandom(seed);
  const words = by === 'pictures' ? [] : wordVectors(texts);
  const photos = [...texts.keys()].filter((photo) => by !== 'words' || words[photo]!.size > 0);
  if (photos.length <= PLACED_AMONG) return [];
  const sample = sampleIndices(photos.length, mostLaidOut, random).map((i) => photos[i]!);
  const placeInSample = new Map(sample.map((photo, place) => [photo, place]));
  const sampleVectors = selectRows(vectors, sample);
  const having = Map.groupBy(
    sample.flatMap((photo, place) =>
      [...(words[photo] ?? [])].map(([word, weight]) => ({ word, place, weight })),
    ),
    ({ word }) => word,
  );

  const count = Math.min(NEIGHBOURS, Math.ceil(sample.length / 2)) - 1;
  const neighbours = new Map<number, { places: number[]; distances: number[] }>();
  for (let start = 0; start < photos.length; start += AT_ONCE) {
    const some = photos.slice(start, start + AT_ONCE);
    const looks = by === 'words' ? undefined : await dotProducts(selectRows(vectors, some), sampleVectors);
    for (const [row, photo] of some.entries()) {
      const own = placeInSample.get(photo);
      const [likeness, ofWords] = [new Float32Array(sample.length), new Float32Array(sample.length)];
      for (const [word, weight] of words[photo] ?? [])
        for (const other of having.get(word) ?? []) ofWords[other.place]! += weight * other.weight;
      if (by !== 'pictures') addStandardised(likeness, ofWords, own);
      if (looks) addStandardised(likeness, rowAt(looks, row), own);
      const places = largest(likeness, count, -Infinity, (place) => place !== own);
      // UMAP measures from the nearest neighbour, so only the differences count.
      neighbours.set(photo, {
        places,
        distances: places.map((place) => 1 + likeness[places[0]!]! - likeness[place]!),
      });
    }
  }

  const umap = new UMAP({
    nNeighbors: count + 1,
    minDist: 0.15,
    nEpochs: sample.length > 1000 ? 200 : 400,
    random,
  });
  umap.setPrecomputedKNN(
    sample.map((photo, place) => [place, ...neighbours.get(photo)!.places]),
    sample.map((photo) => [0, ...neighbours.get(photo)!.distances]),
  );
  // Turned so that its long side lies across, as a window's and a page's does.
  const points = principalCoordinates(
    umap.fit(sample.map((photo) => [photo])).map((point) => Float32Array.from(point)),
  );
  narrowGaps(points);

  function among(places: number[]): [number, number] {
    const first = points[places[0]!]!;
    // A neighbour across the map would put the photo in the empty space between.
    const close = places
      .slice(0, PLACED_AMONG)
      .map((place) => points[place]!)
      .filter(([x, y]) => Math.hypot(x - first[0], y - first[1]) < WIDEST_GAP);
    const mean = (axis: 0 | 1) => close.reduce((sum, point) => sum + point[axis], 0) / close.length;
    return [mean(0) + 0.2 * (random() - 0.5), mean(1) + 0.2 * (random() - 0.5)];
  }
  return photos.map((index) => {
    const { places } = neighbours.get(index)!;
    const [x, y] = points[placeInSample.get(index) ?? -1] ?? among(places);
    return { index, x, y, nearest: places.slice(0, NEAREST_KEPT).map((place) => sample[place]!) };
  });
}
