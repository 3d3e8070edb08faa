import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { SPACES } from '../../../src/main/spaces/spaces.ts';
import { importPhotos } from '../../../src/main/workbench/folders/import-photos.ts';
import { tagPhotos } from '../../../src/main/workbench/keywords/tag-photos.ts';
import { suggestForPhotos } from '../../../src/main/workbench/suggesting/suggest-keywords.ts';
import { Turns } from '../../../src/main/workbench/suggesting/turns.ts';
import { changeIn } from '../../../src/shared/contract/contract.ts';
import { unattended } from '../../../src/shared/work.ts';
import { range, drawTo } from '../../support/files.ts';
import { openWorkbench, scratch } from '../../support/workbench.ts';

test('short work goes between the pauses of long work', async () => {
  const turns = new Turns();
  const order = [];
  const long = turns.run(async (pause) => {
    while (!order.includes('short')) await pause();
    order.push('long');
  });
  await setImmediate();
  await Promise.all([long, turns.run(async () => order.push('short'))]);
  expect(order).toEqual(['short', 'long']);
});

test('a suggestion is answered while a review holds the index', async () => {
  const workbench = openWorkbench();
  const folder = scratch();
  for (const n of range(4)) await drawTo(join(folder, `${n}.jpg`), 2 * n);
  await importPhotos(workbench, { source: folder }, unattended());
  tagPhotos(workbench, { photoIds: [1, 2, 3], add: ['bird'], remove: [] });
  let isAnswered = false;
  const review = workbench.cachesFor(SPACES.dinov2).index.use(async ({ pause }) => {
    while (!isAnswered) await pause();
  });
  const suggestions = await suggestForPhotos(workbench, [4], 5);
  isAnswered = true;
  await review;
  expect(suggestions).toMatchObject([{ keyword: 'bird' }]);
});

test('a calibration is kept for one space, and is fitted again for another', async () => {
  const workbench = openWorkbench();
  let fits = 0;
  const fitting = { version: 1, usual: 0, fit: async () => ++fits };
  const fitIn = (space) => workbench.cachesFor(space).calibration.fresh(fitting);
  const [tokens] = SPACES.dinov2.descriptors;
  expect(await fitIn(SPACES.dinov2)).toBe(1);
  expect(await fitIn({ ...SPACES.dinov2 })).toBe(1);
  expect(await fitIn({ ...SPACES.dinov2, descriptors: [{ ...tokens, version: 2 }] })).toBe(2);
});

test('a change names what it made stale, also to another process', async () => {
  const workbench = openWorkbench();
  const other = openWorkbench(workbench.library.folder);
  const source = await drawTo(join(scratch(), 'bird.jpg'), 0);
  await importPhotos(workbench, { source }, unattended());
  tagPhotos(workbench, { photoIds: [1], add: ['bird'], remove: [] });
  const before = other.library.changeCount;
  tagPhotos(workbench, { photoIds: [1], add: [], remove: ['bird'] });

  const areas = other.library.areasChangedSince(before);
  expect(areas).toEqual(['history', 'taggings']);
  const { stale } = changeIn(...areas);
  expect(stale).toEqual(expect.arrayContaining(['photo', 'suggestions', 'vocabulary', 'history']));
  expect(stale.filter((name) => ['topics', 'runs', 'watches', 'photoFolders'].includes(name))).toEqual([]);
});
