import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../src/main/maths/random.ts';
import { layOutComplexGraph } from '../../src/renderer/charts/complex-graph-layout.ts';
import { range } from '../support/files.js';

test('the focused cluster is drawn, no labels collide, and all stays inside the frame', async () => {
  const count = fc.integer({ min: 1, max: 40 });
  await fc.assert(
    fc.property(count, count, fc.nat(), (themeCount, clusterCount, seed) => {
      const random = seededRandom(seed);
      const table = (rows, columns) => range(rows).map(() => range(columns).map(random));
      const graph = {
        themes: range(themeCount).map((theme) => ({
          words: [],
          cluster: theme % clusterCount,
          share: random(),
        })),
        themeLinks: table(themeCount, themeCount),
        photoLinks: table(themeCount, clusterCount),
        ...Object.fromEntries(['D', 'B', 'P'].map((name) => [name, table(clusterCount, clusterCount)])),
      };
      const { themes, clusters, ribbons, arcs, height } = layOutComplexGraph(graph, seed % clusterCount, 500);

      expect(clusters.map(({ cluster }) => cluster)).toContain(seed % clusterCount);
      for (const [nodes, size] of [
        [themes, 20],
        [clusters, 44],
      ]) {
        const edges = [0, ...nodes.flatMap(({ y }) => [y - size / 2, y + size / 2]), height];
        expect(edges).toEqual(edges.toSorted((a, b) => a - b));
      }
      expect([...ribbons, ...arcs].map(({ path }) => path).join()).not.toContain('NaN');
    }),
  );
});
