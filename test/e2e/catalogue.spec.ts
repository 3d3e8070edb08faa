import { join } from 'node:path';
import { expect } from 'playwright/test';
import { drawFolder, range } from '../support/files.ts';
import { rowsOfWorkbook, writeWorkbook } from '../support/workbooks.ts';
import { expectAccessible, test } from './fixtures.ts';

test('a workbook and a folder go in, and the same workbook comes back with a new keyword', async ({
  desktop,
  folder,
}) => {
  const { app, page, answerDialogs, problems } = desktop;
  const source = join(folder, 'archive');
  await drawFolder(source, range(3));
  const rows = [
    ['Shelf', 'File name', 'Title', 'Date', 'Subject', 'Tema'],
    ['B4', 'C:\\Scans\\0.tif', 'A crane in the marsh', 'ca. 1920', 'Birds|Marshes', 'Spring'],
    ['007', '1.jpg', 'The building site', '1921', 'Building sites', ''],
    ['C2', 'lost.jpg', 'The quay', '', 'Harbors|Boats', ''],
  ];
  const table = writeWorkbook(join(folder, 'plates.xlsx'), { Notes: [['Do not sort']], Plates: rows });
  const dialog = page.getByRole('dialog');
  const button = (name) => dialog.getByRole('button', { name, exact: true });

  await test.step('the dialog shows the rows, and asks what it must', async () => {
    await page.getByRole('button', { name: 'Add folder' }).waitFor();
    await answerDialogs(source, table);
    await page.evaluate(() => globalThis.tagwright.requests.choose('folderWithTable'));
    await expect(dialog).toContainText('2 of 3 rows find their photo');
    await expect(button('Import')).toBeDisabled();
    await expectAccessible(page);
    await button('Separate keywords').click();
    await dialog.getByRole('combobox', { name: 'Keywords' }).selectOption('Tema');
    await expect(dialog.getByRole('row', { name: 'marsh' }).getByRole('listitem')).toHaveText([
      'Birds',
      'Marshes',
      'Spring',
    ]);
    await button('Import').click();
    await expect(page.getByRole('list', { name: 'Activity' })).toContainText(
      /Added 3 photos and 4 keywords.*Left "Shelf"/s,
    );
  });

  await page.getByRole('combobox', { name: /Add a keyword/i }).fill('Cranes');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('list', { name: 'Keywords' })).toContainText('Cranes');

  await test.step('an export takes what is on screen', async () => {
    await page.getByRole('searchbox').fill('marshes');
    await expect(page.locator('.status-bar')).toContainText('1 photo');
    await page.keyboard.press('Control+e');
    await dialog.getByLabel('Format').selectOption('CSV');
    await expect(dialog.getByRole('status')).toHaveText('1 row');
    await dialog.getByRole('combobox', { name: 'Photos' }).selectOption('All your photos');
    await expect(dialog.getByRole('status')).toHaveText('3 rows');
  });

  const filePath = join(folder, 'plates, updated.xlsx');
  await app.evaluate(({ dialog: system }, answer) => void (system.showSaveDialog = async () => answer), {
    filePath,
  });
  await dialog.getByLabel('Format').selectOption({ index: 0 });
  await expect(dialog.getByRole('status')).toHaveText('Keywords change in 1 of 3 rows');
  await button('Export…').click();
  await expect(page.getByText('Wrote 3 rows')).toBeVisible();
  expect(rowsOfWorkbook(filePath, 'Plates')).toEqual(rows.with(1, rows[1].with(4, 'Birds|Marshes|Cranes')));
  expect(rowsOfWorkbook(filePath, 'Notes')).toEqual([['Do not sort']]);
  expect(problems).toEqual([]);
});
