import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { leadingEigenvectors } from '../../../src/main/maths/eigenvectors.ts';
import { largest } from '../../../src/main/maths/largest.ts';
import { sampleIndices, seededRandom } from '../../../src/main/maths/random.ts';
import { dotProducts } from '../../../src/main/maths/rows.ts';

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
