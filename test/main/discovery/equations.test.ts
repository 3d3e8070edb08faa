import * as fc from 'fast-check';
import { Matrix, inverse } from 'ml-matrix';
import { expect, test } from 'vitest';
import { clusterGraph } from '../../../src/main/discovery/complex-graph.ts';
import { sampleThemes } from '../../../src/main/discovery/lda.ts';
import { nmi } from '../../../src/main/discovery/partition.ts';
import { themeCooccurrence, themeRelevance } from '../../../src/main/discovery/relations.ts';
import { chiSquare } from '../../../src/main/discovery/topic-keywords.ts';
import { seededRandom } from '../../../src/main/maths/random.ts';
import { rowAt } from '../../../src/main/maths/rows.ts';
import { range } from '../../support/files.ts';
import { extendGrouping, UNPLACED } from '../../../src/main/discovery/start/extend-grouping.ts';

const shares = (...rows) => ({ data: Float32Array.from(rows.flat()), width: rows[0].length });
const near = (values) => values.map((value) => expect.closeTo(value, 5));

test('Eq. 1: from a random start, Gibbs sampling parts two vocabularies', () => {
  const documents = range(20).map((d) => Int32Array.from(range(18), (i) => 5 * (d % 2) + (i % 5)));
  const { documentThemes } = sampleThemes(
    { documents, vocabularySize: 10, likelyThemes: documents.map(() => []) },
    { themes: 2, sweeps: 60, alpha: 1, beta: 0.001, lean: 0 },
    seededRandom(1),
  );
  // All 18 words in one theme: (18 + 1) / (18 + 2 · 1).
  const [first, second] = [0, 1].map((d) => rowAt(documentThemes, d)[0]).sort((a, b) => a - b);
  expect([first, second]).toEqual([expect.closeTo(0.05, 2), expect.closeTo(0.95, 2)]);
});

test('Eq. 2: co-occurrence, on five documents', () => {
  // Themes 0 and 1: together in 1, neither in 2; theme 0 is in 3, theme 1 in 1.
  const S = themeCooccurrence(shares([0.5, 0.5, 0], [1, 0, 0], [0.95, 0.05, 0], [0, 0, 1], [0, 0, 1]));
  expect(S.get(0, 1)).toBeCloseTo((1 / 3) * (1 / 1) + (2 / 3) * (2 / 4));
  expect(S.get(1, 0)).toBeCloseTo((1 / 3) * (1 / 3) + (2 / 3) * (2 / 2));
  expect(S.get(0, 2)).toBe(0);
  expect(S.get(2, 2)).toBeCloseTo(1);
});

test("Eq. 3: a photo's themes are mixed with its neighbours' by similarity", () => {
  const A = themeRelevance(shares([1, 0], [0.2, 0.8]), [[{ photo: 1, similarity: 0.25 }], []], (s) => s);
  expect(A.getColumn(0)).toEqual(near([0.8 + 0.2 * 0.2, 0.2 * 0.8]));
  expect(A.getColumn(1)).toEqual(near([0.2, 0.8]));
});

test('Eq. 4: clustering moves a misplaced theme and photo, and reaches zero loss on exact blocks', () => {
  const block = (rows, columns, inside, outside) =>
    new Matrix(rows.map((a) => columns.map((b) => (a === b ? inside : outside))));
  const themes = [0, 0, 0, 1, 1, 1];
  const photos = [0, 0, 0, 0, 1, 1, 1];
  const found = clusterGraph(block(themes, themes, 1, 0.5), block(themes, photos, 0.3, 0), {
    themes: Int32Array.of(0, 0, 1, 1, 1, 1),
    photos: Int32Array.of(0, 0, 0, 1, 1, 1, 1),
  });
  expect([[...found.themes], [...found.photos]]).toEqual([themes, photos]);
  expect(found.loss).toBeCloseTo(0);
  expect(found.P.to1DArray()).toEqual(near([0.3, 0.15, 0.15, 0.3]));
});

test("Eq. 5: D and B are the paper's matrix products, and the loss never rises", async () => {
  await fc.assert(
    fc.property(fc.nat(), (seed) => {
      const random = seededRandom(seed);
      const S = Matrix.rand(6, 6, { random });
      const A = Matrix.rand(6, 11, { random });
      const start = {
        themes: Int32Array.from(range(6), (i) => i % 2),
        photos: Int32Array.from(range(11), (i) => i % 3),
      };
      const byThePaper = ({ themes, photos }) => {
        const [C1, C2] = [
          [themes, 2],
          [photos, 3],
        ].map(([of, k]) => new Matrix([...of].map((c) => range(k).map((j) => Number(j === c)))));
        const solve = (C) => inverse(C.transpose().mmul(C)).mmul(C.transpose());
        const D = solve(C1).mmul(S).mmul(solve(C1).transpose());
        const B = solve(C1).mmul(A).mmul(solve(C2).transpose());
        const misfit = (M, pattern, C) => Matrix.sub(M, C1.mmul(pattern).mmul(C.transpose())).norm() ** 2;
        return { D, B, loss: misfit(S, D, C1) + misfit(A, B, C2) };
      };
      const found = clusterGraph(S, A, start);
      const { D, B, loss } = byThePaper(found);
      expect([...found.D.to1DArray(), ...found.B.to1DArray(), found.loss]).toEqual(
        near([...D.to1DArray(), ...B.to1DArray(), loss]),
      );
      expect(found.loss).toBeLessThanOrEqual(byThePaper(start).loss + 1e-9);
    }),
  );
});

test('χ² is that of the 2 × 2 table, and zero for a word that avoids the topic', () => {
  // Observed 20 10 / 10 60 against expected 9 21 / 21 49.
  expect(chiSquare(20, 30, 30, 100)).toBeCloseTo(121 / 9 + 121 / 21 + 121 / 21 + 121 / 49);
  expect(chiSquare(1, 30, 30, 100)).toBe(0);
});

test('Eq. 10: NMI', () => {
  const of = (a, b) => nmi(Int32Array.from(a), Int32Array.from(b));
  expect(of([0, 0, 1, 1], [1, 1, 0, 0])).toBeCloseTo(1);
  expect(of([0, 0, 1, 1], [0, 1, 0, 1])).toBeCloseTo(0);
  // One bit shared, of one and of two.
  expect(of([0, 0, 1, 1], [0, 1, 2, 3])).toBeCloseTo(1 / Math.SQRT2);
});

test('new photos join the topic of their nearest, unless enough of them are like each other alone', () => {
  const subjects = [...Array(30).fill(0), ...Array(30).fill(1), 0, 1, 1, ...Array(6).fill(2)];
  const earlier = subjects.map((subject, i) => (i < 60 ? subject : UNPLACED));
  const data = Float32Array.from(
    subjects.flatMap((a, i) => subjects.map((b, j) => (i === j ? 0 : a === b ? 1 : 0.1))),
  );
  expect([...extendGrouping({ data, width: subjects.length }, earlier)]).toEqual(subjects);
});
