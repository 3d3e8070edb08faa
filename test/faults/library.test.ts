import {
  closeSync,
  cpSync,
  existsSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  utimesSync,
  writeSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Library } from '../../src/main/library/library.ts';
import { MIGRATIONS } from '../../src/main/library/migrations/index.ts';
import { SPACES } from '../../src/main/spaces/spaces.ts';
import { tagPhotos } from '../../src/main/workbench/keywords/tag-photos.ts';
import { findPhotos } from '../../src/main/workbench/review/find-photos.ts';
import { backUpIfDue } from '../../src/main/workbench/safety/back-up.ts';
import { backupsOf, checkLibrary } from '../../src/main/workbench/safety/restore.ts';
import { IndexCache } from '../../src/main/workbench/suggesting/index-cache.ts';
import { suggestForPhotos } from '../../src/main/workbench/suggesting/suggest-keywords.ts';
import { history, undo } from '../../src/main/workbench/undo.ts';
import { commandsFor, run } from '../support/command.ts';
import { drawFolder, range, write } from '../support/files.ts';
import { unpackFixture } from '../support/fixtures.ts';
import { allPhotos, openWorkbench, scratch } from '../support/workbench.ts';

async function smallLibrary() {
  const library = join(scratch(), 'library');
  const photos = scratch();
  const tagwright = commandsFor(library);
  await drawFolder(photos, range(4));
  await tagwright('import', photos);
  await tagwright('tag', photos, '--add', 'harbour');
  return { library, photos, tagwright, file: join(library, 'library.sqlite') };
}

test.each(range(MIGRATIONS.length, 1))(
  'a library of format %i opens whole, and its decisions can be undone',
  async (format) => {
    const folder = unpackFixture(format, scratch());
    const workbench = openWorkbench(folder);
    const photos = allPhotos(workbench);
    expect(photos).toHaveLength(12);
    expect(photos.find(({ file }) => basename(file) === '0.jpg').keywords).toEqual(
      expect.arrayContaining(['Places|Tromsø', 'crane (bird)']),
    );
    expect((await findPhotos(workbench, { text: 'marsh' })).ids.length).toBeGreaterThan(0);
    expect(
      await suggestForPhotos(workbench, [photos.find(({ file }) => basename(file) === '2.jpg').id], 1),
    ).toMatchObject([{ keyword: 'Places|Tromsø' }]);
    expect(backupsOf(folder).map(({ reason }) => reason)).toEqual(
      format < MIGRATIONS.length ? ['migration'] : [],
    );
    while (history(workbench, 99).some(({ undoneAt }) => undoneAt === null)) await undo(workbench);
    expect([allPhotos(workbench), checkLibrary(folder)]).toEqual([[], []]);
  },
);

function overwriteMiddle(file) {
  const handle = openSync(file, 'r+');
  writeSync(handle, Buffer.alloc(20_000, 0xab), 0, 20_000, 40_960);
  closeSync(handle);
}

test.each([
  ['overwritten in the middle', overwriteMiddle],
  ['cut short', (file) => truncateSync(file, statSync(file).size >> 1)],
  ['emptied', (file) => truncateSync(file, 0)],
])('a library that is %s is refused, left untouched, and restored', async (_, damage) => {
  const { library, tagwright, file } = await smallLibrary();
  await tagwright('backup');
  expect(await tagwright('check')).toEqual([{ ok: true, problems: [] }]);
  damage(file);
  const damaged = readFileSync(file);
  expect(await run(['--library', library, 'undo'])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/damaged.*tagwright restore/),
  });
  expect(await run(['--library', library, 'check'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('damaged'),
  });
  expect(readFileSync(file).equals(damaged)).toBe(true);
  const [{ replaced }] = await tagwright('restore');
  expect(readFileSync(join(replaced, 'library.sqlite')).equals(damaged)).toBe(true);
  expect((await tagwright('photos')).map(({ keywords }) => keywords)).toEqual(
    range(4).map(() => ['harbour']),
  );
});

test('a lost file is not replaced by an empty library, and a backup without its file is passed over', async () => {
  const { library, tagwright, file } = await smallLibrary();
  await tagwright('backup');
  await tagwright('backup');
  rmSync(join(backupsOf(library)[0].folder, 'library.sqlite'));
  rmSync(file);
  await expect(tagwright('photos')).rejects.toThrow(/is missing.*tagwright restore/);
  await tagwright('restore');
  expect(await tagwright('photos')).toHaveLength(4);
});

