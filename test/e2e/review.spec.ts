import { existsSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'playwright/test';
import { commandsFor } from '../support/command.ts';
import { drawFolder, drawTo, range, write } from '../support/files.ts';
import { bag, sidecar } from '../support/metadata.ts';
import { expectAccessible, test } from './fixtures.ts';

const subjectOf = (n) => (n % 2 === 0 ? 'bird' : 'crane');

/** The first twenty have keywords in their sidecars. */
async function halfKeyworded(folder, count) {
  const source = join(folder, 'archive');
  const files = await drawFolder(source, range(count));
  for (const n of range(20)) write(`${files[n]}.xmp`, sidecar(bag('dc:subject', [subjectOf(n)])));
  return { source, files };
}

test('fifty photos are reviewed and written without the mouse', async ({ desktop, folder }) => {
  const { page, answerDialogs, problems } = desktop;
  const { source, files } = await halfKeyworded(folder, 70);
  const originals = files.map((file) => readFileSync(file));
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const inspector = page.getByRole('complementary', { name: 'Selected photo' });
  const suggestions = page.getByRole('list', { name: 'Suggestions' });

  await page.getByRole('button', { name: 'Add folder' }).waitFor();
  await answerDialogs(source);
  await press('Control+o');
  await expect(page.getByText('Added 70 photos and 20 keywords')).toBeVisible();

  await test.step('ten by photo, in the loupe', async () => {
    await press(...range(20).map(() => 'ArrowRight'), 'l');
    await expect(
      page.getByRole('region', { name: 'Loupe' }).getByRole('img', { name: '20.jpg' }),
    ).toBeVisible();
    await expectAccessible(page);
    for (const n of range(10, 20)) {
      await expect(inspector.getByRole('heading', { level: 2 })).toHaveText(`${n}.jpg`);
      await expect(suggestions).toContainText(subjectOf(n));
      await press('s');
    }
    await press('Escape');
  });

  await test.step('the rest by keyword, with a spot check', async () => {
    await press('b');
    for (const keyword of ['bird', 'crane']) {
      await press('k');
      await page.keyboard.type(keyword.slice(0, 2));
      await expect(page.getByRole('option', { name: keyword })).toBeVisible();
      await press('ArrowDown', 'Enter');
      await expect(inspector).toContainText(`Is this “${keyword}”?`);
      await press(...range(19).map(() => 'ArrowRight'), 'd');
      await expect(page.getByRole('dialog').getByRole('img')).toHaveCount(9);
      await expectAccessible(page);
      await press('a');
      await expect(page.getByText(`Accepted “${keyword}” on 20 photos`)).toBeVisible();
    }
  });

  await test.step('a typed keyword for several at once', async () => {
    await press('p');
    await expect(inspector.getByRole('heading', { level: 2 })).toHaveText('0.jpg');
    await press('End', 'Shift+ArrowLeft', 'Shift+ArrowLeft', 'k');
    await page.keyboard.type('Places|Oslo');
    await press('Enter', 'Escape');
    await expect(page.getByText('Added “Places › Oslo” on 3 photos')).toBeVisible();
  });

  await press('w');
  await expect(page.getByRole('dialog')).toContainText('50 sidecars will change');
  await press('ArrowDown');
  await expect(page.getByRole('button', { name: 'Change 70 originals' })).toBeVisible();
  await expect(page.getByRole('dialog')).toContainText(/DNG files too.*but not the files’ checksums/s);
  await press('ArrowUp');
  await expect(page.getByRole('list', { name: 'Changes' }).getByRole('listitem').last()).toHaveText(
    '69.jpg.xmp + crane+ Places › Oslo',
  );
  await expectAccessible(page);
  await press('Enter');
  await expect(page.getByText('Wrote 50 files.')).toBeVisible();

  const fresh = commandsFor(join(folder, 'fresh'));
  await fresh('import', source);
  expect((await fresh('photos')).map(({ keywords }) => keywords)).toEqual(
    range(70).map((n) => [subjectOf(n), ...(n >= 67 ? ['Places|Oslo'] : [])]),
  );
  expect(files.every((file, n) => readFileSync(file).equals(originals[n]))).toBe(true);

  await press('Control+z');
  await expect(page.getByText('Undone: Wrote keywords to 50 files.')).toBeVisible();
  expect(files.filter((file) => existsSync(`${file}.xmp`))).toHaveLength(20);
  expect(problems).toEqual([]);
});

test('search, the watcher, relinking, the vocabulary and export', async ({ desktop, folder }) => {
  const { app, page, go, library, answerDialogs, problems } = desktop;
  const { source } = await halfKeyworded(folder, 24);
  await commandsFor(library)('import', source);
  const count = page.locator('.status-bar output');
  const button = (name) => page.getByRole('button', { name, exact: true });

  await page.getByRole('searchbox').fill('bird');
  await expect(count).toHaveText('10 photos');
  await page.getByRole('searchbox').fill('');

  await test.step('a picture dropped on the search field is searched by, and not imported', async () => {
    const box = await page.getByRole('searchbox').boundingBox();
    const devtools = await page.context().newCDPSession(page);
    const data = { items: [], files: [await drawTo(join(folder, 'dropped.jpg'), 7)], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'])
      await devtools.send('Input.dispatchDragEvent', { type, x: box.x + 20, y: box.y + 10, data });
    await expect(page.getByRole('heading', { name: '7.jpg' })).toBeVisible();
    await button('Clear “Like dropped.jpg”').click();
  });

  await drawTo(join(source, 'new/99.jpg'), 99);
  await expect(count).toHaveText('25 photos');

  await test.step('a folder that moves is offline until it is relinked', async () => {
    renameSync(source, `${source} moved`);
    await expect(page.getByText('“archive” is offline')).toBeVisible();
    await answerDialogs(`${source} moved`);
    await button('Relink…').click();
    await expect(page.getByRole('region', { name: 'Photo grid' }).getByText('Offline')).toHaveCount(0);
    await page.keyboard.press('Control+k');
    await page.keyboard.type('folders');
    await expectAccessible(page);
    await page.keyboard.press('Enter');
    await page.getByRole('checkbox', { name: 'Never write here' }).click();
    await expect(page.getByRole('checkbox', { name: 'Never write here' })).toBeChecked();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
  });

  await go('Keywords');
  await answerDialogs(write(join(folder, 'list.txt'), 'Animals\n\tbirds\n'));
  await button('Import and export').click();
  await page.getByRole('button', { name: 'Import a vocabulary' }).click();
  await expect(page.getByRole('treeitem')).toHaveText([/Animals/, /birds/, /bird\s*10/, /crane/]);
  await page.getByRole('treeitem', { name: 'bird 10' }).click();
  await expect(page.getByText('100% precision')).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('m');
  await page.getByRole('combobox', { name: 'Into' }).fill('birds');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('treeitem')).toHaveText([/Animals/, /birds bird\s*10/, /crane/]);

  const filePath = join(folder, 'out.csv');
  await app.evaluate(({ dialog }, answer) => void (dialog.showSaveDialog = async () => answer), { filePath });
  await page.keyboard.press('Control+e');
  await button('Export…').click();
  await expect(page.getByText('Wrote 25 rows')).toBeVisible();
  expect(readFileSync(filePath, 'utf8')).toContain('0.jpg,,,,Animals|birds,0.jpg');
  expect(problems).toEqual([]);
});
