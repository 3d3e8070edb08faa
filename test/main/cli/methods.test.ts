import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { modelFolder } from '../../../src/main/spaces/models/installed.ts';
import { SPACES } from '../../../src/main/spaces/spaces.ts';
import { ANNOTATION_METHODS } from '../../../src/shared/methods.ts';
import { commandsFor, run } from '../../support/command.ts';
import { drawCorpus, drawFolder, range, write } from '../../support/files.ts';
import { scratch } from '../../support/workbench.ts';

const keywordsOf = (n) => ({ keywords: n % 2 ? ['machine', '=steel'] : ['bird', 'marsh'] });
const best = ({ suggestions }) =>
  suggestions
    .slice(0, 2)
    .map(({ keyword }) => keyword)
    .sort();

test('every method keywords new pictures, with examples, and only then are its descriptors computed', async () => {
  const folder = scratch();
  const library = scratch();
  const tagwright = commandsFor(library);
  await tagwright('import', await drawCorpus(folder, range(20), keywordsOf));
  const kinds = () =>
    new Database(join(library, 'library.sqlite')).prepare('SELECT DISTINCT kind FROM vector').pluck().all();
  expect(kinds()).toEqual(['dinov2-small']);

  const fresh = await drawFolder(scratch(), [100, 101]);
  for (const method of Object.keys(ANNOTATION_METHODS)) {
    const lines = await tagwright('annotate', ...fresh, '--method', method, '--top', 3);
    expect([method, ...lines.map(best)]).toEqual([method, ['bird', 'marsh'], ['=steel', 'machine']]);
    expect(lines[0].suggestions[0].examples[0]).toMatchObject({ source: 'cranes' });
  }
  expect(kinds()).toHaveLength(5);
  expect(await tagwright('photos')).toHaveLength(20);
});

test('every experiment runs on a train and test pair, and exports', async () => {
  const train = scratch();
  const tested = scratch();
  const out = scratch();
  const tagwright = commandsFor(join(out, 'library'));
  const four = (n) => ({ keywords: [...keywordsOf(n).keywords, 'crane', `light ${n % 5}`] });
  await tagwright('import', await drawCorpus(train, range(20), four));
  const sets = write(join(out, 'sets.csv'), 'file,keywords\n1,bird;marsh');
  const [csv, svg] = ['tables.csv', 'plots.svg'].map((name) => join(out, name));
  const source = await drawCorpus(tested, range(6, 100), four);
  const rows = await tagwright(
    'evaluate',
    source,
    '--experiment',
    'all',
    '--related',
    sets,
    '--csv',
    csv,
    '--svg',
    svg,
  );

  const counts = Object.entries(Object.groupBy(rows, ({ experiment }) => experiment)).map(
    ([name, { length }]) => `${name} ${length}`,
  );
  expect(counts.join(', ')).toBe(
    'quick 2, methods 7, given 8, features 8, size 8, update 8, graphs 4, regressions 4',
  );
  const recallOf = (label) => rows.find((row) => row.label === label).recall;
  // The default needs no example of a keyword that a caption names, and Wang's method does.
  expect([
    recallOf('Wang, those keywords, before'),
    recallOf('Tagwright, those keywords, before'),
    recallOf('Tagwright, those keywords, after'),
  ]).toEqual([0, 1, 1]);
  expect(readFileSync(csv, 'utf8')).toContain(",'=steel,100.0,100.0");
  expect((await sharp(svg).metadata()).height).toBeGreaterThan(1000);

  const outside = await commandsFor(join(out, 'empty'))(
    'evaluate',
    source,
    '--train',
    join(train, 'cranes.jsonl'),
  );
  expect(outside[0]).toMatchObject({ trainCount: 20, testCount: 6, f1: expect.closeTo(rows[0].f1, 1) });
});

test('with no model and no network it works on colour and texture, says so, and upgrades when the model arrives', async () => {
  const hub = createServer((_request, response) => response.destroy()).listen(0, '127.0.0.1');
  await once(hub, 'listening');
  onTestFinished(() => hub.close());
  const folder = scratch();
  const library = scratch();
  const options = {
    env: {
      ...process.env,
      TAGWRIGHT_CACHE: scratch(),
      HF_ENDPOINT: `http://127.0.0.1:${hub.address().port}`,
    },
  };
  const tagwright = commandsFor(library, options);
  const fresh = await drawFolder(scratch(), [100, 101]);

  const { status, stderr } = await run(
    ['import', await drawCorpus(folder, range(20)), '--library', library],
    options,
  );
  expect([status, stderr]).toEqual([0, expect.stringContaining('colour and texture')]);
  const birds = (await tagwright('discover', 'cranes')).find(({ files }) =>
    files.includes(join(folder, '0.jpg')),
  );
  await tagwright('topics', 'approve', birds.id, '--name', 'bird', '--name-only');
  const [before] = await tagwright('annotate', fresh[0]);
  expect(best(before)).toEqual(['bird']);

  await tagwright('model', modelFolder(SPACES.dinov2.model));
  const db = new Database(join(library, 'library.sqlite'));
  const count = (table) =>
    db.prepare(`SELECT count(*) FROM ${table} WHERE kind = 'dinov2-small'`).pluck().get();
  expect([count('vector'), count('topic_mean')]).toEqual([20, 1]);
  const after = await tagwright('annotate', ...fresh);
  expect(after.map(best)).toEqual([['bird'], []]);
  expect(after[0].suggestions[0].examples).not.toEqual(before.suggestions[0].examples);
  await tagwright('undo');
  expect(count('topic_mean')).toBe(0);
});

test('a branch of people names no stranger', async () => {
  const folder = scratch();
  const library = scratch();
  const tagwright = commandsFor(library);
  await tagwright(
    'import',
    await drawCorpus(folder, [0, 2, 4], () => ({
      keywords: ['Mayors|Ada Berg', 'People|Bo Dahl', 'portrait'],
    })),
  );
  const [stranger] = await drawFolder(scratch(), [100]);
  const names = async () =>
    (await tagwright('annotate', stranger, '--top', 5))[0].suggestions.map(({ keyword }) => keyword).sort();
  expect(await names()).toEqual(['Mayors|Ada Berg', 'portrait']);
  await tagwright('vocabulary', 'mark', 'Mayors', 'people');
  expect(await names()).toEqual(['portrait']);
  expect((await tagwright('vocabulary', 'list')).map(({ kind }) => kind)).toEqual([
    'subjects',
    'people',
    'subjects',
    'people',
    'subjects',
  ]);
});

test("Xu's heuristic offers a training set, which teaches nothing until it is approved", async () => {
  const tagwright = commandsFor(scratch());
  const source = await drawCorpus(scratch(), range(8), (n) =>
    n % 2 ? {} : { title: 'Heron', alt: 'A heron', caption: 'The heron', text: '' },
  );
  const heron = (await tagwright('discover', source, '--method', 'xu')).find(({ name }) => name === 'heron');
  expect(heron.files).toHaveLength(4);
  const taught = async () => (await tagwright('photos')).flatMap(({ keywords }) => keywords);
  expect(await taught()).toEqual([]);
  await tagwright('topics', 'approve', heron.id);
  expect(await taught()).toEqual(Array(4).fill('heron'));
});
