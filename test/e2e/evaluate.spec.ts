import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect } from 'playwright/test';
import { commandsFor } from '../support/command.ts';
import { drawCorpus, range } from '../support/files.ts';
import { expectAccessible, test } from './fixtures.ts';

test('a branch is marked, and an experiment is run and exported', async ({ desktop, folder }) => {
  const { app, page, go, library, problems } = desktop;
  const keywords = (n) => ({ keywords: [n % 2 ? 'machine' : 'bird', 'Mayors|Ada'] });
  await commandsFor(library)('import', await drawCorpus(join(folder, 'pages'), range(40), keywords));

  await go('Keywords');
  await page.getByRole('treeitem', { name: 'Mayors' }).click();
  await page.getByLabel('What Mayors holds').selectOption('People');
  await expect(page.getByRole('treeitem', { name: 'Ada' })).toContainText('people');
  await expectAccessible(page);

  await go('Evaluate');
  await page.getByRole('button', { name: 'Run' }).click();
  await expect(page.getByRole('row', { name: /^bird/ })).toContainText('100%100%');
  await expect(page.getByRole('row', { name: /Ada/ })).toContainText('0%0%');
  await expectAccessible(page);

  const exported = async (format) => {
    const filePath = join(folder, `export.${format}`);
    rmSync(filePath, { force: true });
    await app.evaluate(({ dialog }, answer) => void (dialog.showSaveDialog = async () => answer), {
      filePath,
    });
    await page.getByRole('button', { name: format }).click();
    await expect(page.getByText(`Wrote export.${format}.`)).toBeVisible();
    await page.getByRole('button', { name: 'Dismiss' }).last().click();
    return readFileSync(filePath, 'utf8');
  };
  const shown = await page.getByRole('row', { name: /^bird/ }).getByRole('cell').allTextContents();
  const bird = parse(await exported('csv'), { columns: true, bom: true }).find(
    ({ Keyword }) => Keyword === 'bird',
  );
  expect([bird.Examples, bird.Tested, bird.P]).toEqual([shown[0], shown[1], '100.0']);

  await page.getByRole('button', { name: 'Discovery' }).click();
  await expect(page.getByRole('button', { name: 'Run' })).toBeDisabled();
  await page.getByRole('button', { name: 'Regressions' }).click();
  await page.getByRole('button', { name: 'Run' }).click();
  await expect(page.getByRole('table', { name: 'Results' }).getByRole('rowheader')).toHaveText([
    'RR',
    'Ctr+RR',
    'PPWR',
    'Ctr+PPWR',
  ]);
  for (const format of ['csv', 'svg']) expect(await exported(format)).toContain('Ctr+PPWR');

  await page.getByLabel('Test photos').selectOption({ index: 1 });
  await page.getByRole('button', { name: 'Run' }).click();
  await expect(page.getByText(/cannot both teach and be tested, which rules out 40 photos/)).toBeVisible();
  expect(problems).toEqual([]);
});
