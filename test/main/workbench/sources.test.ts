import { existsSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { listPhotoIds } from '../../../src/main/library/search-photos.ts';
import { overview } from '../../../src/main/workbench/review/browse-photos.ts';
import { checkWatches, isActive } from '../../../src/main/workbench/sources/check-watches.ts';
import { removeOrphans } from '../../../src/main/workbench/sources/clear-unused.ts';
import { collect, sourcesOf } from '../../../src/main/workbench/sources/collect.ts';
import { removeCorpus, renameCorpus } from '../../../src/main/workbench/sources/corpora.ts';
import { exportWatches, importWatches } from '../../../src/main/workbench/sources/exchange-watches.ts';
import { corpusForSaved, sortDropped } from '../../../src/main/workbench/sources/saved-pages.ts';
import {
  addWatches,
  changeWatch,
  changeWebSettings,
  watches,
} from '../../../src/main/workbench/sources/watches.ts';
import { approveTopics } from '../../../src/main/workbench/topics/approve-topics.ts';
import { topicQueue } from '../../../src/main/workbench/topics/browse-topics.ts';
import { redo, undo } from '../../../src/main/workbench/undo.ts';
import { unattended } from '../../../src/shared/work.ts';
import { commandsFor } from '../../support/command.ts';
import { drawTo, range, write } from '../../support/files.ts';
import { daysAgo, drawnArticles, publish } from '../../support/server.ts';
import { discovered } from '../../support/topics.ts';
import { site } from '../../support/web.ts';
import { allPhotos, openWorkbench, scratch, snapshot } from '../../support/workbench.ts';

const namesOf = (workbench) => overview(workbench).corpora.map(({ name }) => name);
const listed = (workbench) =>
  watches(workbench).map(({ corpus, kind, target, everyHours, isPaused }) => [
    corpus,
    kind,
    target,
    everyHours,
    isPaused,
  ]);

test("removing a corpus of one's own keeps its photos and every keyword, and can be undone and redone", async () => {
  const { workbench, birds } = await discovered();
  approveTopics(workbench, [{ id: birds.id, name: 'herons', keywords: [] }]);
  const [photos, before] = [allPhotos(workbench), snapshot(workbench)];
  expect(photos.filter(({ keywords }) => keywords.includes('herons'))).toHaveLength(10);
  removeCorpus(workbench, 1);
  expect([namesOf(workbench), topicQueue(workbench), allPhotos(workbench)]).toEqual([[], [], photos]);
  await undo(workbench);
  expect(snapshot(workbench)).toEqual(before);
  await redo(workbench);
  expect([namesOf(workbench), allPhotos(workbench)]).toEqual([[], photos]);
});

test('a watched corpus is renamed during a check, and goes with the pictures that no other has', async () => {
  const workbench = openWorkbench();
  const { library } = workbench;
  const server = await site();
  publish(server, drawnArticles([0, 2, 4, 6], daysAgo(0)));
  addWatches(workbench, { sources: sourcesOf([`${server.origin}/feed`], {}), corpus: 'news', everyHours: 6 });
  const checking = checkWatches(workbench, isActive, unattended());
  renameCorpus(workbench, 1, ' Birds ');
  await checking;
  await collect(
    workbench,
    { sources: sourcesOf([`${server.origin}/articles/0`], {}), corpus: 'one' },
    unattended(),
  );
  expect(namesOf(workbench)).toEqual(['Birds', 'one']);
  expect(() => renameCorpus(workbench, 1, 'one')).toThrow('There is a corpus “one” already.');

  const [{ id, photos }] = topicQueue(workbench);
  approveTopics(workbench, [{ id, name: 'herons', keywords: [] }]);
  const examples = () => listPhotoIds(library, { keyword: 'herons', withCollected: true }).length;
  expect([examples(), listPhotoIds(library, { keyword: 'herons' })]).toEqual([4, []]);
  expect(removeCorpus(workbench, 1).summary).toBe(
    'Removed the corpus “Birds”, with 1 watched source, 1 topic and 3 collected pictures (3 with keywords)',
  );
  expect([examples(), watches(workbench)]).toEqual([1, []]);

  for (const { file } of photos) utimesSync(file, daysAgo(9), daysAgo(9));
  await removeOrphans(library);
  await undo(workbench);
  expect([
    examples(),
    watches(workbench).length,
    photos.filter(({ file }) => existsSync(file)).length,
  ]).toEqual([4, 1, 4]);
});

test("two sites' index.html get a corpus each, and the same page finds its own again", async () => {
  const workbench = openWorkbench();
  const folder = scratch();
  const pages = ['a/site', 'b/site', 'c/other'].map((name) =>
    write(join(folder, name, 'index.html'), '<img src=p.jpg>'),
  );
  for (const [n, page] of pages.entries()) {
    await drawTo(join(page, '../p.jpg'), n);
    await collect(
      workbench,
      { sources: sourcesOf([page], {}), corpus: corpusForSaved(workbench, page) },
      unattended(),
    );
  }
  expect(namesOf(workbench)).toEqual(['Saved pages: site', 'Saved pages: site/index', 'Saved pages: other']);
  renameCorpus(workbench, 2, 'Second');
  expect(corpusForSaved(workbench, pages[1])).toBe('Second');
});

test('what is dropped is told apart as saved pages, photos, or either', async () => {
  const folder = scratch();
  const at = (...names) => names.map((name) => join(folder, name));
  const album = range(21).map((n) => `album/${n}.jpg`);
  for (const file of at(
    'saved/May/a.html',
    'saved/May/a_files/p.jpg',
    'mirror/a.html',
    'mirror/p.jpg',
    'album/index.html',
    ...album,
    'scans/raw_files/p.jpg',
  ))
    write(file, '');
  expect(
    await sortDropped(
      at('saved', 'mirror', 'album', 'scans', 'saved/May/a.html', 'saved/May/a_files', 'mirror/p.jpg'),
    ),
  ).toEqual({
    pages: at('saved', 'saved/May/a.html'),
    either: at('mirror'),
    photos: at('album', 'scans', 'mirror/p.jpg'),
  });
});

test('watches go through OPML whole, and importing them again adds nothing', async () => {
  const [mine, theirs] = [openWorkbench(), openWorkbench()];
  addWatches(mine, {
    sources: sourcesOf(['https://example.org/feed?a=1&b=2'], { query: '"tower" <crane>', from: ['gdelt'] }),
    corpus: 'Häfen & "docks"',
    everyHours: 24,
  });
  changeWatch(mine, 2, 'pause');
  const file = join(scratch(), 'watches.opml');
  expect(await exportWatches(mine, { file })).toBe(2);
  await importWatches(theirs, file);
  expect((await importWatches(theirs, file)).summary).toMatch(/0 sources.*2 watched already/);
  expect(listed(theirs)).toEqual(listed(mine));
  await undo(theirs);
  await undo(theirs);
  expect(namesOf(theirs)).toEqual([]);
});

test("a feed reader's OPML gives a corpus for each folder, and a bad entry costs only itself", async () => {
  const workbench = openWorkbench();
  const opml = `<?xml version="1.0" encoding="ISO-8859-1"?><opml version="1.0"><head><title>Feeds</title></head><body>
    <outline text="Loose" xmlurl="feed://example.org/a?x=1&y=2"/>
    <outline title="News"><outline text="Küste"><outline type="RSS" text="B" xmlUrl=" https://example.org/b "/></outline></outline>
    <outline text="Off" isComment="true"><outline xmlUrl="https://example.org/c"/></outline>
    <outline text="Local" xmlUrl="file:///feed.xml"/><outline text="Site" htmlUrl="https://example.org/"/>
    <outline text="More" type="include" url="https://example.org/more"/><outline text="Empty folder"/>`;
  const file = write(join(scratch(), 'reader.xml'), Buffer.from(opml, 'latin1'));
  const { skipped } = await importWatches(workbench, file);
  expect(listed(workbench)).toEqual([
    ['Feeds', 'address', 'https://example.org/a?x=1&y=2', 6, false],
    ['Küste', 'address', 'https://example.org/b', 6, false],
  ]);
  expect(skipped.map((one) => one.file)).toEqual(['Local', 'Site', 'More', file]);
  const refusal = (text) => expect(importWatches(workbench, write(file, text))).rejects;
  await refusal('<rss/>').toThrow('It is not an OPML file.');
  await refusal('<opml><body/></opml>').toThrow('lists no feed');
  await refusal(`<opml><body>${'<outline xmlUrl="a"/>'.repeat(2001)}</body></opml>`).toThrow(
    'more than 2000 feeds',
  );
});

test('a contact must be an e-mail address or a URL', () => {
  expect(() => changeWebSettings(openWorkbench(), { contact: 'Ada' })).toThrow('e-mail address');
});

test('the commands import, retry and export watches, and list, rename and remove corpora', async () => {
  const folder = scratch();
  const server = await site({ '/feed': '<rss/>' });
  const tagwright = commandsFor(join(folder, 'library'));
  const file = write(
    join(folder, 'in.opml'),
    `<opml><body><outline xmlUrl="${server.origin}/feed"/></body></opml>`,
  );
  expect(await tagwright('watch', 'import', file, '--corpus', 'news')).toMatchObject([
    { watchIds: [1], skipped: [] },
  ]);
  await tagwright('corpus', 'rename', 'news', 'Harbour');
  expect(await tagwright('watch', 'retry', 1)).toMatchObject([
    { corpus: 'Harbour', problem: null, checkedAt: expect.any(String) },
  ]);
  expect(await tagwright('watch', 'export', join(folder, 'out.opml'))).toMatchObject([{ watches: 1 }]);
  expect(await tagwright('corpus', 'list')).toEqual([
    { name: 'Harbour', source: null, photos: 0, collected: true },
  ]);
  expect((await tagwright('corpus', 'remove', 'Harbour'))[0].summary).toMatch(/1 watched source/);
});
