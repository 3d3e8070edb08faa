import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'playwright/test';
import { commandsFor } from '../support/command.ts';
import { drawCorpus, range } from '../support/files.ts';
import { expectAccessible, test } from './fixtures.ts';

test('topics are edited by keyboard, and photos are dragged between them', async ({ desktop, folder }) => {
  const { page, library, problems } = desktop;
  await commandsFor(library)('discover', await drawCorpus(join(folder, 'pages'), range(20)));
  const queue = page.getByRole('navigation', { name: 'Topics' });
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const type = (text) => page.keyboard.type(`${text}\n`);

  await page.getByRole('button', { name: 'Topics 2' }).waitFor();
  await press('Control+2');
  await page.getByLabel('Topic name').waitFor();
  await press('n');
  await type('cranes');
  await expect(queue).toContainText('cranes10 photos');
  await press('k');
  await type('extra');
  await expect(page.getByRole('checkbox', { name: 'extra' })).toBeChecked();
  await press('Escape', 'ArrowRight', 'Space', 'ArrowRight', 'Space', 'v', 'Enter');
  await expect(queue).toContainText('cranes8 photos');

  await page
    .getByRole('region', { name: 'Its photos' })
    .getByRole('button')
    .first()
    .dragTo(queue.getByRole('button', { name: 'Left out' }));
  await expect(queue).toContainText('Left out1 photo');
  await press('m', 'Enter');
  await expect(queue).toContainText('cranes19 photos');
  await press('s');
  await expect(queue.getByRole('region', { name: 'Proposed' }).getByRole('button')).toHaveCount(2);

  await press('d');
  await expectAccessible(page);
  await type('ask Bo');
  await queue.getByRole('region', { name: 'Deferred' }).getByRole('button').click();
  await expect(page.getByRole('article')).toContainText('Deferred: ask Bo');
  await press('Control+z');
  await expect(queue.getByRole('region', { name: 'Deferred' })).toHaveCount(0);

  // In the loupe, X takes the photo that is shown, and not the one that is selected.
  const cells = page.getByRole('region', { name: 'Its photos' }).getByRole('button');
  const [selected, shown] = await Promise.all([0, 1].map((n) => cells.nth(n).getAttribute('title')));
  await cells.first().click();
  await press('l', 'ArrowRight');
  await expect(page.getByRole('region', { name: 'Loupe' })).toContainText('2 of');
  await press('x', 'x');
  await expect(queue).toContainText('Left out2 photos');
  await press('Escape');
  await expect(page.getByTitle(shown, { exact: true })).toHaveCount(0);
  await expect(cells.and(page.getByTitle(selected, { exact: true }))).toHaveAttribute('aria-pressed', 'true');
  expect(problems).toEqual([]);
});

test("a keyword's senses are found and explored, with one selection across the views", async ({
  desktop,
  folder,
}) => {
  const { app, page, go, library, problems } = desktop;
  await commandsFor(library)(
    'import',
    await drawCorpus(join(folder, 'pages'), range(20), () => ({ keywords: ['crane'] })),
  );
  await go('Keywords');
  await page.getByRole('treeitem', { name: 'crane' }).first().click();
  await page.getByRole('button', { name: 'Find the senses' }).click();
  await expect(page.getByRole('article')).toContainText('One sense of “crane”');

  await go('Explore');
  const figure = (name) => page.getByRole('figure', { name });
  await expect(figure('Two senses')).toContainText('marsh');
  await expectAccessible(page);
  await figure('The complex graph').locator('image').first().click();
  await expect(page.getByText(/^10 photos selected in crane/)).toBeVisible();
  await expect(figure('Links between clusters').locator('text[font-weight="700"]')).toHaveCount(6);

  // The pictures are on a canvas, and an island's first row is just under its name.
  const names = figure('Map').locator('text');
  const name = await names.first().boundingBox();
  const x = name.x + name.width / 2 + 10;
  const y = name.y + 50;
  await page.mouse.move(x, y);
  await expect(figure('Map').getByRole('img', { name: /\.jpg/ })).toBeVisible();
  await page.mouse.click(x, y);
  await expect(page.getByText(/^1 photo selected in crane/)).toBeVisible();
  const frame = await figure('Map').boundingBox();
  await page.mouse.move(frame.x + 3, frame.y + 3);
  await page.mouse.down();
  for (const [right, down] of [
    [1, 0],
    [1, 1],
    [0, 1],
  ])
    await page.mouse.move(frame.x + 3 + right * (frame.width - 6), frame.y + 3 + down * (frame.height - 6), {
      steps: 4,
    });
  await page.mouse.up();
  await expect(page.getByText(/^20 photos selected/)).toBeVisible();
  const apart = async () =>
    Math.abs((await names.first().getAttribute('x')) - (await names.last().getAttribute('x')));
  const before = await apart();
  await page.getByRole('button', { name: 'Zoom in' }).click();
  await expect.poll(apart).toBeGreaterThan(1.4 * before);

  const filePath = join(folder, 'map.png');
  await app.evaluate(({ dialog }, answer) => void (dialog.showSaveDialog = async () => answer), { filePath });
  await page.getByRole('button', { name: 'Export Map as PNG' }).click();
  await expect.poll(() => existsSync(filePath)).toBe(true);
  expect(problems).toEqual([]);
});
