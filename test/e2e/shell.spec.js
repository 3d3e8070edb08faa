import { join } from 'node:path';
import { expect } from 'playwright/test';
import { write } from '../support/files.js';
import { expectAccessible, test } from './fixtures.js';
import { launch } from './launch.js';

test('the page is sandboxed, isolated and confined', async ({ desktop: { app, page } }) => {
  await page.getByRole('button', { name: 'Try the sample' }).waitFor();
  await expectAccessible(page);
  const preferences = await app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false });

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
      badRequest: await window.tagwright.requests.photo('1 OR 1'),
      ownPath: await window.tagwright.importDropped([new File([], '/')]),
    };
  });
  expect(seen).toEqual({
    node: ['undefined', 'undefined'],
    inlineScript: false,
    fetch: 'blocked',
    popUp: null,
    badRequest: { error: expect.stringContaining('is not valid') },
    ownPath: { error: expect.stringContaining('Only files and folders') },
  });

  const addresses = ['app/index.html', 'app/..%2fmain%2fcli.js', 'thumbnail/..%2flibrary.sqlite'];
  const statuses = await app.evaluate(
    ({ net }, all) =>
      Promise.all(all.map(async (address) => (await net.fetch(`tagwright://${address}`)).status)),
    addresses,
  );
  expect(statuses).toEqual([200, 404, 404]);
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

test('a damaged library is explained', async ({ folder }) => {
  write(join(folder, 'library.sqlite'), 'Dear diary, '.repeat(100));
  const { app, page } = await launch(folder);
  await expect(page.getByRole('main')).toContainText('file is not a database');
  await app.close();
});
