import { expect, test } from 'vitest';
import { hypergraphAffinity } from '../../../src/main/annotation/wang/hypergraph.ts';
import { chiSquareDistance } from '../../../src/main/annotation/wang/features.ts';
import { annotationProbabilities } from '../../../src/main/annotation/wang/visual-search.ts';
import { closestCluster } from '../../../src/main/annotation/wang/wang.ts';
import { pictureMaker } from '../../support/pictures.ts';

const neighbour = (similarity, ...accepted) => ({ similarity, example: { accepted } });

test('§4.1: the χ² distance', () => {
  expect(chiSquareDistance(Float32Array.of(0.5, 0.5, 0, 0), Float32Array.of(0.25, 0.25, 0.5, 0))).toBeCloseTo(
    (1 / 12 + 1 / 12 + 1 / 2) / 2,
  );
});

test('§5.1: the hypergraph of three photos', () => {
  // Keyword 1 joins the first two photos, and keyword 2 the last two.
  const link = 1 / 2 / Math.SQRT2;
  expect(hypergraphAffinity([[1], [1, 2], [2]]).to1DArray()).toEqual([
    0.5,
    link,
    0,
    link,
    0.5,
    link,
    0,
    link,
    0.5,
  ]);
});

test('§5.1–5.2: a small cluster is dropped even if it is nearest, and the closer of the rest is kept', async () => {
  const stray = neighbour(0.99, 9);
  const closer = [neighbour(0.8, 1, 2), neighbour(0.7, 1, 2), neighbour(0.6, 1, 2, 3)];
  const larger = [0.75, 0.5, 0.5, 0.5].map((similarity) => neighbour(similarity, 4, 5));
  expect(await closestCluster([stray, ...larger, ...closer])).toEqual(closer);
});

test('Eq. 6', () => {
  const probabilities = annotationProbabilities([
    neighbour(0.4, 1, 2),
    neighbour(0.3, 1),
    neighbour(0.1, 2, 3),
  ]);
  expect([...probabilities].map(([id, p]) => [id, p.toFixed(3)])).toEqual([
    [1, '0.875'],
    [2, '0.625'],
    [3, '0.125'],
  ]);
});

test('each stage of the search can have its own feature', async () => {
  const { many, picture, annotator } = pictureMaker(Array.from({ length: 25 }, (_, i) => `k${i}`));
  const colour = (i) => ({ descriptors: { colour: Float32Array.of(i / 25, 1 - i / 25) } });
  const examples = many(100, (i) => picture(i % 25, [`k${i % 25}`], colour(i % 25)));
  // It looks like k24 to the model, and has the colour of k0.
  const best = async (features) =>
    Object.keys(await (await annotator(examples, 'wang', { features }))(picture(24, [], colour(0))))[0];
  expect(await best('model')).toBe('k24');
  expect(await best('colour')).toBe('k0');
  expect(await best('colour/model')).not.toBe('k24');
});

test.each(['sbia', 'lta'])('%s follows the keyword that it is given', async (method) => {
  const { many, picture, annotator } = pictureMaker(['ship', 'sea', 'tree', 'leaf']);
  const examples = many(50, (i) => picture(i % 2, i % 2 ? ['tree', 'leaf'] : ['ship', 'sea']));
  const annotate = await annotator(examples, method, { features: 'model' });
  expect(Object.keys(await annotate(picture(0, ['tree'])))[0]).toBe('leaf');
  expect(
    Object.keys(await annotate(picture(0)))
      .slice(0, 2)
      .sort(),
  ).toEqual(['sea', 'ship']);
});
