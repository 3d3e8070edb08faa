import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../src/main/maths/random.ts';
import { EXPLORE_VIEWS } from '../../src/shared/plots/explore-views.ts';
import { layOutMap } from '../../src/shared/plots/map-layout.ts';
import { textWidth, toSvg } from '../../src/shared/plots/plot.ts';
import { range } from '../support/files.ts';

function madeUpRun(sizes, seed) {
  const random = seededRandom(seed);
  const table = (rows, columns) => range(rows).map(() => range(columns).map(random));
  const count = sizes.length;
  const themeCount = sizes.length + 5;
  let lastId = 0;
  const topics = sizes.map((size, i) => ({
    id: i + 1,
    name: i % 2 ? '人民代表大会的一个很长很长的名字' : 'A rather long name for a <topic>',
    photos: range(size).map(() => ({ id: ++lastId, hash: 'hash' })),
  }));
  return {
    topics,
    leftOut: [],
    looks: Object.fromEntries(range(lastId, 1).map((id) => [id, [random(), random()]])),
    clusters: topics.map(({ id, name, photos }) => ({
      label: name,
      size: photos.length,
      hash: 'hash',
      topicId: id,
    })),
    graph: {
      themes: range(themeCount).map((theme) => ({
        words: ['several', 'longish', 'words of a theme'],
        cluster: theme % count,
        share: random(),
      })),
      themeLinks: table(themeCount, themeCount),
      photoLinks: table(themeCount, count),
      ...Object.fromEntries(['lookLinks', 'D', 'B', 'P'].map((name) => [name, table(count, count)])),
    },
  };
}

const runs = fc
  .tuple(fc.array(fc.integer({ min: 1, max: 200 }), { minLength: 1, maxLength: 40, size: 'max' }), fc.nat())
  .map((both) => madeUpRun(...both));

function boxOf({ text, attributes: { x, y, textAnchor, fontSize } }) {
  const width = (textWidth(text) * fontSize) / 12;
  const left = x - ({ middle: 0.5, end: 1 }[textAnchor] ?? 0) * width;
  return { left, right: left + width, top: y - fontSize / 2, bottom: y + fontSize / 2 };
}

test.each(['map', 'graph', 'matrices'])(
  'in the %s no two labels collide, and names stay text',
  async (view) => {
    await fc.assert(
      fc.property(runs, fc.integer({ min: 420, max: 1000 }), (run, width) => {
        const plot = EXPLORE_VIEWS[view].layOut({ run, focus: [1] }, width);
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
    fc.property(runs, (run) => {
      const { cells } = layOutMap(run);
      const photoCount = run.topics.flatMap(({ photos }) => photos).length;
      expect([
        new Set(cells.map(({ column, row }) => `${column} ${row}`)).size,
        new Set(cells.map(({ photo }) => photo.id)).size,
      ]).toEqual([photoCount, photoCount]);
    }),
  );
});
