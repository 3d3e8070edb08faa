import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'playwright/test';
import { drawFolder, range, write } from '../support/files.ts';
import { expectAccessible, test } from './fixtures.ts';
import { launch } from './launch.ts';

test('the page is sandboxed, isolated and confined', async ({ desktop: { app, page } }) => {
  await page.getByRole('button', { name: 'Try the sample' }).waitFor();
  await expectAccessible(page);
  const preferences = await app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    webSecurity: true,
    webviewTag: false,
    allowRunningInsecureContent: false,
  });

  const seen = await page.evaluate(async () => {
    const script = Object.assign(document.createElement('script'), { textContent: 'window.ran = true' });
    document.head.append(script);
    return {
      node: [typeof require, typeof process],
      inlineScript: window.ran ?? false,
      fetch: await fetch('/index.html').then(
        () => 'allowed',
        () => 'blocked',
      ),
      popUp: window.open('/index.html'),
      permission: await Notification.requestPermission(),
      fileLink: await window.tagwright.requests.openLink('file:///'),
      badRequest: await window.tagwright.requests.photo('1 OR 1'),
      ownPath: await window.tagwright.importDropped([new File([], '/')]),
    };
  });
  expect(seen).toEqual({
    node: ['undefined', 'undefined'],
    inlineScript: false,
    fetch: 'blocked',
    popUp: null,
    permission: 'denied',
    fileLink: { error: expect.stringContaining('only a web address') },
    badRequest: { error: expect.stringContaining('is not valid') },
    ownPath: { error: expect.stringContaining('Only files and folders') },
  });

  const addresses = [
    'app/index.html',
    'app/..%2fmain%2fcli.js',
    'thumbnail/..%2flibrary.sqlite',
    `thumbnail/${'0'.repeat(64)}`,
    `preview/1/${'0'.repeat(64)}`,
  ];
  const statuses = await app.evaluate(
    ({ net }, all) =>
      Promise.all(all.map(async (address) => (await net.fetch(`tagwright://${address}`)).status)),
    addresses,
  );
  expect(statuses).toEqual([200, 404, 404, 404, 404]);

  await app.evaluate(
    ({ shell }) => void (shell.openExternal = async (address) => void (globalThis.opened = address)),
  );
  await page.evaluate(() => window.tagwright.requests.openLink('https://example.org/a page'));
  expect(await app.evaluate(() => globalThis.opened)).toBe('https://example.org/a%20page');

  const wasPrevented = app.evaluate(
    ({ BrowserWindow }) =>
      new Promise((resolve) =>
        BrowserWindow.getAllWindows()[0].webContents.once('will-navigate', (event) =>
          resolve(event.defaultPrevented),
        ),
      ),
  );
  await page.evaluate(() => setTimeout(() => location.assign('tagwright://thumbnail/elsewhere'), 300));
  expect(await wasPrevented).toBe(true);
});

test('the engine runs in a utility process, and comes back if it dies', async ({
  desktop: { app, page, go },
}) => {
  await page.getByRole('button', { name: 'Try the sample' }).waitFor();
  const processes = await app.evaluate((electron) => electron.app.getAppMetrics());
  const engine = processes.find(({ name }) => name === 'Tagwright Engine');
  expect(engine.type).toBe('Utility');
  process.kill(engine.pid, 'SIGKILL');
  await expect(page.getByText('The engine stopped and was restarted')).toBeVisible();
  await go('History');
  await expect(page.getByText('No decisions yet')).toBeVisible();
});

test('Help leads to the keys, and from one guide to another', async ({ desktop: { page, problems } }) => {
  await page.getByRole('button', { name: 'Try the sample' }).waitFor();
  await page.keyboard.press('Control+/');
  const help = page.getByRole('dialog', { name: 'Help' });
  await expect(help.getByRole('cell', { name: 'Ctrl+K' })).toBeInViewport();
  await expectAccessible(page);
  await help.getByRole('button', { name: 'For librarians' }).click();
  await help.getByRole('link', { name: 'watch it' }).click();
  await expect(help.getByRole('heading', { name: 'Watching', exact: true })).toBeInViewport();
  await help.getByRole('button', { name: 'Back' }).click();
  await expect(help.getByRole('heading', { level: 1 })).toContainText('For librarians');
  await page.keyboard.press('Escape');
  await expect(page.locator('dialog')).toHaveCount(0);
  await page.keyboard.press('Control+/');
  await expect(help.getByRole('cell', { name: 'Ctrl+K' })).toBeInViewport();
  expect(problems).toEqual([]);
});

test('a damaged library is explained', async ({ folder }) => {
  write(join(folder, 'library.sqlite'), 'Dear diary, '.repeat(100));
  const { app, page } = await launch(folder);
  await expect(page.getByRole('main')).toContainText('file is not a database');
  await app.close();
});

test('an import outlives a killed worker, and resumes after a killed engine', async ({
  desktop: { app, page, answerDialogs },
  folder,
}) => {
  await drawFolder(join(folder, 'archive'), range(200));
  await answerDialogs(join(folder, 'archive'));
  await page.getByRole('button', { name: 'Add folder' }).click();
  await page.getByRole('region', { name: 'Photo grid' }).waitFor();
  const { pid } = (await app.evaluate((electron) => electron.app.getAppMetrics())).find(
    ({ name }) => name === 'Tagwright Engine',
  );
  const workers = execFileSync('sh', ['-c', `cat /proc/${pid}/task/*/children`], { encoding: 'utf8' }).match(
    /\d+/g,
  );
  process.kill(Number(workers[0]), 'SIGKILL');
  await expect(page.getByText('A picture reader stopped and was restarted')).toBeVisible();
  process.kill(pid, 'SIGKILL');
  await page.getByRole('button', { name: 'Resume', exact: true }).click();
  await expect(page.locator('.status-bar output')).toHaveText('200 photos');
  await expect(page.getByText('See what was skipped')).toHaveCount(0);
});

test('the window remembers its size, its settings and its libraries', async ({ folder }) => {
  const library = join(folder, 'first');
  const other = join(folder, 'second');
  mkdirSync(other);
  const { app, page, answerDialogs } = await launch(library);
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByLabel('Your name').fill('Ada');
  await page.getByLabel('Appearance').selectOption('Dark');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Save' }).click();
  await answerDialogs(other);
  await page.keyboard.press('Control+l');
  await expect
    .poll(() => page.evaluate(async () => (await window.tagwright.requests.library()).value.folder))
    .toBe(other);
  await app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].setBounds({ x: 20, y: 30, width: 1024, height: 640 }),
  );
  await app.close();

  const again = await launch(library);
  await again.page.getByRole('button', { name: 'Commands' }).click();
  await expect(again.page.getByRole('option', { name: 'second' })).toBeVisible();
  const seen = await again.app.evaluate(({ BrowserWindow, nativeTheme }) => [
    BrowserWindow.getAllWindows()[0].getSize(),
    nativeTheme.themeSource,
  ]);
  expect(seen).toEqual([[1024, 640], 'dark']);
  expect(
    await again.page.evaluate(async () => (await window.tagwright.requests.overview()).value.reviewer),
  ).toBe('Ada');
  await again.app.close();
});
