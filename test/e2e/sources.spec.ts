import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'playwright/test';
import { commandsFor } from '../support/command.ts';
import { drawFolder, drawTo, range, write } from '../support/files.ts';
import { commonsRoutes, daysAgo, drawnArticles, jpegOf, publish, serve } from '../support/server.ts';
import { expectAccessible, test } from './fixtures.ts';
import { launch } from './launch.ts';

const stops = [];
test.afterEach(() => Promise.all(stops.splice(0).map((stop) => stop())));
const site = () => serve((stop) => stops.push(stop));

test('a feed is watched, retried, and checked from outside; its new subject arrives hottest', async ({
  desktop,
}) => {
  const { page, go, library, problems } = desktop;
  const server = await site();
  await go('Sources');
  await page.getByLabel('Search or address').fill(`${server.origin}/feed`);
  await page.getByLabel('Corpus', { exact: true }).fill('news');
  await page.getByRole('button', { name: 'Watch', exact: true }).click();
  const news = page.getByRole('region', { name: 'news' });
  await expect(news).toContainText('answered 404');

  publish(
    server,
    drawnArticles(
      range(8).map((n) => 2 * n),
      daysAgo(1),
    ),
  );
  await news.getByRole('button', { name: 'Retry' }).click();
  await expect(news).toContainText('8 new pictures');
  await expectAccessible(page);
  await go('Topics');
  await page.getByLabel('Topic name').fill('herons');
  await page.keyboard.press('Enter');

  publish(
    server,
    drawnArticles(
      range(6).map((n) => 2 * n + 1),
      daysAgo(0),
    ),
  );
  expect(await commandsFor(library)('watch', '--once')).toMatchObject([{ added: 6 }]);
  const cards = page.getByRole('region', { name: 'Proposed' }).getByRole('button');
  await expect(cards).toHaveText([/6 photos/, /herons8 photos/]);
  await expect(page.getByLabel('Topic name')).toHaveValue('herons');
  await expect(cards.first()).toHaveAttribute('title', /Licence unknown/);
  await cards.first().click();
  await expect(page.getByRole('article')).toContainText(
    '6 articles from 1 site in the last day, and none before',
  );
  await expect(page.getByRole('region', { name: 'Its photos' })).toContainText('Licence unknown');
  expect(problems).toEqual([]);
});

test("a keyword is taught from Commons, and is then suggested for the user's own photos", async ({
  folder,
}) => {
  const server = await site();
  Object.assign(server.routes, commonsRoutes(server.origin, range(16)));
  const { app, page, go, answerDialogs } = await launch(join(folder, 'library'), {
    TAGWRIGHT_SERVICES: server.origin,
  });
  stops.push(() => app.close());
  await page.getByRole('button', { name: 'Teach a keyword' }).click();
  await page.getByLabel('Keyword', { exact: true }).fill('crane');
  await page.keyboard.press('Enter');
  const bird = page
    .getByRole('dialog')
    .getByRole('region')
    .filter({ has: page.getByAltText(/^0-/).or(page.getByAltText(/^2-/)) });
  await expect(bird).toContainText('Ada · CC BY 4.0');
  await expectAccessible(page);
  await bird.getByRole('button', { name: 'This is “crane”' }).click();
  await page.getByRole('button', { name: 'See it suggested in Photos' }).click();

  await go('Keywords');
  await page.getByText('crane', { exact: true }).first().click();
  await page.getByRole('button', { name: 'Show photos' }).click();
  await expect(page.getByRole('main')).toContainText('8 photos');
  await go('Photos');

  await drawFolder(join(folder, 'own'), [100, 101]);
  await answerDialogs(join(folder, 'own'));
  await page.getByRole('button', { name: 'Add folder' }).click();
  await expect(page.getByRole('button', { name: 'Photos 2' })).toBeVisible();
  await expect(page.getByRole('complementary', { name: 'Selected photo' })).toContainText('crane');
  const lines = await commandsFor(join(folder, 'library'))('annotate', join(folder, 'own'));
  expect(lines.map(({ suggestions }) => suggestions.map(({ keyword }) => keyword))).toEqual([['crane'], []]);
});

