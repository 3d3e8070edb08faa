import { existsSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { brotliCompressSync, gzipSync, zstdCompressSync } from 'node:zlib';
import { expect, onTestFinished, test, vi } from 'vitest';
import { overview, photosWithKeywords } from '../../../src/main/workbench/review/browse-photos.ts';
import { checkWatches, isActive, isDue } from '../../../src/main/workbench/sources/check-watches.ts';
import { clearUnused } from '../../../src/main/workbench/sources/clear-unused.ts';
import { collect, sourcesOf } from '../../../src/main/workbench/sources/collect.ts';
import {
  addWatches,
  changeWatch,
  changeWebSettings,
  watches,
} from '../../../src/main/workbench/sources/watches.ts';
import { tagPhotos } from '../../../src/main/workbench/keywords/tag-photos.ts';
import { runDetail, topicQueue } from '../../../src/main/workbench/topics/browse-topics.ts';
import { renameTopic } from '../../../src/main/workbench/topics/review-topics.ts';
import { history, redo, undo } from '../../../src/main/workbench/undo.ts';
import { listPhotoIds } from '../../../src/main/library/search-photos.ts';
import { unattended } from '../../../src/shared/work.ts';
import { commandsFor, run } from '../../support/command.ts';
import { drawing, drawTo, range, write } from '../../support/files.ts';
import { daysAgo, drawnArticles, jpegOf, publish } from '../../support/server.ts';
import { site } from '../../support/web.ts';
import { allPhotos, openWorkbench, scratch, snapshot } from '../../support/workbench.ts';

const collectFrom = async (workbench, given, corpus = 'web') =>
  (await collect(workbench, { sources: sourcesOf(given, {}), corpus }, unattended())).outcomes;
const [birds, machines] = [0, 1].map(
  (parity) =>
    (count, first = 0) =>
      range(count, first).map((n) => 2 * n + parity),
);

function record(address, type, body, headers = '') {
  const http = Buffer.concat([
    Buffer.from(`HTTP/1.1 200 OK\r\nContent-Type: ${type}\r\n${headers}\r\n`),
    Buffer.from(body),
  ]);
  const head = `WARC/1.0\r\nWARC-Type: response\r\nWARC-Target-URI: ${address}\r\nContent-Type: application/http; msgtype=response\r\nContent-Length: ${http.length}\r\n\r\n`;
  return gzipSync(Buffer.concat([Buffer.from(head), http, Buffer.from('\r\n\r\n')]));
}

function letAnHourPass() {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 3_600_000, shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
}

async function watching(numbers, date = daysAgo(1)) {
  const workbench = openWorkbench();
  const server = await site();
  publish(server, drawnArticles(numbers, date));
  addWatches(workbench, { sources: sourcesOf([`${server.origin}/feed`], {}), corpus: 'news', everyHours: 6 });
  const check = (isChosen = isActive, options) => checkWatches(workbench, isChosen, unattended(), options);
  return { workbench, server, check };
}

test('the command prints each picture once, goes on past a failing source, and feeds discovery', async () => {
  const server = await site();
  const library = scratch();
  publish(server, drawnArticles(range(12), daysAgo(0)));
  const tagwright = commandsFor(library);
  const lines = await tagwright(
    'collect',
    `${server.origin}/gone`,
    `${server.origin}/feed`,
    `${server.origin}/articles/0`,
    '--corpus',
    'cranes',
  );
  const { title, heading = null, caption } = server.articles[0];
  expect([lines.length, existsSync(lines[0].file)]).toEqual([12, true]);
  expect(lines[0]).toMatchObject({
    url: `${server.origin}/pictures/0.jpg`,
    page: `${server.origin}/articles/0`,
    title,
    heading,
    caption,
    licence: null,
  });
  expect((await tagwright('discover', 'cranes')).map(({ files }) => files.length)).toEqual([6, 6]);
  expect([await tagwright('photos'), (await tagwright('photos', '--corpus', 'cranes'))[0].credit]).toEqual([
    [],
    `Licence unknown · ${new URL(server.origin).host}`,
  ]);
  expect(
    await run(['--library', library, 'collect', `${server.origin}/gone`, '--corpus', 'x']),
  ).toMatchObject({ status: 1, stderr: expect.stringMatching(/404/) });
});

test('copies of a picture are one photo with every credit, bad pictures cost only themselves, and undo takes it all back', async () => {
  const workbench = openWorkbench();
  const other = await site({ '*': () => jpegOf(5) });
  const [whole, small, icon] = await Promise.all(
    [drawing(0), drawing(0).resize(240), drawing(1).resize(48)].map((one) => one.jpeg().toBuffer()),
  );
  const server = await site({
    '/a': `<img src=/whole><img src=/tiny><img src=/broken><img src=/cut><img src="${other.origin}/p">`,
    '/b': '<img src=/small>',
    '/c': '<img src=/again>',
    '/whole': whole,
    '/again': whole,
    '/small': small,
    '/tiny': icon,
    '/broken': '<html>',
    '/cut': whole.subarray(0, 700),
  });
  const before = snapshot(workbench);
  const outcomes = await collectFrom(
    workbench,
    ['a', 'b', 'c'].map((page) => `${server.origin}/${page}`),
  );
  expect(outcomes.map(({ kept }) => kept.map(({ photoId }) => photoId))).toEqual([[1], [1], [1]]);
  expect([
    outcomes[0].skipped.length,
    other.requests,
    readdirSync(join(workbench.library.folder, 'collected')).length,
  ]).toEqual([3, [], 1]);
  await undo(workbench);
  expect(snapshot(workbench)).toEqual(before);
});

test('saved pages, MHTML and WARC are read offline, and a page reads no file outside its folder', async () => {
  const workbench = openWorkbench();
  const folder = scratch();
  const server = await site({ '*': () => jpegOf(9) });
  const outside = await drawTo(join(folder, 'own.jpg'), 7);
  await drawTo(join(folder, 'saved/A page_files/bird.jpg'), 0);
  symlinkSync(outside, join(folder, 'saved/A page_files/link.jpg'));
  const sources = [
    'A page_files/bird.jpg',
    'A page_files/link.jpg',
    '100%.jpg',
    'a%2Fb.jpg',
    '../own.jpg',
    pathToFileURL(outside).href,
    `${server.origin}/p.jpg`,
  ];
  write(
    join(folder, 'saved/A page.HTML'),
    `<title>saved</title>${sources.map((src) => `<img src="${src}">`).join('')}`,
  );

  const part = (type, address, encoding, body) =>
    `--b\r\nContent-Type: ${type}\r\nContent-Location: ${address}\r\nContent-Transfer-Encoding: ${encoding}\r\n\r\n${body}\r\n`;
  write(
    join(folder, 'saved/b.mhtml'),
    `Content-Type: multipart/related; boundary=b\r\n\r\n${part('text/html; charset=iso-8859-1', 'https://example.org/', 'quoted-printable', '<title>caf=E9</title><img src=3Da.jpg>')}${part('image/jpeg', 'https://example.org/a.jpg', 'base64', (await jpegOf(1)).toString('base64'))}--b--`,
  );
  write(
    join(folder, 'saved/c.warc.gz'),
    Buffer.concat([
      record('https://example.org/c.jpg', 'image/jpeg', await jpegOf(2)),
      record('https://example.org/', 'text/html', '<title>crawled</title><img src=c.jpg>'),
    ]),
  );
  write(join(folder, 'saved/d.warc'), 'not one');

  const [{ kept, skipped }] = await collectFrom(workbench, [join(folder, 'saved')]);
  expect([kept.map(({ title }) => title), skipped.length, server.requests]).toEqual([
    ['saved', 'café', 'crawled'],
    2,
    [],
  ]);
});

test('a watch fetches only what is new, keeps edits, puts a new subject first, and decides nothing', async () => {
  const { workbench, server, check } = await watching(birds(8));
  await check(isDue);
  const [{ id }] = topicQueue(workbench);
  renameTopic(workbench, id, 'herons');
  server.requests.length = 0;
  expect([await check(isDue), (await check())[0].check.added, server.paths()]).toEqual([[], 0, ['/feed']]);

  publish(server, drawnArticles([...birds(8, 8), ...machines(6)], daysAgo(0)));
  await check();
  expect(server.paths()).toHaveLength(2 + 2 * 14);
  expect(topicQueue(workbench)).toMatchObject([
    {
      state: 'proposed',
      photoCount: 6,
      heat: { reason: '6 articles from 1 site in the last day, and none before' },
    },
    { id, name: 'herons', state: 'proposed', photoCount: 16 },
  ]);
  expect([history(workbench, 9).length, allPhotos(workbench)]).toEqual([2, []]);
  await undo(workbench);
  await undo(workbench);
  expect([watches(workbench), topicQueue(workbench), overview(workbench).corpora]).toEqual([[], [], []]);
  await redo(workbench);
  expect([watches(workbench).length, listPhotoIds(workbench.library, { corpusId: 1 }).length]).toEqual([
    1, 22,
  ]);
  expect(topicQueue(workbench).map(({ photoCount }) => photoCount)).toEqual([6, 16]);
});

test('what failed in passing is fetched by the next check, two checks do not overlap, and a paused watch rests', async () => {
  const { workbench, server, check } = await watching(birds(3));
  const picture = server.routes['/pictures/2.jpg'];
  server.routes['/pictures/2.jpg'] = { status: 503, headers: { 'retry-after': '0' } };
  expect(await Promise.all([check(), check()])).toMatchObject([
    [{ check: { added: 2, skipped: [{ reason: /503/ }] } }],
    [],
  ]);
  server.routes['/pictures/2.jpg'] = picture;
  expect(await check()).toMatchObject([{ check: { added: 1, skipped: [] } }]);
  changeWatch(workbench, 1, 'pause');
  expect(await check()).toEqual([]);
});

test('the budget clears only what is old, came by a watch alone, and was never used', async () => {
  const { workbench, server, check } = await watching([...birds(6), ...machines(6)]);
  await check();
  const [edited, untouched] = topicQueue(workbench);
  renameTopic(workbench, edited.id, 'kept');
  const [tagged, byHand, unused] = untouched.photos;
  tagPhotos(workbench, { photoIds: [tagged.id], add: ['mine'], remove: [] });
  await collectFrom(workbench, [`${server.origin}/articles/${parseInt(byHand.file.split(/[\\/]/).at(-1))}`]);
  const inAMonth = Date.now() + 30 * 86_400_000;
  expect(await clearUnused(workbench, inAMonth)).toBe(0);

  changeWebSettings(workbench, { budgetMb: 0 });
  expect([await clearUnused(workbench), await clearUnused(workbench, inAMonth)]).toEqual([0, 4]);
  const left = photosWithKeywords(workbench, listPhotoIds(workbench.library, { corpusId: 1 }));
  expect([left.filter(({ file }) => existsSync(file)).length, existsSync(unused.file)]).toEqual([8, false]);
  expect(runDetail(workbench, 1).topics.map(({ photoCount }) => photoCount)).toEqual([6, 2]);
  expect((await check())[0].check.added).toBe(0);
});

test('a refused page is tried on three checks, and broken ones do not hide the rest of a feed', async () => {
  const { server, check } = await watching(birds(7));
  const mended = server.routes['/articles/8'];
  for (const n of birds(4))
    server.routes[`/articles/${n}`] = { status: 500, headers: { 'retry-after': '0' } };
  for (const n of [8, 10]) server.routes[`/articles/${n}`] = { status: 403 };
  const outcomes = [];
  for (const day of range(4)) {
    outcomes.push((await check())[0].check);
    letAnHourPass();
    if (day === 0) server.routes['/articles/8'] = mended;
  }
  expect(outcomes.map(({ added, skipped, problem }) => [added, skipped.length, problem !== null])).toEqual([
    [1, 6, false],
    [1, 5, false],
    [0, 5, true],
    [0, 5, true],
  ]);
  expect(server.paths().filter((path) => path === '/articles/10')).toHaveLength(3);
});

test('quick checks use up no tries, and what is given up stays reported until a retry asks for it', async () => {
  const { server, check } = await watching(birds(2));
  const picture = server.routes['/pictures/2.jpg'];
  server.routes['/pictures/2.jpg'] = { status: 404 };
  for (const _ of range(5)) expect((await check())[0].check).toMatchObject({ skipped: [{}], givenUp: [] });
  for (const _ of range(3)) {
    letAnHourPass();
    await check();
  }
  server.routes['/pictures/2.jpg'] = picture;
  expect((await check())[0].check).toMatchObject({
    added: 0,
    skipped: [{ file: `${server.origin}/articles/2`, reason: expect.stringMatching(/404.* given up/) }],
  });
  expect((await check(isActive, { isRetry: true }))[0].check).toMatchObject({ added: 1, skipped: [] });
});

test('a collect that finds nothing leaves no corpus and no decision, and asks again the next time', async () => {
  const workbench = openWorkbench();
  const server = await site({
    '/bare': '<p>No picture',
    '/feed': '<rss><item><link>/bare</link></item></rss>',
    '/page': ({ headers }) =>
      headers['if-none-match'] ? { status: 304 } : { headers: { etag: '"1"' }, body: '<img src=/late.jpg>' },
    '/good': () => jpegOf(0).then((body) => ({ body, headers: { 'content-type': 'image/jpeg' } })),
  });
  const from = (...paths) =>
    collectFrom(
      workbench,
      paths.map((path) => server.origin + path),
    );
  await from('/bare', '/feed', '/page', '/gone');
  expect([overview(workbench).corpora, history(workbench, 9)]).toEqual([[], []]);
  await from('/good');
  await from('/feed', '/page');
  expect(history(workbench, 9)).toHaveLength(1);
  server.routes['/late.jpg'] = () => jpegOf(1);
  expect((await from('/page'))[0].kept).toHaveLength(1);
});

test("a feed's caption reaches the picture that its page shows bare, at the same address or another", async () => {
  const media = (name, text) =>
    `<media:content url="/${name}.jpg" medium="image"><media:description type="plain">${text}</media:description></media:content>`;
  const server = await site({
    '/feed': `<rss><item><link>/post</link>${media('a', 'Herons &lt;young&gt;')}${media('b', 'A tower')}</item></rss>`,
    '/post': '<meta property=og:image content=/a.jpg><img src=/copy-of-b.jpg>',
    '/a.jpg': () => jpegOf(0),
    '*': ({ url }) => (url.pathname.endsWith('b.jpg') ? jpegOf(1) : undefined),
  });
  const [{ kept }] = await collectFrom(openWorkbench(), [`${server.origin}/feed`]);
  expect(kept.map(({ caption }) => caption)).toEqual(['A tower', 'Herons <young>']);
});

test('Brotli and zstd records of a WARC are read, and one that cannot be is named', async () => {
  const page = (n) => Buffer.from(`<title>page ${n}</title><img src=${n}.jpg>`);
  const chunked = (bytes) =>
    Buffer.concat([Buffer.from(`${bytes.length.toString(16)}\r\n`), bytes, Buffer.from('\r\n0\r\n\r\n')]);
  const packed = (name, type, encoding, body) =>
    record(`https://example.org/${name}`, type, body, `Content-Encoding: ${encoding}\r\n`);
  const file = write(
    join(scratch(), 'a.warc.gz'),
    Buffer.concat([
      packed(0, 'text/html', 'br\r\nTransfer-Encoding: chunked', chunked(brotliCompressSync(page(0)))),
      packed(1, 'text/html', 'zstd', zstdCompressSync(page(1))),
      packed(2, 'text/html', 'br', page(2)),
      packed('cut', 'text/html', 'br', brotliCompressSync(page(3)).subarray(0, 9)),
      packed('huge', 'text/html', 'zstd', zstdCompressSync(Buffer.alloc(11e6))),
      packed('odd', 'text/html', 'compress', 'x'),
      ...(await Promise.all(
        range(3).map(async (n) =>
          packed(`${n}.jpg`, 'image/jpeg', 'zstd', zstdCompressSync(await jpegOf(n))),
        ),
      )),
    ]),
  );
  const [{ kept, skipped }] = await collectFrom(openWorkbench(), [file]);
  expect(kept.map(({ title }) => title)).toEqual(['page 0', 'page 1', 'page 2']);
  expect(skipped.map(({ reason }) => reason).join()).toMatch(/cut short.*larger than 10 MB.*“compress”/);
});

test('a bare site is an address, and a file that is not there is still a file', () => {
  const typed = [
    'example.org',
    'Example.co.uk:8443/news',
    'page.html',
    'crawl.warc.gz',
    'Node.js',
    'saved.pages/a',
  ];
  expect(sourcesOf(typed, {}).map(({ kind, target }) => (kind === 'file' ? kind : target))).toEqual([
    'https://example.org/',
    'https://example.co.uk:8443/news',
    ...Array(4).fill('file'),
  ]);
});
