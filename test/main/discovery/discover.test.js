import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { discover } from '../../../src/main/discovery/discover.ts';
import { sampleIndices, seededRandom } from '../../../src/main/maths/random.ts';
import { scaleToLength, stackRows } from '../../../src/main/maths/rows.ts';
import { range } from '../../support/files.js';

const ENGLISH = [
  ['Tiger Woods', 'golf', 'putt', 'fairway', 'tournament', 'caddie', 'bunker', 'birdie'],
  ['Bengal tiger', 'jungle', 'prey', 'stripes', 'cubs', 'poachers', 'claws', 'reserve'],
  ['tiger shark', 'reef', 'diver', 'fins', 'ocean', 'teeth', 'lagoon', 'gills'],
];
const CHINESE = [
  ['水果', '果园', '农民', '丰收', '维生素', '秋天', '营养', '采摘'],
  ['手机', '电脑', '公司', '软件', '股票', '产品', '技术', '市场'],
];

/** Each photo has its subject's first term and some of the rest. Its pixels are noise, plus `looks` of its subject. */
function corpus(subjects, sizes, { looks = 0, between = ', ' } = {}) {
  const random = seededRandom(7);
  const labels = sizes.flatMap((size, subject) => range(size).map(() => subject));
  const texts = labels.map((subject) => {
    const [first, ...rest] = subjects[subject] ?? [];
    return [first, ...sampleIndices(rest.length, 4, random).map((i) => rest[i])].join(between);
  });
  const vectors = labels.map((subject) =>
    scaleToLength(Float32Array.from(range(64), (i) => random() - 0.3 + (i % 8 === subject ? looks : 0))),
  );
  return { labels, input: { texts, vectors: stackRows(vectors, 64), seed: 0 } };
}

const run = (input) => discover(input, () => {});
const subjectsOf = ({ topics }, labels) =>
  topics.map(({ photos }) => [...new Set(photos.map((photo) => labels[photo]))]);

test('it finds how many senses there are, with phrases as people write them', async () => {
  const { labels, input } = corpus(ENGLISH, [40, 25, 8]);
  const found = await run(input);
  expect(subjectsOf(found, labels)).toEqual([[0], [1], [2]]);
  expect(found.topics.map(({ name }) => name)).toEqual(['Tiger Woods', 'Bengal tiger', 'tiger shark']);
  for (const { keyword, share, ticked } of found.topics[0].keywords) {
    expect(ENGLISH[0]).toContain(keyword);
    expect(ticked).toBe(share > 0.5);
  }
});

test('one sense gives one topic', async () => {
  const { topics } = await run(corpus(ENGLISH, [50]).input);
  expect(topics.map(({ name }) => name)).toEqual(['Tiger Woods']);
});

test('Chinese is split and grouped', async () => {
  const { labels, input } = corpus(CHINESE, [20, 15], { between: '和' });
  const found = await run(input);
  expect(subjectsOf(found, labels)).toEqual([[0], [1]]);
  expect(found.topics.map(({ name }) => name)).toEqual(['水果', '手机']);
});

test('pictures with no text are grouped by their looks, and left unnamed', async () => {
  const { labels, input } = corpus([], [30, 20], { looks: 1.5 });
  const found = await run(input);
  expect(subjectsOf(found, labels)).toEqual([[0], [1]]);
  expect(found.topics.map(({ name }) => name)).toEqual([null, null]);
});

test('photos beyond the sample that chooses the number of topics are placed too', async () => {
  const { labels, input } = corpus(ENGLISH, [1000, 600, 300]);
  expect(subjectsOf(await run(input), labels)).toEqual([[0], [1], [2]]);
});

test('whatever the input, each photo is in one topic at most, and a seed repeats', async () => {
  const photo = fc.record({ text: fc.oneof(fc.string({ unit: 'grapheme' }), fc.lorem()), look: fc.nat(3) });
  await fc.assert(
    fc.asyncProperty(
      fc.array(photo, { minLength: 1, maxLength: 30, size: 'max' }),
      fc.nat(),
      async (photos, seed) => {
        const vectors = photos.map(({ look }) => Float32Array.from(range(4), (i) => Number(i === look)));
        const input = { texts: photos.map(({ text }) => text), vectors: stackRows(vectors, 4), seed };
        const found = await run(input);
        const placed = found.topics.flatMap((topic) => topic.photos);
        expect(new Set(placed).size).toBe(placed.length);
        expect(found.graph.P.flat().every(Number.isFinite)).toBe(true);
        expect(await run(input)).toEqual(found);
      },
    ),
  );
});
