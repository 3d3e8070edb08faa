import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { leadingEigenvectors } from '../../../src/main/maths/eigenvectors.ts';
import { largest } from '../../../src/main/maths/largest.ts';
import { sampleIndices, seededRandom } from '../../../src/main/maths/random.ts';
import { solveSymmetric } from '../../../src/main/maths/cholesky.ts';
import { firstCopies } from '../../../src/main/maths/near-copies.ts';
import { dot, dotProducts, rowAt, rowsFrom, scaleToLength, stackRows } from '../../../src/main/maths/rows.ts';
import { VectorIndex } from '../../../src/main/maths/vector-index.ts';

const rows = (width, ...values) => ({ data: Float32Array.from(values), width });

test('largest agrees with a stable sort', async () => {
  await fc.assert(
    fc.property(
      fc.array(fc.integer({ min: -9, max: 9 }), { size: 'medium' }),
      fc.nat(12),
      (values, count) => {
        expect(largest(values, count)).toEqual(
          [...values.keys()].sort((a, b) => values[b] - values[a]).slice(0, count),
        );
      },
    ),
  );
});

test('a sample has as many different indices as were asked for, or all there are', async () => {
  await fc.assert(
    fc.property(fc.nat(50), fc.nat(50), fc.nat(), (size, count, seed) => {
      expect(new Set(sampleIndices(size, count, seededRandom(seed))).size).toBe(Math.min(size, count));
    }),
  );
});

test('dotProducts multiplies rows by rows', async () => {
  expect(await dotProducts(rows(2, 1, 2, 3, 4), rows(2, 1, 0, 0, 1, 1, 1))).toEqual(
    rows(3, 1, 2, 3, 3, 4, 7),
  );
});

test('eigenvectors come largest first', async () => {
  // Eigenvalues 0.9 for (1, 1, 0), 0.5 for (0, 0, 1) and 0.3 for (1, −1, 0).
  const { data } = await leadingEigenvectors(
    rows(3, 0.6, 0.3, 0, 0.3, 0.6, 0, 0, 0, 0.5),
    2,
    seededRandom(0),
  );
  expect([...data].map((value) => Math.abs(value).toFixed(3))).toEqual([
    '0.707',
    '0.707',
    '0.000',
    '0.000',
    '0.000',
    '1.000',
  ]);
});

test('the largest of a long array are those that sorting gives', async () => {
  await fc.assert(
    fc.property(
      fc.nat(),
      fc.integer({ min: 1, max: 300 }),
      fc.integer({ min: 1, max: 50 }),
      fc.constantFrom(5, 1e6),
      (seed, count, every, levels) => {
        const random = seededRandom(seed);
        const values = Float32Array.from({ length: 5000 }, () => Math.floor(levels * random()));
        const sorted = [...values.keys()]
          .filter((i) => i % every === 0 && values[i] > 0)
          .sort((a, b) => values[b] - values[a] || a - b);
        expect(largest(values, count, 0, (i) => i % every === 0)).toEqual(sorted.slice(0, count));
      },
    ),
  );
});

test('a symmetric system of any size is solved', async () => {
  await fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 1, max: 13 }), (seed, n) => {
      const random = seededRandom(seed);
      const vectors = Array.from({ length: n }, () => Float32Array.from({ length: n }, random));
      const a = vectors.map((p, i) => vectors.map((q, j) => dot(p, q) + Number(i === j)));
      const x = solveSymmetric(
        Float64Array.from(a.flat()),
        a.map((row) => row.reduce((sum, value, j) => sum + value * j, 0)),
      );
      expect([...x]).toEqual(vectors.map((_, j) => expect.closeTo(j, 6)));
    }),
  );
});

/** Unit vectors whose later coordinates matter less and less, as real ones' do. */
function tapering(count, width, random) {
  const vectors = Array.from({ length: count }, () =>
    scaleToLength(Float32Array.from({ length: width }, (_, i) => (random() - 0.5) / (8 + i))),
  );
  return stackRows(vectors, width);
}

test.each([
  ['by sketches', 10_000, undefined, 2],
  ['by cells', 3000, undefined, 2],
  ['by cells that have too few of those that are wanted', 3000, undefined, 30],
  ['among a list', 10_000, true, 4],
  ['among a short list', 10_000, true, 30],
])(
  'the index finds nearly all true neighbours %s, also of what is added after loading',
  async (_, sketched, isListed, every) => {
    const sizes = { exact: 1000, sketched, huge: sketched, inCells: 1500 };
    const random = seededRandom(1);
    const all = tapering(6000, 256, random);
    const queries = tapering(20, 256, random);
    const first = new VectorIndex(sizes);
    const saved = { facts: {}, columns: {} };
    const index = new VectorIndex(sizes);
    for (let row = 0; row < 4000; row++) first.vectors.push(rowAt(all, row));
    await first.catchUp();
    first.save('looks', saved);
    index.load('looks', structuredClone(saved));
    for (let row = 4000; row < 6000; row++) index.vectors.push(rowAt(all, row));
    const isWanted = (row) => row % every === 0;
    const among = isListed && rowsFrom(0, 6000).filter(isWanted);
    const found = await index.nearest(queries, 20, () => isWanted, among);
    const exact = await dotProducts(queries, all);
    const shared = found.flatMap((nearest, i) =>
      largest(rowAt(exact, i), 20, -Infinity, isWanted).filter((row) => nearest.rows.includes(row)),
    );
    expect(shared.length / 400).toBeGreaterThan(0.95);
  },
);

test('near copies are found without comparing all pairs', async () => {
  const random = seededRandom(2);
  const originals = tapering(2000, 128, random);
  const copies = Array.from({ length: 200 }, (_, i) =>
    scaleToLength(rowAt(originals, i).map((value) => value + 0.06 * (random() - 0.5))),
  );
  const all = stackRows([...Array.from({ length: 2000 }, (_, i) => rowAt(originals, i)), ...copies], 128);
  let compared = 0;
  const firsts = await firstCopies(
    { count: 2200, width: 128, products: (planes) => dotProducts(planes, all) },
    (a, b) => ++compared && dot(rowAt(all, a), rowAt(all, b)) > 0.95,
  );
  expect([...firsts]).toEqual([...firsts.keys()].map((i) => i % 2000));
  expect(compared).toBeLessThan(10 * 2200);
});
