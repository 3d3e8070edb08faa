import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../src/main/maths/random.ts';
import { graphOfGroups } from '../../src/main/discovery/summarise-graph.ts';
import { categoriesOf } from '../../src/shared/plots/colouring.ts';
import { figureOf } from '../../src/shared/plots/explore-views.ts';
import { groupsOf } from '../../src/shared/plots/groups.ts';
import { layOutLikeness } from '../../src/shared/plots/map-layout.ts';
import { textWidth } from '../../src/shared/plots/plot.ts';
import { mapScene } from '../../src/shared/plots/scene.ts';
import { toSvg } from '../../src/shared/plots/svg.ts';
import { range } from '../support/files.ts';

function madeUpScene(sizes, seed) {
  const random = seededRandom(seed);
  const table = (rows, columns) => range(rows).map(() => range(columns).map(random));
  const count = sizes.length;
  const themeCount = sizes.length + 5;
  let lastId = 0;
  const topics = sizes.map((size, i) => ({
    id: i + 1,
    name: i % 2 ? '人民代表大会的一个很长很长的名字' : 'A rather long name for a <topic>',
    photos: range(size).map(() => ({ id: ++lastId, hash: 'hash', width: 4, height: 3 })),
    children: [],
  }));
  const looks = Object.fromEntries(range(lastId, 1).map((id) => [id, [random(), random()]]));
  const run = { name: '<topic>', method: 'default', seed: 7, topics, leftOut: [], looks };
  const themes = range(themeCount).map(() => ({
    words: ['several', 'longish', 'words of a theme'],
    share: random(),
  }));
  const graph = {
    ...graphOfGroups(
      { themes, themeLinks: table(themeCount, themeCount) },
      range(count).map(() => table(1, themeCount)),
    ),
    topicIds: topics.map(({ id }) => id),
    lookLinks: table(count, count),
  };
  const groups = groupsOf(run);
  return { run, groups, graph, map: mapScene(run, groups, {}), selected: new Set([1]), state: {} };
}

const scenes = fc
  .tuple(fc.array(fc.integer({ min: 1, max: 200 }), { minLength: 1, maxLength: 40, size: 'max' }), fc.nat())
  .map((both) => madeUpScene(...both));

function boxOf({ text, attributes: { x, y, textAnchor, fontSize } }) {
  const width = (textWidth(text) * fontSize) / 12;
  const left = x - ({ middle: 0.5, end: 1 }[textAnchor] ?? 0) * width;
  return { left, right: left + width, top: y - fontSize / 2, bottom: y + fontSize / 2 };
}

test.each(['map', 'graph', 'matrices'])(
  'in the %s no two labels collide, and names stay text',
  async (view) => {
    await fc.assert(
      fc.property(scenes, fc.integer({ min: 420, max: 1200 }), (scene, width) => {
        const plot = figureOf(view, scene, width);
        const boxes = plot.shapes
          .filter(({ tag, attributes }) => tag === 'text' && !attributes.transform)
          .map(boxOf)
          .sort((a, b) => a.top - b.top);
        const touches = (a, b) => b.top < a.bottom && a.left < b.right && b.left < a.right;
        expect(boxes.filter((a, i) => boxes.slice(i + 1, i + 60).some((b) => touches(a, b)))).toEqual([]);
        expect(toSvg([plot])).not.toMatch(/NaN|undefined|<topic/);
      }),
      { numRuns: 15 },
    );
  },
);

test('on the map every photo has a cell of its own', async () => {
  await fc.assert(
    fc.property(scenes, ({ run, map }) => {
      const { cells } = map.layout;
      const photoCount = run.topics.flatMap(({ photos }) => photos).length;
      expect([
        new Set(cells.map(({ x, y }) => `${x} ${y}`)).size,
        new Set(cells.map(({ photo }) => photo.id)).size,
      ]).toEqual([photoCount, photoCount]);
    }),
  );
});

test('a map of 400 is exported with 400 whole pictures, a legend, and its method and seed', () => {
  const svg = toSvg([figureOf('map', madeUpScene([250, 150], 0), 640)]);
  expect(svg.match(/<image/g)).toHaveLength(400);
  expect(svg).not.toContain('slice');
  expect(svg).toContain(': 150 photos');
  expect(svg.replace(/<\/text>\s*<text[^>]*>/g, ' ')).toContain('method default, seed 7');
});

const photos = (...ids) => ids.map((id) => ({ id }));

test('an opened topic shows as its sub-topics and its rest, and a rejection is marked all the way down', () => {
  const child = { id: 3, name: 'surf', state: 'proposed', photos: photos(1, 2), children: [] };
  const run = {
    topics: [
      { id: 1, name: 'sea', state: 'rejected', photos: photos(1, 2, 3), children: [child] },
      { id: 2, name: 'hand', state: 'proposed', photos: photos(4), children: [] },
    ],
  };
  const opened = groupsOf(run, [1]);
  expect(opened.map((group) => [group.name, group.photos.length])).toEqual([
    ['× surf (rejected)', 2],
    ['× sea (rejected), the rest', 1],
    ['hand', 1],
  ]);
  expect(opened.at(-1).swatch).toEqual(groupsOf(run).at(-1).swatch);
  expect(new Set(opened.map(({ swatch }) => swatch.colour)).size).toBe(3);
});

test('a photo is on a border when half of those most like it are in another topic', () => {
  const groups = [photos(1, 2, 3), photos(4, 5, 6)].map((own) => ({ photos: own, children: [] }));
  const nearest = { 1: [2, 3, 4, 5], 2: [1, 3, 4, 5], 3: [4, 2, 1], 4: [5, 6], 5: [4, 6], 6: [4, 5] };
  const spots = range(6, 1).map((id) => ({ id, x: id, y: 0, nearest: nearest[id] }));
  expect([...layOutLikeness(groups, [], spots).border]).toEqual([3]);
});

test.each([
  ['keyword', { bird: [2], heron: [1], Others: [3, 4] }],
  ['source', { 'a.example': [1, 2, 3], scans: [4] }],
  ['date', { '2020-01': [1], '2020-03': [2, 3], 'No date': [4] }],
])('colouring by %s', (colouring, expected) => {
  const facets = {
    1: { keywords: ['crane', 'bird', 'heron'], source: 'a.example', day: '2020-01-05' },
    2: { keywords: ['crane', 'bird'], source: 'a.example', day: '2020-03-01' },
    3: { keywords: ['crane'], source: 'a.example', day: '2020-03-09' },
    4: { keywords: ['crane'], source: 'scans' },
  };
  const categories = categoriesOf([], photos(1, 2, 3, 4), colouring, facets);
  expect(Object.fromEntries(categories.map((one) => [one.name, one.photos.map(({ id }) => id)]))).toEqual(
    expected,
  );
});
