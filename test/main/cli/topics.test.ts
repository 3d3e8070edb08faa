import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { commandsFor } from '../../support/command.ts';
import { drawCorpus, range } from '../../support/files.ts';
import { scratch } from '../../support/workbench.ts';

test('a run is curated and exported, and its names stay text', async () => {
  const folder = scratch();
  const tagwright = commandsFor(join(folder, 'library'), { cwd: folder });
  const [first, second] = await tagwright('discover', await drawCorpus(folder, range(20)), '--seed', 7);
  const name = '=<script>alert(1)</script>';
  await tagwright('topics', 'rename', first.id, name);
  await tagwright(
    'topics',
    'keywords',
    first.id,
    '--add',
    'R&D',
    '--map',
    `${first.keywords[1].keyword}=Things|Other`,
  );
  await tagwright('topics', 'move', first.id, second.files[0]);
  await tagwright('topics', 'move', second.id, second.files[1], '--out');
  const [{ topicIds }] = await tagwright('topics', 'split', second.id, ...second.files.slice(2, 5));
  await tagwright('topics', 'merge', ...topicIds);
  await tagwright('topics', 'defer', second.id, '--reason', 'ask Bo', '--by', 'Ada');
  const [shown] = await tagwright('topics', 'show', first.id);
  expect(shown.terms.map(({ keyword }) => keyword)).toEqual(
    expect.arrayContaining([name, 'R&D', 'Things|Other']),
  );

  await tagwright('topics', 'export', 'run.csv');
  const rows = parse(readFileSync(join(folder, 'run.csv')), { columns: true, bom: true });
  const rowOf = (file) => rows.find((row) => row.file === file);
  expect(rows).toHaveLength(20);
  expect(rowOf(second.files[0])).toMatchObject({
    topic: `'${name}`,
    'moved by hand': 'yes',
    seed: '7',
    settings: expect.stringContaining('alpha'),
  });
  expect(rowOf(second.files[1]).state).toBe('left out');
  expect(rowOf(second.files[9]).corrections).toContain('Deferred: ask Bo (Ada)');

  await tagwright('topics', 'export', 'report.html');
  const report = readFileSync(join(folder, 'report.html'), 'utf8');
  expect(report.match(/<svg xmlns/g)).toHaveLength(4);
  expect(report).not.toMatch(/<script|(src|href)="(?!data:image\/jpeg;base64,\/9j)/);
  expect(report).not.toContain(folder);

  for (const view of ['map', 'senses', 'graph', 'matrices']) {
    await tagwright('topics', 'export', `${view}.png`, '--view', view);
    expect((await sharp(join(folder, `${view}.png`)).stats()).entropy).toBeGreaterThan(0.2);
  }
  await tagwright('topics', 'export', 'map.csv', '--table', 'map', '--map', 'both', '--find', 'marsh');
  const spots = parse(readFileSync(join(folder, 'map.csv')), { columns: true, bom: true });
  expect(spots).toHaveLength(20);
  expect(new Set(spots.map(({ selected, map, seed }) => `${selected} ${map} ${seed}`))).toEqual(
    new Set(['yes both 7', 'no both 7']),
  );
});

test('ways of clustering are scored against labels, which are not stored', async () => {
  const tagwright = commandsFor(scratch());
  const source = await drawCorpus(scratch(), range(20), (n) => ({ label: n % 2 }));
  const rows = await tagwright('evaluate', source, '--experiment', 'discovery');
  expect(rows).toHaveLength(4);
  expect(rows[0]).toMatchObject({ label: 'Tagwright', nmi: expect.closeTo(1), topics: expect.closeTo(2) });
  const sweep = await tagwright('evaluate', source, '--experiment', 'sweep');
  expect(new Set(sweep.map(({ themes, topics }) => `${themes} ${topics}`)).size).toBe(39);
  expect(await tagwright('photos')).toEqual([]);
});
