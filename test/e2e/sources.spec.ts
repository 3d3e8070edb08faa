import { join } from 'node:path';
import { expect } from 'playwright/test';
import { commandsFor } from '../support/command.ts';
import { drawFolder, range } from '../support/files.ts';
import { commonsRoutes, daysAgo, drawnArticles, publish, serve } from '../support/server.ts';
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
  const { app, page, answerDialogs } = await launch(join(folder, 'library'), {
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

  await drawFolder(join(folder, 'own'), [100, 101]);
  await answerDialogs(join(folder, 'own'));
  await page.getByRole('button', { name: 'Add folder' }).click();
  await expect(page.getByRole('button', { name: 'Photos 2' })).toBeVisible();
  await expect(page.getByRole('complementary', { name: 'Selected photo' })).toContainText('crane');
  const lines = await commandsFor(join(folder, 'library'))('annotate', join(folder, 'own'));
  expect(lines.map(({ suggestions }) => suggestions.map(({ keyword }) => keyword))).toEqual([['crane'], []]);
});
