// The built command on Windows' own Node, under Wine: npm run test:windows.
import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { drawCorpus, drawFolder, drawTo, range, write } from '../support/files.ts';
import { lacksWordModel, WORDS_ON } from '../support/word-model.ts';
import { scratch } from '../support/workbench.ts';
import { COMMAND, onWine, plugIn, windowsCommands, windowsNode } from './wine.ts';

const statuses = (lines) => [...new Set(lines.map(({ status }) => status))];

test('the whole loop runs, from discovery to files and back', { timeout: 300_000 }, async () => {
  const drive = plugIn('E');
  const tagwright = windowsCommands();
  await drawCorpus(join(drive, 'pages'), range(20));
  const topics = await tagwright('discover', 'E:\\pages\\cranes.jsonl');
  await tagwright('topics', 'approve', ...topics.map(({ id }) => id));

  const photo = await drawTo(join(drive, 'Mes photos/Été 1920/héron.jpg'), 30);
  const original = readFileSync(photo);
  write(join(drive, 'table.csv'), 'file,title,keywords\r\nÉté 1920\\héron.jpg,At dawn,Places|Tromsø\r\n');
  await tagwright('import', 'E:\\Mes photos');
  const [{ suggestions }] = await tagwright('annotate', 'E:\\Mes photos');
  expect(suggestions.map(({ keyword }) => keyword)).toContain('marsh');
  await tagwright('accept', 'E:\\Mes photos');
  await tagwright('import', 'E:\\Mes photos', '--keywords', 'E:\\table.csv');
  expect(await tagwright('photos', '--text', 'tromso dawn')).toMatchObject([
    {
      file: 'E:\\Mes photos\\Été 1920\\héron.jpg',
      keywords: expect.arrayContaining(['marsh', 'Places|Tromsø']),
    },
  ]);

  expect(statuses(await tagwright('write', 'E:\\Mes photos'))).toEqual(['written']);
  expect(readFileSync(`${photo}.xmp`, 'utf8')).toContain('Places|Tromsø');
  expect(statuses(await tagwright('write', 'E:\\Mes photos', '--embed'))).toEqual(['written']);
  expect(readFileSync(photo, 'utf8')).toContain('Places|Tromsø');
  await tagwright('undo');
  await tagwright('undo');
  expect([existsSync(`${photo}.xmp`), readFileSync(photo).equals(original)]).toEqual([false, true]);

  await tagwright('export', 'E:\\back.csv', '--table', 'E:\\table.csv');
  expect(readFileSync(join(drive, 'back.csv'), 'utf8')).toMatch(/At dawn,.*marsh/);
  await tagwright('topics', 'brief', 'E:\\week.html');
  expect(readFileSync(join(drive, 'week.html'), 'utf8')).toContain('<img');
  await tagwright('backup');
  await tagwright('tag', 'E:\\Mes photos', '--add', 'mistake');
  await tagwright('restore');
  expect(await tagwright('photos', '--text', 'mistake')).toEqual([]);
});

test.skipIf(lacksWordModel)('a phrase finds its photo', async () => {
  await drawFolder(plugIn('F'), [0, 1]);
  const tagwright = windowsCommands(WORDS_ON);
  await tagwright('import', 'F:\\');
  expect(await tagwright('photos', '--phrase', 'a tower crane on a building site', '--top', 1)).toMatchObject(
    [{ file: 'F:\\1.jpg' }],
  );
});

test('the top of a drive and a folder with the read-only attribute are written to, in any letter case', async () => {
  const drive = plugIn('G');
  await drawTo(join(drive, 'a.jpg'), 0);
  await drawTo(join(drive, 'Pictures/b.jpg'), 1);
  // Wine shows this as the attribute, and only root may write there all the same.
  if (process.getuid() === 0) chmodSync(join(drive, 'Pictures'), 0o555);
  const tagwright = windowsCommands();
  await tagwright('import', 'G:\\');
  await tagwright('import', 'g:\\PICTURES');
  await tagwright('tag', 'g:\\A.JPG', 'g:\\pictures', '--add', 'sky');
  expect(await tagwright('photos', '--folder', 'g:\\pictures')).toMatchObject([
    { file: 'G:\\Pictures\\b.jpg' },
  ]);
  expect(await tagwright('write')).toMatchObject([{ status: 'written' }, { status: 'written' }]);
  for (const name of ['a.jpg.xmp', 'Pictures/b.jpg.xmp'])
    expect(readFileSync(join(drive, name), 'utf8')).toContain('sky');
});

test('a sidecar that another program holds for a moment is written', async () => {
  const drive = plugIn('H');
  await drawTo(join(drive, 'a.jpg'), 0);
  const tagwright = windowsCommands();
  await tagwright('import', 'H:\\');
  await tagwright('tag', 'H:\\', '--add', 'sky');
  await tagwright('write');
  await tagwright('tag', 'H:\\', '--add', 'sea');
  // It lets go a second after the new copy appears.
  const scanner = windowsNode([
    '-e',
    `const fs = require('fs');
     fs.openSync('H:/a.jpg.xmp');
     fs.writeFileSync('H:/held', '');
     setInterval(() => fs.readdirSync('H:/').some((name) => name.endsWith('.part')) && setTimeout(process.exit, 1000), 20);
     setTimeout(() => process.exit(1), 30000);`,
  ]);
  await expect.poll(() => existsSync(join(drive, 'held')), { timeout: 30_000 }).toBe(true);
  expect(statuses(await tagwright('write'))).toEqual(['written']);
  expect((await scanner).status).toBe(0);
  expect(readFileSync(join(drive, 'a.jpg.xmp'), 'utf8')).toContain('sea');
});

test('without the Visual C++ runtime, the error names it', async () => {
  await drawTo(join(plugIn('I'), 'a.jpg'), 0);
  const { status, stderr } = await windowsNode([COMMAND, '--library', onWine(scratch()), 'import', 'I:\\'], {
    WINEDLLOVERRIDES: 'msvcp140=',
  });
  expect([status, stderr]).toEqual([1, expect.stringContaining('Visual C++')]);
  expect(stderr).not.toContain('--rebuild');
});
