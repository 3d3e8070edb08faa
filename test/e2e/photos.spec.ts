import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'playwright/test';
import { commandsFor } from '../support/command.ts';
import { drawFolder, range, write } from '../support/files.ts';
import { test } from './fixtures.ts';

test('the grid fills during an import, which can be cancelled and resumed', async ({ desktop, folder }) => {
  const { page, answerDialogs } = desktop;
  const source = join(folder, 'archive');
  await drawFolder(source, range(240));
  write(join(source, 'torn.jpg'), 'words');
  await answerDialogs(source);
  await page.getByRole('button', { name: 'Add folder' }).click();

  const cells = page.getByRole('region', { name: 'Photo grid' }).getByRole('button');
  await expect(cells.first()).toContainText('0.jpg');
  await page.getByRole('button', { name: 'Cancel' }).click();
  await page.getByRole('button', { name: 'Resume', exact: true }).click();
  await page.getByRole('button', { name: 'See what was skipped' }).click({ timeout: 90_000 });
  await expect(page.getByRole('dialog')).toContainText('torn.jpgIt is not a picture');
  await page.getByRole('button', { name: 'Close' }).click();

  await expect(page.getByRole('main')).toContainText('240 photos');
  await page.keyboard.press('End');
  await expect(cells.last()).toContainText('239.jpg');
  expect(await cells.count()).toBeLessThan(80);
});

test('a folder dropped with its table is imported, and its texts stay text', async ({ desktop, folder }) => {
  const { page, library } = desktop;
  const source = join(folder, 'archive');
  const [file] = await drawFolder(source, [0]);
  const table = write(join(folder, 'keywords.csv'), 'file,keywords\n0.jpg,<b>bold</b>');
  await page.getByRole('button', { name: 'Add folder' }).waitFor();
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [source, table], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await devtools.send('Input.dispatchDragEvent', { type, x: 600, y: 400, data });
  }
  await page.getByRole('dialog').getByRole('button', { name: 'Import' }).click();
  const keywords = page.getByRole('list', { name: 'Keywords' });
  await expect(keywords).toHaveText('<b>bold</b>');

  await test.step('the window follows a command', async () => {
    await commandsFor(library)('tag', file, '--add', 'Places|Oslo');
    await expect(keywords).toContainText('Oslo Places');
  });

  await test.step('lost thumbnails are made again', async () => {
    rmSync(join(library, 'thumbnails'), { recursive: true });
    await page.reload();
    await expect(page.getByRole('img', { name: '0.jpg' }).first()).toHaveJSProperty('naturalWidth', 320);
  });
});

test('fields give the keys back, and the view keeps its place', async ({ desktop, folder }) => {
  const { app, page, library, answerDialogs } = desktop;
  const source = join(folder, 'archive');
  const files = await drawFolder(source, range(4));
  await answerDialogs(source);
  await page.getByRole('button', { name: 'Add folder' }).click();
  await page.getByText(/Added 4/).waitFor();

  await test.step('a menu closes when its item opens a dialog', async () => {
    await page.getByRole('button', { name: 'More ways' }).click();
    await page.getByRole('button', { name: 'Folders…' }).click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await expect(page.locator(':popover-open.menu')).toHaveCount(0);
    await page.keyboard.press('Escape');
  });

  await test.step('a select is left by Escape, or by a choice with the pointer', async () => {
    const order = page.getByRole('combobox', { name: 'Order' });
    await order.press('Escape');
    await expect(order).not.toBeFocused();
    await order.focus();
    await order.dispatchEvent('pointerdown');
    await order.selectOption('By date');
    await expect(order).not.toBeFocused();
    await order.selectOption('By folder');
  });

  await test.step('the menu’s Undo in a field undoes the typing', async () => {
    await page.keyboard.press('/');
    await page.keyboard.type('x');
    await expect(page.getByRole('searchbox')).toHaveValue('x');
    await app.evaluate(({ Menu }) =>
      Menu.getApplicationMenu()
        .items.flatMap(({ submenu }) => submenu.items)
        .find(({ label }) => label === 'Undo')
        .click(),
    );
    await expect(page.getByRole('searchbox')).toHaveValue('');
    await page.keyboard.press('Escape');
    await expect(page.getByRole('main')).toContainText('4 photos');
  });

  await test.step('a zoomed loupe stays where it was scrolled', async () => {
    await page.keyboard.press('l');
    await page.getByRole('button', { name: 'Zoom in' }).click();
    const view = page.getByRole('button', { name: 'Fit to the window' });
    await view.evaluate((element) => element.scrollTo(0, 5));
    await commandsFor(library)('tag', files[0], '--add', 'Oslo');
    await expect(page.getByRole('list', { name: 'Keywords' })).toContainText('Oslo');
    await expect(view).toHaveJSProperty('scrollTop', 5);
    await page.keyboard.press('Escape');
  });

  await test.step('the cursor stays when its photo leaves', async () => {
    await page.keyboard.press('End');
    await expect(page.getByRole('heading', { name: '3.jpg' })).toBeVisible();
    await page.getByRole('button', { name: 'Take it out of the library' }).click();
    await expect(page.getByRole('heading', { name: '2.jpg' })).toBeVisible();
  });
});
