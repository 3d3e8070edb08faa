import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'playwright/test';
import { range } from '../support/files.ts';
import { daysAgo, drawnArticles, publish, serve } from '../support/server.ts';
import { expectAccessible, test } from './fixtures.ts';

test('a feed becomes a named, approved topic and a briefing', async ({ desktop, folder }) => {
  const { app, page, go, problems } = desktop;
  let stop;
  const site = await serve((action) => (stop = action));
  publish(
    site,
    drawnArticles(
      range(8).map((n) => 2 * n),
      daysAgo(9),
    ),
  );
  publish(
    site,
    drawnArticles(
      range(16).map((n) => 2 * n + 1),
      daysAgo(0),
    ),
  );
  await go('Sources');
  await page.getByLabel('Search or address').fill(`${site.origin}/feed`);
  await page.getByRole('button', { name: 'Watch', exact: true }).click();
  await expect(page.getByRole('main')).toContainText('24 new pictures');
  await go('Topics');

  const desk = page.getByRole('article');
  await expect(page.getByRole('region', { name: 'Articles' })).toContainText('16 articles');
  await expect(desk).toContainText('Least typical');
  await page.getByRole('region', { name: 'Its photos' }).getByRole('button').last().dblclick();
  await expect(page.getByRole('region', { name: 'Loupe' })).toContainText('Licence unknown');
  await page.keyboard.press('Escape');
  const other = page.getByRole('list', { name: 'Other names' }).getByRole('button').first();
  const name = (await other.innerText()).replace(/^1\s*/, '');
  await page.keyboard.press('1');
  await expect(page.getByLabel('Topic name')).toHaveValue(name);
  await expectAccessible(page);

  await page.keyboard.press('Control+a');
  await page.getByRole('button', { name: 'Approve 2' }).click();
  const approved = page.getByRole('region', { name: 'Approved' }).getByRole('button');
  await approved.last().click();
  await page.getByRole('button', { name: 'Withdraw' }).click();
  await page.getByLabel('State').selectOption('approved');
  await expect(page.getByRole('region', { name: 'Proposed' })).toHaveCount(0);
  await expect(approved).toHaveText([new RegExp(name)]);

  const filePath = join(folder, 'week.html');
  await app.evaluate(({ dialog }, answer) => void (dialog.showSaveDialog = async () => answer), { filePath });
  await page.getByRole('button', { name: 'Briefing…' }).click();
  await page.getByRole('button', { name: 'Save…' }).click();
  await expect.poll(() => existsSync(filePath)).toBe(true);
  expect(readFileSync(filePath, 'utf8')).toMatch(
    new RegExp(`<h2>Hot</h2>.*<h3>${name}</h3>.*Approved.*<h2>Fading</h2>`, 's'),
  );

  await page.getByRole('button', { name: 'Find it in my photos' }).click();
  await expect(page.getByRole('heading', { name: `Candidates for “${name}”` })).toBeVisible();
  expect(problems).toEqual([]);
  stop();
});
