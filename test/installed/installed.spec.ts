// What users install. These take minutes, so they have a script of their own: npm run test:installed.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from 'playwright/test';
import { test } from '../e2e/fixtures.ts';
import { launch } from '../e2e/launch.ts';
import { walkTheLoop } from '../e2e/loop.ts';
import { drawCorpus, drawing, drawTo, range, write } from '../support/files.ts';
import { editOutside, rawFile } from '../support/metadata.ts';
import { WORDS_ON } from '../support/word-model.ts';

/** Without what npm passes on to its scripts, such as this checkout's settings. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(registry|userconfig|cache))/.test(name)),
);
const npm = (cwd, ...args) =>
  execFileSync('npm', [...args, '--loglevel=error'], { cwd, env, encoding: 'utf8' });

const PHRASE = 'a tower crane on a building site';

const SOURCES = {
  'a tarball': (folder) =>
    join(folder, npm('.', 'pack', '--pack-destination', folder).trim().split('\n').at(-1)),
  // Of the last commit.
  'a git URL': () => `git+${pathToFileURL(resolve('.')).href}`,
};

for (const [name, sourceIn] of Object.entries(SOURCES)) {
  test(`${name} installs a command that runs the loop and opens the window`, async ({ folder }) => {
    write(join(folder, 'package.json'), '{}');
    npm(folder, 'install', sourceIn(folder));
    const command = join(folder, 'node_modules/.bin/tagwright');
    const library = join(folder, 'library');
    const tagwright = (...args) =>
      execFileSync(command, ['--library', library, '--json', ...args], { cwd: folder, env, encoding: 'utf8' })
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line));

    const topics = tagwright('discover', await drawCorpus(join(folder, 'pages'), range(20)));
    tagwright('topics', 'approve', ...topics.map(({ id }) => String(id)));
    expect(
      tagwright('annotate', await drawTo(join(folder, 'new.jpg'), 30))[0].suggestions.map(
        ({ keyword }) => keyword,
      ),
    ).toContain('marsh');
    expect(new Set(tagwright('write', '--embed').map(({ status }) => status))).toEqual(new Set(['written']));

    const byPhrase = ['--library', library, '--json', 'photos', '--phrase', PHRASE, '--top', '1'];
    const found = execFileSync(command, byPhrase, { env: { ...env, ...WORDS_ON }, encoding: 'utf8' });
    // The odd drawings are of tower cranes.
    expect(JSON.parse(found).file).toMatch(/[13579]\.jpg$/);

    const asOldNode = write(
      join(folder, 'old.cjs'),
      "Object.defineProperty(process.versions, 'node', { value: '18.19.0' })",
    );
    expect(
      spawnSync(process.execPath, ['--require', asOldNode, command], { encoding: 'utf8' }),
    ).toMatchObject({ status: 1, stderr: expect.stringContaining('needs Node 22.19') });

    // Only the window's engine, asked by the page, opens the library.
    const other = join(folder, 'other');
    const window = spawn(command, ['--library', other], {
      env: { ...env, XDG_CONFIG_HOME: folder },
      stdio: 'ignore',
    });
    await expect.poll(() => existsSync(join(other, 'library.sqlite')), { timeout: 120_000 }).toBe(true);
    window.kill();
    await once(window, 'exit');
    const desktop = await launch(other, {}, { folder: join(folder, 'node_modules/tagwright') });
    await walkTheLoop(desktop);
    await desktop.app.close();
  });
}

test('the desktop package carries what its workers need, and runs the loop', async ({ folder }) => {
  test.skip(process.platform !== 'linux', 'Only the Linux package has been tried');
  // Outside the checkout, nothing can be found in its node_modules.
  const copy = join(folder, 'Tagwright');
  cpSync(
    join(
      'dist',
      readdirSync('dist').find((name) => name.endsWith('-unpacked')),
    ),
    copy,
    { recursive: true, verbatimSymlinks: true },
  );
  // An Electron from conda-forge has its GTK beside it, where a user's system has its own.
  const libraries = resolve(realpathSync('node_modules/electron/dist'), '../../../lib');
  const ownParts = {
    TAGWRIGHT_NODE: '',
    PATH: '/usr/bin:/bin',
    ...(existsSync(join(libraries, 'libgtk-3.so.0')) && { LD_LIBRARY_PATH: libraries }),
  };
  const desktop = await launch(join(folder, 'library'), ownParts, {
    program: join(copy, 'tagwright'),
    folder: null,
  });
  await walkTheLoop(desktop);

  const source = join(folder, 'archive');
  editOutside(write(join(source, 'a.tif'), await drawing(0).tiff().toBuffer()), '-XMP:Subject=harbour');
  write(join(source, 'b.nef'), rawFile(await drawing(1).jpeg().toBuffer()));
  write(
    join(source, 'c.bmp'),
    Buffer.from('424d3a000000000000003600000028000000010000000100000001001800' + '00'.repeat(28), 'hex'),
  );
  await desktop.answerDialogs(source);
  await desktop.page.keyboard.press('Control+o');
  await expect(desktop.page.getByText('Added 3 photos and 1 keyword.')).toBeVisible();
  await drawTo(join(source, 'd.jpg'), 2);
  await expect(desktop.page.locator('.status-bar output')).toHaveText('4 photos');
  await desktop.app.close();

  const seeing = await launch(
    join(folder, 'seen'),
    { ...ownParts, ...WORDS_ON },
    { program: join(copy, 'tagwright'), folder: null },
  );
  await seeing.answerDialogs(source);
  await seeing.page.getByRole('button', { name: 'Add folder' }).click();
  await expect(async () => {
    await seeing.page.getByRole('searchbox').fill('');
    await expect(seeing.page.locator('.phrase-bar')).toHaveCount(0);
    await seeing.page.getByRole('searchbox').fill(PHRASE);
    await expect(seeing.page.locator('.phrase-bar')).toContainText('by what the photo shows', {
      timeout: 5000,
    });
    await expect(seeing.page.locator('.photo-grid button').first()).toContainText('b.nef', { timeout: 1000 });
  }).toPass({ timeout: 60_000 });
  await seeing.app.close();
});
