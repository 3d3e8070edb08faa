import { expect, test } from 'vitest';
import { likenessMap } from '../../../src/main/discovery/likeness-map.ts';
import { graphOfGroups } from '../../../src/main/discovery/summarise-graph.ts';
import { getTopic } from '../../../src/main/library/topics.ts';
import { seededRandom } from '../../../src/main/maths/random.ts';
import { scaleToLength, stackRows } from '../../../src/main/maths/rows.ts';
import { tagPhotos } from '../../../src/main/workbench/keywords/tag-photos.ts';
import { topicGraph } from '../../../src/main/workbench/topics/explore-graph.ts';
import { photoFacets } from '../../../src/main/workbench/topics/explore-map.ts';
import { gatherTopic, mergeTopics, movePhotos } from '../../../src/main/workbench/topics/regroup-topics.ts';
import { unattended } from '../../../src/shared/work.ts';
import { range } from '../../support/files.ts';
import { discovered } from '../../support/topics.ts';

const idsOf = ({ photos }) => photos.map(({ id }) => id);

test('D, B and P are the means of their blocks, for any grouping', () => {
  const themes = range(3).map(() => ({ words: [], share: 0 }));
  const themeLinks = [
    [1, 0.5, 0],
    [0.5, 1, 0.5],
    [0, 0, 1],
  ];
  const groups = [
    [
      [0.5, 0.5, 0],
      [0.75, 0.25, 0],
    ],
    [[0.25, 0.25, 0.5]],
    [[0, 0, 1]],
  ];
  expect(graphOfGroups({ themes, themeLinks }, groups)).toMatchObject({
    homes: [0, 2],
    D: [
      [0.75, 0.25],
      [0, 1],
    ],
    B: [
      [0.5, 0.25, 0],
      [0, 0.5, 1],
    ],
    P: [
      [0.375, 0.3125, 0.25],
      [0, 0.5, 1],
    ],
  });
});

test('the graph follows a move, a new topic and a merge', async () => {
  const { workbench, birds, machines } = await discovered();
  const graph = () => topicGraph(workbench, { runId: 1 });
  const ownLink = ({ B, homes, topicIds }) =>
    B[homes.indexOf(topicIds.indexOf(birds.id))][topicIds.indexOf(birds.id)];
  const before = ownLink(graph());
  const photoIds = idsOf(machines).slice(0, 5);
  await movePhotos(workbench, { runId: 1, topicId: birds.id, photoIds });
  expect(ownLink(graph())).toBeLessThan(0.8 * before);

  const { topicIds } = await gatherTopic(workbench, { runId: 1, photoIds, name: 'towers' }, unattended());
  expect(graph().topicIds).toEqual([birds.id, machines.id, ...topicIds]);
  expect(ownLink(graph())).toBeCloseTo(before);
  await mergeTopics(workbench, graph().topicIds, unattended());
  expect(graph().nothing).toMatch(/^With one topic/);
});

test('a run that kept only its clusters shows its graph until a cluster is parted, and then says why not', async () => {
  const { workbench, birds, machines, rerun } = await discovered();
  const graph = () => topicGraph(workbench, { runId: 1 });
  const { B } = graph();
  const { library } = workbench;
  library.write(null, () => library.run("UPDATE discovery SET graph = json_remove(graph, '$.photoThemes')"));
  expect(graph().B.flat()).toEqual(B.flat().map((value) => expect.closeTo(value)));
  await movePhotos(workbench, { runId: 1, topicId: birds.id, photoIds: idsOf(machines).slice(0, 2) });
  expect(graph().nothing).toMatch(/Discover again/);
  await rerun();
  expect(graph().topicIds).toEqual([birds.id, machines.id]);
});

test('without texts there is no graph to show', async () => {
  const blank = Object.fromEntries(
    ['title', 'heading', 'caption', 'alt', 'text', 'tags'].map((field) => [field, undefined]),
  );
  const { workbench } = await discovered(() => blank);
  expect(topicGraph(workbench, { runId: 1 }).nothing).toMatch(/no texts/);
});

test('a sense replaces its word only on photos that have it, and takes photos from several topics', async () => {
  const { workbench, birds, machines } = await discovered(() => ({
    page: 'https://a.example/x',
    date: '2020-03-09',
  }));
  const make = async (photoIds, name) =>
    getTopic(
      workbench.library,
      (await gatherTopic(workbench, { runId: 1, photoIds, name, senseOf: 'crane' }, unattended()))
        .topicIds[0],
    );
  tagPhotos(workbench, { photoIds: idsOf(birds), add: ['crane'], remove: [] });
  expect(photoFacets(workbench, 1)[birds.photos[0].id]).toEqual({
    keywords: ['crane'],
    source: 'a.example',
    day: '2020-03-09',
  });

  expect(await make(idsOf(machines).slice(0, 3), 'tower')).toMatchObject({
    name: 'crane (tower)',
    relation: 'new',
  });
  const mixed = [...idsOf(birds).slice(0, 2), machines.photos[5].id];
  await expect(make(mixed, 'tower')).rejects.toThrow(/already a topic/);
  expect(await make(mixed, 'odd')).toMatchObject({ relation: 'split', target: 'crane', photoCount: 3 });
  expect([birds, machines].map(({ id }) => getTopic(workbench.library, id).photoCount)).toEqual([8, 6]);
});

test('a map follows the likeness that is asked for, also beyond its sample, and repeats with its seed', async () => {
  const random = seededRandom(1);
  const photos = range(120);
  const [look, subject] = [(n) => n % 2, (n) => Math.floor(n / 60)];
  const words = [
    ['marsh', 'heron', 'reed', 'nest'],
    ['tower', 'steel', 'cable', 'hook'],
  ];
  const texts = photos.map(
    (n) => words[subject(n)].filter((_, i) => i === n % 4 || random() < 0.7).join(', ') + ` x${n}`,
  );
  texts[0] = '';
  const vectors = stackRows(
    photos.map((n) => scaleToLength(Float32Array.from(range(8), (i) => (i === look(n)) + 0.3 * random()))),
    8,
  );
  const map = (by, seed = 0) => likenessMap({ texts, vectors, by, seed, mostLaidOut: 80 });
  const agreement = (placed, groupOf) =>
    placed.filter((one) => {
      const away = (other) => (other === one ? Infinity : Math.hypot(other.x - one.x, other.y - one.y));
      return groupOf(placed.toSorted((a, b) => away(a) - away(b))[0].index) === groupOf(one.index);
    }).length / placed.length;

  const [byPictures, byWords, byBoth] = [await map('pictures'), await map('words'), await map('both')];
  expect([byPictures, byWords, byBoth].map(({ length }) => length)).toEqual([120, 119, 120]);
  expect(agreement(byPictures, look)).toBe(1);
  expect(agreement(byPictures, subject)).toBeLessThan(0.75);
  expect(agreement(byWords, subject)).toBe(1);
  expect(agreement(byBoth, (n) => look(n) + 2 * subject(n))).toBeGreaterThan(0.9);
  expect(await map('pictures')).toEqual(byPictures);
  expect(await map('pictures', 1)).not.toEqual(byPictures);
});