test('a failed "Collect once" keeps its address and is retried; its corpus is renamed, removed and brought back', async ({
  desktop,
}) => {
  const { page, go, problems } = desktop;
  const server = await site();
  const main = page.getByRole('main');
  const address = page.getByLabel('Search or address');
  await go('Sources');
  for (const [typed, kind] of [
    ['example.org', 'address'],
    ['Node.js', 'commons'],
  ]) {
    await address.fill(typed);
    await expect(page.getByLabel('Service')).toHaveValue(kind);
  }
  await address.fill(`${server.origin}/manifest`);
  await page.getByLabel('Corpus', { exact: true }).fill('album');
  await page.getByRole('button', { name: 'Collect once' }).click();
  await expect(main.getByRole('status')).toContainText('answered 404');
  await expect(address).toHaveValue(`${server.origin}/manifest`);
  await expect(page.getByRole('navigation', { name: 'Corpora' })).toBeEmpty();

  const items = range(6).map((n) => ({
    label: { en: ['A heron in the marsh'] },
    items: [{ items: [{ body: { type: 'Image', id: `/${2 * n}.jpg` } }] }],
  }));
  server.routes['/manifest'] = JSON.stringify({ type: 'Manifest', label: { en: ['Birds'] }, items });
  for (const n of range(6)) server.routes[`/${2 * n}.jpg`] = () => jpegOf(2 * n);
  await main.getByRole('button', { name: 'Retry' }).click();
  await expect(page.getByRole('region', { name: 'Proposed' })).toContainText('6 photos');

  await go('Sources');
  await page.getByRole('button', { name: 'Rename corpus' }).click();
  await page.getByRole('dialog').getByLabel('Name').fill('Herons');
  await page.keyboard.press('Enter');
  await page.getByRole('region', { name: 'Herons' }).getByRole('button', { name: '6 pictures' }).click();
  await page.getByRole('button', { name: 'Remove corpus' }).click();
  await expect(page.getByRole('dialog')).toContainText('1 topic and 6 collected pictures');
  await page.getByRole('button', { name: 'Remove', exact: true }).click();
  await expect(page.getByRole('navigation', { name: 'Corpora' })).toBeEmpty();
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByRole('navigation', { name: 'Corpora' })).toContainText('Herons6');
  expect(problems).toEqual([]);
});

test('"What is hot now?" offers a search to collect, and a bad setting loses no good one', async ({
  folder,
}) => {
  const server = await site();
  Object.assign(server.routes, commonsRoutes(server.origin, range(4)), {
    '/trends.google.com/trending/rss': '<rss><item><title>cranes.org</title></item></rss>',
    '*': JSON.stringify({ mostread: { articles: [{ title: 'Grey_heron', views: 1200 }] } }),
  });
  const { app, page, go } = await launch(join(folder, 'library'), { TAGWRIGHT_SERVICES: server.origin });
  stops.push(() => app.close());
  await go('Sources');
  await page.getByRole('button', { name: 'Settings of sources' }).click();
  await page.getByLabel('Disk budget').fill('500');
  await page.getByLabel('Your contact').fill('Ada');
  await page.getByLabel('Language').fill('DE');
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('e-mail address');
  await page.getByLabel('Your contact').fill('ada@example.org');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Changed the settings of sources')).toBeVisible();
  expect(await commandsFor(join(folder, 'library'))('watch', 'settings')).toMatchObject([
    { budgetMb: 500, contact: 'ada@example.org', language: 'de' },
  ]);

  expect(server.requests).toEqual([]);
  await page.getByRole('button', { name: 'What is hot now?' }).click();
  await page.getByRole('button', { name: 'cranes.org' }).click();
  await expect(page.getByLabel('Service')).toHaveValue('commons');
  await page.getByRole('button', { name: 'Grey heron' }).click();
  await page.getByRole('button', { name: 'Collect once' }).click();
  await expect(page.getByRole('navigation', { name: 'Corpora' })).toContainText('Grey heron4');
  expect(server.requests.flatMap(({ url }) => url.searchParams.get('gsrsearch') ?? [])).toEqual([
    'Grey heron filetype:bitmap',
  ]);
});

test('watches come in and go out as OPML, and a dropped folder of saved pages is collected', async ({
  desktop,
  folder,
}) => {
  const { app, page, go, answerDialogs } = desktop;
  const server = await site();
  publish(server, drawnArticles(range(3), daysAgo(0)));
  const feed = `xmlUrl="${server.origin}/feed"`;
  await go('Sources');
  await answerDialogs(
    write(
      join(folder, 'in.opml'),
      `<opml><body><outline text="Harbour"><outline ${feed}/></outline></body></opml>`,
    ),
  );
  await page.getByRole('button', { name: 'Watches', exact: true }).click();
  await page.getByRole('button', { name: 'Import…' }).click();
  await expect(page.getByRole('region', { name: 'Harbour' })).toContainText('3 new pictures');
  await app.evaluate(
    ({ dialog }, filePath) => void (dialog.showSaveDialog = async () => ({ filePath })),
    join(folder, 'out.opml'),
  );
  await page.getByRole('button', { name: 'Watches', exact: true }).click();
  await page.getByRole('button', { name: 'Export…' }).click();
  await expect(page.getByText('Wrote 1 source')).toBeVisible();
  expect(readFileSync(join(folder, 'out.opml'), 'utf8')).toContain(feed);

  write(join(folder, 'clippings/Quay.html'), '<img src=Quay_files/a.jpg>');
  await drawTo(join(folder, 'clippings/Quay_files/a.jpg'), 9);
  const devTools = await page.context().newCDPSession(page);
  async function drop(name) {
    const data = { items: [], files: [join(folder, name)], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'])
      await devTools.send('Input.dispatchDragEvent', { type, x: 700, y: 500, data });
  }
  await drop('clippings');
  await expect(page.getByRole('region', { name: 'Saved pages: clippings' })).toContainText('1 picture');

  write(join(folder, 'gallery/index.html'), '<img src=a.jpg>');
  await drawTo(join(folder, 'gallery/a.jpg'), 11);
  await app.evaluate(({ dialog }) => {
    dialog.showMessageBox = async (_window, { buttons }) => ({
      response: buttons.indexOf('Add as My Photos'),
    });
  });
  await drop('gallery');
  await expect(page.getByRole('button', { name: 'Photos 1' })).toBeVisible();
});
