import { join } from 'node:path';
import { expect } from 'playwright/test';
import { drawFolder, range } from '../support/files.ts';
import { serve } from '../support/server.ts';
import { lacksWordModel, WORDS_ON } from '../support/word-model.ts';
import { commandsFor } from '../support/command.ts';
import { expectAccessible, test } from './fixtures.ts';
import { launch } from './launch.ts';
import { cpSync } from 'node:fs';
import { modelFolder } from '../../src/main/spaces/models/installed.ts';
import { SPACES } from '../../src/main/spaces/spaces.ts';

test('a folder with no keywords gets suggestions, and a phrase becomes a keyword', async ({ folder }) => {
  test.skip(lacksWordModel, 'The word model could not be downloaded.');
  const source = join(folder, 'archive');
  await drawFolder(source, range(8));
  const { app, page, go, answerDialogs, problems } = await launch(join(folder, 'library'), WORDS_ON);
  await answerDialogs(source);
  await page.getByRole('button', { name: 'Add folder' }).click();
  await page.getByRole('button', { name: 'Use the starter vocabulary' }).click();
  const inspector = page.getByRole('complementary', { name: 'Selected photo' });
  await expect(inspector).toContainText(/herons|cranes|storks/);
  await expect(inspector).toContainText('From what its name means');

  await page.getByRole('searchbox').fill('building site');
  const shown = page
    .getByRole('region', { name: 'Photo grid' })
    .getByRole('button')
    .filter({ hasText: 'Shows it' });
  await expect(async () => {
    await page
      .getByRole('button', { name: 'Search again' })
      .click({ timeout: 500 })
      .catch(() => {});
    await expect(shown).toHaveCount(4, { timeout: 2000 });
  }).toPass();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Make it a keyword' }).click();
  await expect(page.getByRole('heading', { name: 'Is this “building site”?' })).toBeVisible();
  await page.keyboard.press('a');
  await go('Keywords');
  await expect(page.getByRole('treeitem')).toHaveText([/building site\s*1/]);
  expect(problems).toEqual([]);
  await app.close();
});

test('the window asks once before it downloads the word model, and names the size', async ({ folder }) => {
  let stop;
  const hub = await serve((action) => (stop = action));
  const library = join(folder, 'library');
  await drawFolder(join(folder, 'archive'), [0]);
  await commandsFor(library)('import', join(folder, 'archive'));
  cpSync(modelFolder(SPACES.dinov2.model), join(folder, 'cache', SPACES.dinov2.model.name), {
    recursive: true,
  });
  const env = {
    TAGWRIGHT_WORD_MODEL: '',
    TAGWRIGHT_CACHE: join(folder, 'cache'),
    TAGWRIGHT_SETTINGS: folder,
    HF_ENDPOINT: hub.origin,
  };
  const { app, page } = await launch(library, env);
  const download = page.getByRole('button', { name: 'Download (2.0 GB)' });
  await expect(download).toBeVisible();
  expect(hub.paths()).toEqual([]);
  await download.click();
  await expect(page.getByRole('list', { name: 'Activity' })).toContainText('answered 404');
  await page.getByRole('button', { name: 'No, thanks' }).click();
  await expect(download).toBeHidden();
  await app.close();
  stop();
  expect(await commandsFor(library, { env: { ...process.env, ...env } })('settings')).toMatchObject([
    { wordModel: 'off' },
  ]);
});