test('a backup elsewhere has the collected pictures, and a library that is open is not replaced', async () => {
  const { library, tagwright } = await smallLibrary();
  write(join(library, 'collected/ab/picture.jpg'), 'an original');
  const destination = join(scratch(), 'usb');
  const other = join(scratch(), 'new');
  await tagwright('backup', destination);
  await expect(tagwright('backup', destination)).rejects.toThrow(/not empty/);
  await commandsFor(other)('restore', destination);
  expect([
    readFileSync(join(other, 'collected/ab/picture.jpg'), 'utf8'),
    await commandsFor(other)('photos'),
  ]).toEqual(['an original', await tagwright('photos')]);
  openWorkbench(library);
  await expect(tagwright('restore', destination)).rejects.toThrow(/open elsewhere/);
});

test('a backup is made each day that has a decision, and seven are kept', async () => {
  const { library } = await smallLibrary();
  const workbench = openWorkbench(library);
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  const counts = [];
  for (const day of range(11)) {
    if (day !== 2) tagPhotos(workbench, { photoIds: [1], add: [`day ${day}`], remove: [] });
    vi.setSystemTime(Date.now() + 1000);
    await backUpIfDue(workbench);
    await backUpIfDue(workbench);
    counts.push(backupsOf(library).length);
    vi.setSystemTime(Date.now() + 86_400_000);
  }
  expect(counts).toEqual([0, 1, 1, 2, 3, 4, 5, 6, 7, 7, 7]);
});

test('a second machine is refused, until the first has been silent for two minutes', async () => {
  const { library, file } = await smallLibrary();
  const mark = write(join(library, 'in-use', '77 1 reading-room'), '');
  const before = readFileSync(file);
  for (const command of ['photos', 'check'])
    expect(await run(['--library', library, command])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('open on the computer “reading-room”'),
    });
  expect([readFileSync(file).equals(before), existsSync(`${file}-shm`)]).toEqual([true, false]);
  utimesSync(mark, new Date(Date.now() - 121_000), new Date(Date.now() - 121_000));
  new Library(library).close();
  expect(readdirSync(join(library, 'in-use'))).toEqual(['closed']);
});

test('several commands and an open library decide at once, and none is lost', async () => {
  const { library, photos, tagwright } = await smallLibrary();
  const workbench = openWorkbench(library);
  const commands = Promise.all(range(6).map((n) => tagwright('tag', photos, '--add', `command ${n}`)));
  for (const n of range(30)) {
    tagPhotos(workbench, { photoIds: [1], add: [`window ${n}`], remove: [] });
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  await commands;
  expect(allPhotos(workbench)[0].keywords).toHaveLength(37);
});

test('a library moves to another machine, with its photos under another path', async () => {
  const { library, photos } = await smallLibrary();
  const newLibrary = join(scratch(), 'library');
  const newPhotos = join(scratch(), 'photos');
  cpSync(photos, newPhotos, { recursive: true });
  rmSync(photos, { recursive: true });
  renameSync(library, newLibrary);
  const tagwright = commandsFor(newLibrary);
  await tagwright('roots', 'relink', photos, newPhotos);
  expect(await tagwright('import', newPhotos)).toMatchObject([{ added: 0, offline: 0 }]);
  expect((await tagwright('write')).map(({ status }) => status)).toEqual(range(4).map(() => 'written'));
});

test('the saved index is built again if it is damaged, or of another state of the library', async () => {
  const folder = unpackFixture(MIGRATIONS.length, scratch());
  const db = new Database(join(folder, 'library.sqlite'));
  db.exec(
    `WITH RECURSIVE n (i) AS (SELECT 100 UNION ALL SELECT i + 1 FROM n WHERE i < 1299)
             INSERT INTO content (id, hash, width, height) SELECT i, printf('%064d', i), 4, 3 FROM n;
           INSERT INTO vector SELECT id, kind, version, data FROM content, vector WHERE id >= 100 AND content_id = 1;
           INSERT INTO photo (root_id, path, content_id, size, modified_at) SELECT 1, id, id, 1, 1 FROM content WHERE id >= 100`,
  ).close();
  const workbench = openWorkbench(folder);
  const file = join(folder, 'pictures.index');
  async function load() {
    const reads = vi.spyOn(workbench.library, 'all');
    const { rowCount, exampleCount } = await new IndexCache(workbench.library, SPACES.dinov2, () => {}).use(
      async ({ index }) => index,
    );
    const isRebuilt = reads.mock.calls.length > 1000;
    reads.mockRestore();
    return { rowCount, exampleCount, isRebuilt };
  }
  const first = await load();
  tagPhotos(workbench, { photoIds: [500], add: ['later'], remove: [] });
  const later = { ...first, exampleCount: first.exampleCount + 1 };
  expect([first.isRebuilt, await load()]).toEqual([true, { ...later, isRebuilt: false }]);
  for (const spoil of [
    overwriteMiddle,
    () => truncateSync(file, 5000),
    () => workbench.library.run("UPDATE cache_state SET index_token = 'other'"),
  ]) {
    spoil(file);
    expect(await load()).toEqual(later);
  }
});
