import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { discover } from '../../../src/main/discovery/discover.ts';
import { sampleIndices, seededRandom } from '../../../src/main/maths/random.ts';
import { rowAt, scaleToLength, stackRows } from '../../../src/main/maths/rows.ts';
import { SPACES } from '../../../src/main/spaces/spaces.ts';
import { range } from '../../support/files.ts';

const ENGLISH = [
  ['Tiger Woods', 'golf', 'putt', 'fairway', 'tournament', 'caddie', 'bunker', 'birdie'],
  ['Bengal tiger', 'jungle', 'prey', 'stripes', 'cubs', 'poachers', 'claws', 'reserve'],
  ['tiger shark', 'reef', 'diver', 'fins', 'ocean', 'teeth', 'lagoon', 'gills'],
];
const CHINESE = [
  ['水果', '果园', '农民', '丰收', '维生素', '秋天', '营养', '采摘'],
  ['手机', '电脑', '公司', '软件', '股票', '产品', '技术', '市场'],
];

/** Each photo has its subject's first phrase and some of the rest. Its pixels are noise, plus `looks` of its subject. */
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

const run = (input) => discover({ likeness: SPACES.dinov2.likeness, ...input }, () => {});
const subjectsOf = ({ topics }, labels) =>
  topics.map(({ photos }) => [...new Set(photos.map((photo) => labels[photo]))]);

test('it finds how many senses there are, with phrases as people write them', async () => {
  const { labels, input } = corpus(ENGLISH, [40, 25, 8]);
  const found = await run(input);
  expect(subjectsOf(found, labels)).toEqual([[0], [1], [2]]);
  expect(found.topics.map(({ keywords }) => keywords[0]?.keyword ?? null)).toEqual([
    'Tiger Woods',
    'Bengal tiger',
    'tiger shark',
  ]);
  for (const { keyword, share, ticked } of found.topics[0].keywords) {
    expect(ENGLISH[0]).toContain(keyword);
    expect(ticked).toBe(share > 0.5);
  }
});

test('one sense gives one topic', async () => {
  const { topics } = await run(corpus(ENGLISH, [50]).input);
  expect(topics.map(({ keywords }) => keywords[0]?.keyword ?? null)).toEqual(['Tiger Woods']);
});

test('Chinese is split and grouped', async () => {
  const { labels, input } = corpus(CHINESE, [20, 15], { between: '和' });
  const found = await run(input);
  expect(subjectsOf(found, labels)).toEqual([[0], [1]]);
  expect(found.topics.map(({ keywords }) => keywords[0]?.keyword ?? null)).toEqual(['水果', '手机']);
});

test('pictures with no text are grouped by their looks, and left unnamed', async () => {
  const { labels, input } = corpus([], [30, 20], { looks: 1.5 });
  const found = await run(input);
  expect(subjectsOf(found, labels)).toEqual([[0], [1]]);
  expect(found.topics.map(({ keywords }) => keywords[0]?.keyword ?? null)).toEqual([null, null]);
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
        expect(found.clusters).toHaveLength(photos.length);
        expect(found.graph.photoThemes.flat().every(Number.isFinite)).toBe(true);
        expect(await run(input)).toEqual(found);
      },
    ),
  );
});

test.each(['three', 'two', 'kmeans'])(
  "the paper's %s form parts senses whose words and looks both differ",
  async (method) => {
    const { labels, input } = corpus(ENGLISH, [25, 20], { looks: 1.5 });
    const found = await run({ ...input, method, themeCount: 2 });
    expect(subjectsOf(found, labels)).toEqual([[0], [1]]);
  },
);

test('coarser gives fewer topics and finer gives more', async () => {
  const { input } = corpus(ENGLISH, [30, 25, 20]);
  const counts = await Promise.all(
    [-1, 0, 1].map(async (detail) => (await run({ ...input, detail })).topics.length),
  );
  expect(counts.slice(0, 2)).toEqual([2, 3]);
  expect(counts[2]).toBeGreaterThan(3);
});

test('a broad topic holds sub-topics', async () => {
  const sport = (...own) => ['stadium, match, fans, league, coach', ...own];
  const subjects = [
    sport('racket', 'serve', 'court', 'volley', 'deuce'),
    sport('wicket', 'bowler', 'innings', 'bat', 'stumps'),
    ENGLISH[1],
  ];
  const { labels, input } = corpus(subjects, [40, 35, 30]);
  const { topics } = await run({ ...input, topicCount: 2 });
  expect(subjectsOf({ topics: topics[0].children }, labels)).toEqual([[0], [1]]);
  expect(topics[1].children).toEqual([]);
});

test('a photo that fits nowhere is left out, and near copies count once', async () => {
  const { input } = corpus(ENGLISH, [30, 20], { looks: 1.5 });
  const vectors = range(50).map((photo) => rowAt(input.vectors, photo));
  const stray = Float32Array.from(range(64), (i) => Number(i === 7));
  const copies = range(30).map((i) => vectors[0].map((value, j) => value + (i === j ? 0.05 : 0)));
  const texts = [...input.texts, 'A recipe for porridge', ...copies.map(() => input.texts[0])];
  const { topics } = await run({ texts, vectors: stackRows([...vectors, stray, ...copies], 64), seed: 0 });
  expect(topics.map(({ photos }) => photos.length)).toEqual([60, 20]);
  expect(topics.flatMap(({ photos }) => photos)).not.toContain(50);
  expect(topics[0].keywords).toEqual(
    (await run(input)).topics[0].keywords.map(({ keyword, share }) =>
      expect.objectContaining({ keyword, share }),
    ),
  );
});

test("a site's boilerplate makes neither topics nor keywords", async () => {
  const { labels, input } = corpus(ENGLISH, [30, 20]);
  const footers = [
    'Subscribe to the Herald newsletter for daily offers.',
    'Gazette cookies improve your browsing experience.',
  ];
  const found = await run({ ...input, texts: input.texts.map((text, i) => `${text}. ${footers[i % 2]}`) });
  expect(subjectsOf(found, labels)).toEqual([[0], [1]]);
  expect(ENGLISH.flat()).toEqual(
    expect.arrayContaining(found.topics.flatMap(({ keywords }) => keywords.map(({ keyword }) => keyword))),
  );
});
