import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'playwright/test';
import { commandsFor } from '../support/command.ts';
import { drawFolder, range } from '../support/files.ts';
import { rowsOfWorkbook, writeWorkbook } from '../support/workbooks.ts';
import { expectAccessible, test } from './fixtures.ts';

const subjectOf = (n) => (n % 2 === 0 ? 'bird' : 'crane');
const pressing =
  (page) =>
  async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };

test('a workbook and a folder go through the queue by keyboard, and the workbook comes back', async ({
  desktop,
  folder,
}) => {
  const { app, page, answerDialogs, problems } = desktop;
  const source = join(folder, 'archive');
  await drawFolder(join(source, 'old'), range(20));
  await drawFolder(join(source, 'new'), range(40, 20));
  const rowsWith = (keywordOf) => [
    ['Shelf', 'File name', 'Subject'],
    ...range(60).map((n) => [`00${n}`, `${n}.jpg`, keywordOf(n)]),
  ];
  const table = writeWorkbook(join(folder, 'plates.xlsx'), {
    Plates: rowsWith((n) => (n < 20 ? subjectOf(n) : '')),
  });
  const press = pressing(page);
  const dialog = page.getByRole('dialog');
  const progress = page.getByRole('list', { name: 'Progress of each folder' });

  await page.getByRole('button', { name: 'Add folder' }).waitFor();
  await answerDialogs(source, table);
  await press('Control+Shift+o');
  await expect(dialog).toContainText('find their photo');
  await dialog.getByRole('button', { name: 'Import', exact: true }).press('Enter');
  await expect(page.getByText('Added 60 photos')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Photo grid' })).toContainText('+ bird');

  await press('q');
  await expect(progress).toContainText(/new0 of 4040 sure suggestions waitingold20 of 20/);
  await expectAccessible(page);

  await test.step('nine photos of each keyword at once, after a slip that is undone', async () => {
    for (const _ of range(2)) {
      await press('j');
      await expect(page.getByRole('button', { name: 'Accept all 9' })).toBeVisible();
      await press('3');
      const marked = await page.locator('.marked img').getAttribute('alt');
      await expectAccessible(page);
      await press('x');
      await expect(page.getByText(new RegExp(`Rejected “\\w+” on ${marked}`))).toBeVisible();
      await expect(page.getByRole('region', { name: 'Candidates' }).getByText('Accepted')).toHaveCount(8);
      await press('Control+z');
      await expect(page.getByRole('region', { name: 'Candidates' }).getByText('Accepted')).toHaveCount(0);
      await press('x');
      await expect(page.getByText(/^Accepted “\w+” on 9 photos/)).toBeVisible();
      await press('q');
      await progress.waitFor();
    }
  });

  await test.step('the rest in bulk, after a preview and a spot check', async () => {
    await expect(progress).toContainText('new18 of 40');
    await press('s');
    await expect(dialog.getByRole('listitem')).toHaveText([/11 photos/, /11 photos/]);
    await expectAccessible(page);
    await press('a');
    await expect(dialog).toContainText('9 of the 22, at random');
    await press('a');
    await expect(page.getByText('Accepted 22 suggestions on 22 photos in bulk')).toBeVisible();
    await expect(progress).toContainText('new40 of 40');
  });

  const filePath = join(folder, 'plates, updated.xlsx');
  await app.evaluate(({ dialog: system }, answer) => void (system.showSaveDialog = async () => answer), {
    filePath,
  });
  await press('Control+e');
  await expect(dialog.getByRole('status')).toHaveText('Keywords change in 40 of 60 rows');
  await dialog.getByRole('button', { name: 'Export…' }).press('Enter');
  await expect(page.getByText('Wrote 60 rows')).toBeVisible();
  expect(rowsOfWorkbook(filePath, 'Plates')).toEqual(rowsWith(subjectOf));
  expect(problems).toEqual([]);
});

test('records, a closed vocabulary and folders', async ({ desktop, folder }) => {
  const { app, page, go, library, answerDialogs, problems } = desktop;
  const source = join(folder, 'archive');
  await drawFolder(join(source, 'kept'), range(3));
  await drawFolder(join(source, 'loans'), range(2, 3));
  const tagwright = commandsFor(library);
  await tagwright('import', source);
  const press = pressing(page);
  const type = (text) => page.keyboard.type(text);
  const button = (name) => page.getByRole('button', { name, exact: true });
  const titles = async () => (await tagwright('photos')).map(({ title = '' }) => title).join();
  await expect(page).toHaveTitle('library – Tagwright');

  await test.step('a title for many, then for one, and a draft that is dropped', async () => {
    const title = page.getByRole('textbox', { name: 'Title' });
    await expect(title).toBeEditable();
    await expect(async () => {
      await press('Home', 'Shift+ArrowRight');
      await expect(page.getByRole('heading', { name: '2 photos' })).toBeVisible({ timeout: 2000 });
    }).toPass();
    await expect(title).toBeEditable();
    await press('e');
    await type('Marsh');
    await press('Enter');
    await expect(page.getByText('Changed the title of 2 photos')).toBeVisible();
    await press('Escape');
    await expect(title).toHaveValue('Marsh');
    await title.fill('Site');
    // The click both ends the edit and selects another photo.
    await page.getByRole('region', { name: 'Photo grid' }).getByRole('img', { name: '2.jpg' }).click();
    await expect(title).toHaveValue('');
    await title.fill('Dropped');
    await press('Escape');
    await expect.poll(titles).toBe('Marsh,Site,,,');
    await title.fill('Reeds');
    await press('Enter');
    await expect(page.getByText('Changed the title of 2.jpg')).toBeVisible();
    await press('Control+z');
    await expect(title).toHaveValue('');
  });

  await test.step('a slip is offered the nearest term, and a proposal is held back', async () => {
    await go('Keywords');
    await page.getByLabel('Closed vocabulary').click();
    await press('t');
    await type('Weather|rainbow; gull');
    await press('Enter');
    await expect(page.getByRole('treeitem')).toHaveCount(3);
    await go('Photos');
    await page.getByRole('combobox', { name: 'Add a keyword' }).fill('GULL; rainbwo');
    await press('Enter');
    await expect(page.getByRole('option')).toContainText([/rainbow.*nearest/, /Propose “rainbwo”/]);
    await expectAccessible(page);
    await press('Enter');
    await type('punt');
    await press('Enter');
    await expect(page.getByRole('option', { name: 'Propose “punt”', selected: true })).toBeVisible();
    await press('Enter', 'Escape');
    await expect(page.getByRole('list', { name: 'Keywords' }).getByRole('listitem')).toHaveText([
      'rainbow Weather',
      'gull',
      'puntproposed',
    ]);
    await press('w');
    await expect(page.getByRole('dialog')).toContainText('1 keyword on 1 photo is held back');
    await button('Review proposed terms').click();
    await expect(page.getByRole('treeitem')).toHaveText([/punt.*Proposed/]);
    await press('a');
    await page.getByRole('treeitem', { name: 'gull' }).click();
    await press('Shift+ArrowDown', 'v');
    await type('weather');
    await press('Enter');
    await expect(page.getByRole('treeitem')).toHaveText([/Weather/, /gull/, /punt/, /rainbow/]);
  });

  await test.step('a subfolder is shown from the tree, and removed', async () => {
    await button('Folders in archive').click();
    await page.getByRole('button', { name: 'loans 2' }).click();
    await expect(page.locator('.status-bar output')).toHaveText('2 photos');
    const width = async () => (await page.locator('.photo-cell').first().boundingBox()).width;
    const usual = await width();
    await press('+');
    await expect.poll(width).toBeGreaterThan(usual);
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Remove “loans”' }).click();
    await button('Remove').click();
    await expect(page.locator('.status-bar output')).toHaveText('3 photos');
  });

  await test.step('a folder that was moved by copying is relinked, and not added twice', async () => {
    const copy = join(folder, 'drive', 'archive');
    cpSync(source, copy, { recursive: true });
    rmSync(source, { recursive: true });
    await app.evaluate(({ dialog }) => {
      dialog.showMessageBox = async (_, { buttons }) => ({ response: buttons.indexOf('Relink') });
    });
    await answerDialogs(copy);
    await press('Control+o');
    await expect.poll(() => tagwright('roots')).toMatchObject([{ folder: copy, photos: 3 }]);
    expect(await titles()).toBe('Marsh,Site,');
  });
  expect(problems).toEqual([]);
});
