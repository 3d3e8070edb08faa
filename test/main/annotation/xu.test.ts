import { expect, test } from 'vitest';
import { cooccurrence, graphSmoothing } from '../../../src/main/annotation/xu/correlation.ts';
import { textTerms } from '../../../src/main/annotation/xu/five-texts.ts';
import { keywordSimilarities, relatedInSets } from '../../../src/main/annotation/xu/keyword-graph.ts';
import { fitTextWeights, penaltiesOf } from '../../../src/main/annotation/xu/regression.ts';
import { pagesByKeyword } from '../../../src/main/annotation/xu/training-heuristic.ts';
import {
  regionLikelihoods,
  visualProbabilities,
} from '../../../src/main/annotation/xu/visual-probability.ts';
import { readWordNet } from '../../../src/main/files/wordnet.ts';
import { pictureMaker } from '../../support/pictures.ts';

const near = (values, digits = 3) => values.map((value) => expect.closeTo(value, digits));

/** A picture whose regions are all zero, except for the first value of the first `lit` ones. */
function regions(lit) {
  const bytes = new Uint8Array(36 * 72);
  for (let region = 0; region < lit; region++) bytes[72 * region] = 255;
  return { descriptors: { regions: bytes } };
}

test('Eq. 4, and its back-off when no photo has all the keywords', () => {
  const photos = [
    [0, 1],
    [0, 1, 2],
    [0, 2],
    [0, 3],
    [4, 3],
  ];
  expect([...cooccurrence(photos, [0], 5)]).toEqual([1, 0.5, 0.5, 0.25, 0]);
  expect([...cooccurrence(photos, [0, 1], 5)]).toEqual([1, 1, 0.5, 0, 0]);
  expect([...cooccurrence(photos, [1, 4], 5)]).toEqual(near([2 / 3, 2 / 3, 1 / 3, 1 / 3, 1 / 3]));
});

test('Eq. 5–6: probability flows along the links that leave a keyword, in proportion to them', async () => {
  // a links to b and c as 1 : 3, b to c, and c to a. So a = 0.4 + 0.6 c, b = 0.15 a and c = 0.45 a + 0.6 b.
  const links = { data: Float32Array.of(0, 0.1, 0.3, 0, 0, 0.5, 0.9, 0, 0), width: 3 };
  const a = 0.4 / (1 - 0.6 * 0.54);
  const smoothed = await graphSmoothing(links)(Float32Array.of(1, 0, 0));
  expect([...smoothed]).toEqual(near([a, 0.15 * a, 0.54 * a]));
});

test('Eq. 7: a product of kernel densities, and then an expectation over photos', async () => {
  const logs = await regionLikelihoods([regions(0), regions(18), regions(36)], 0.5)(regions(0));
  // Each of 36 regions meets regions at a distance of 0, with a kernel of 1, or of 1, with a kernel of 1/e.
  expect([logs[1] - logs[0], logs[2] - logs[0]]).toEqual(near([36 * Math.log((1 + 1 / Math.E) / 2), -36]));
  const probabilities = visualProbabilities([{ accepted: [1, 2] }, { accepted: [2] }], [3, 1]);
  expect([...probabilities]).toEqual([
    [1, 0.375],
    [2, 0.625],
  ]);
});

test('Eq. 8: similarity falls with distance, and with how much a keyword reaches', () => {
  const related = { a: ['x'], x: ['b', 'outside'], b: ['c'] };
  // The subspace is a, b, c and x. From a all three others are reached, and from b one.
  const { data } = keywordSimilarities(['a', 'b', 'c'], (tag) => related[tag] ?? []);
  expect([...data]).toEqual(
    near([0, Math.exp((-2 * 3) / 4), Math.exp((-3 * 3) / 4), 0, 0, Math.exp(-1 / 4), 0, 0, 0]),
  );
});

test('related tags come from keyword sets or from WordNet', async () => {
  const related = relatedInSets([
    ['Sea', 'ship'],
    ['sea', 'ship', 'sky'],
    ['sky', 'tree'],
    ['sky', 'bird'],
  ]);
  expect(related('sea')).toEqual(['ship', 'sky']);
  const wordNet = await readWordNet();
  expect(wordNet('harbours')).toEqual(expect.arrayContaining(['seaport', 'port', 'dock']));
  expect(wordNet('qwzx')).toEqual([]);
});

test('Eq. 10: five texts and their ten pairs', () => {
  const { vocabulary } = pictureMaker(['ship (vessel)', 'sea']);
  const terms = textTerms(vocabulary, {
    fileName: 'ship01',
    caption: 'Ships at sea',
    text: 'sea sea sea ship',
  });
  expect(terms.get(0)).toEqual([1, 0, 0.5, 0.25, 0, 0, 0.5, 0.25, 0, 0, 0, 0, 0.125, 0, 0]);
});

test('Eq. 12: the penalties of each variant, and a weighted fit', () => {
  const some = (piecewise, constrained) => [0, 1, 5].map((j) => penaltiesOf({ piecewise, constrained })[j]);
  expect([some(false, false), some(false, true), some(true, false), some(true, true)].flat()).toEqual(
    near([0.7, 0.7, 0.7, 0.7, 0.45, 0.7, 0.7, 0.7, 0.4, 0.7, 0.45, 0.4]),
  );
  // With weights 3 and 1 the mean of x is 3/4, so Sxx = Sxy = 3/4.
  const samples = [
    { terms: [1], outcome: 1, weight: 3 },
    { terms: [0], outcome: 0, weight: 1 },
  ];
  expect(fitTextWeights(samples, [0.45])).toEqual(near([0.75 / (0.75 + 0.45)]));
});

test('Eq. 1–3: a text picks the first keyword, and that keyword picks the next', async () => {
  const { many, picture, annotator } = pictureMaker(['ship', 'sea', 'tree', 'leaf']);
  const examples = many(30, (i) =>
    picture(0, i < 10 ? ['ship', 'sea'] : ['tree', 'leaf'], {
      ...regions(0),
      texts: { alt: i < 10 ? 'ship' : 'tree' },
    }),
  );
  const query = picture(0, [], { ...regions(0), texts: { alt: 'A ship' } });
  const firstTwo = async (method) =>
    Object.keys(await (await annotator(examples, method))(query)).slice(0, 2);
  for (const method of ['xu', 'rr', 'ctr-rr', 'ppwr'])
    expect(await firstTwo(method)).toEqual(['ship', 'sea']);
  for (const method of ['nokwcor', 'modelfmd']) expect(await firstTwo(method)).toEqual(['ship', 'tree']);
});

test('§4: a page joins the training set when most of its texts name one thing', () => {
  const page = (word) => ({
    fileName: `${word}_01`,
    alt: `A ${word}`,
    title: 'Daily news',
    text: `News of the ${word}`,
  });
  const pages = [page('heron'), page('tram'), page('heron'), { alt: 'heron', text: 'heron' }, page('herons')];
  expect([...pagesByKeyword(pages)]).toEqual([['heron', [0, 2, 4]]]);
});
