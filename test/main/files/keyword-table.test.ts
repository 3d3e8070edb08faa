import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readKeywordTable } from '../../../src/main/files/keyword-table.ts';
import { fileMatcher } from '../../../src/main/files/match-files.ts';
import { range, write } from '../../support/files.ts';
import { scratch } from '../../support/workbench.ts';

const read = (data, separator) => readKeywordTable(write(join(scratch(), 'table.csv'), data), { separator });
const contents = ({ rows }) => rows.map(({ file, keywords }) => [file, keywords]);

const CLEAN = 'file,keywords\na.jpg,sky;Tromsø\nb.jpg,007\n';

test.each([
  ['clean', CLEAN],
  ['with Windows line ends and a byte-order mark', `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`],
  ['with old Mac line ends', CLEAN.replaceAll('\n', '\r')],
  ['in UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le')],
  ['with semicolons', 'file;keywords\na.jpg;"sky;Tromsø"\nb.jpg;007'],
  ['with semicolons and no quotes', 'file;keywords\na.jpg;sky;Tromsø\nb.jpg;007'],
  ['with tabs and an empty first column', '\tfile\tkeywords\n\ta.jpg\tsky;Tromsø\n\tb.jpg\t007'],
  [
    'under a title, with empty rows',
    'Our 5" prints, 1920\n\nfile,keywords\n,\na.jpg,sky;Tromsø\n\nb.jpg,007\n,,\n',
  ],
  ['with other headings in another order', 'Notes,Tags,File Name\nx,sky;Tromsø,a.jpg\n,007,b.jpg'],
  ['with spaces and repeats', 'FILE, Keywords\na.jpg , "sky ; Tromsø;;sky"\nb.jpg, 007;'],
])('a table %s reads the same', async (_, data) => {
  const table = await read(data);
  expect(contents(table)).toEqual([
    ['a.jpg', ['sky', 'Tromsø']],
    ['b.jpg', ['007']],
  ]);
  expect(table.skipped).toEqual([]);
});

test.each([
  ['has no header', 'a.jpg,sky', /"file" and "keywords"/],
  ['is not UTF-8', Buffer.from(CLEAN, 'latin1'), /CSV UTF-8/],
  ['leaves a quote open', 'file,keywords\na.jpg,"sky\nb.jpg,sun', /quote/i],
])('a table that %s is refused with the cause', async (_, data, cause) => {
  await expect(read(data)).rejects.toThrow(cause);
});

test('commas that may separate keywords are asked about, and a single name with a comma is not', async () => {
  const table = `file,keywords\n${range(6)
    .map((n) => `${n}.jpg,"sky, sun"`)
    .join('\n')}`;
  await expect(read(table)).rejects.toThrow(/Line 2 has "sky, sun"/);
  expect(contents(await read(table, ','))[0]).toEqual(['0.jpg', ['sky', 'sun']]);
  expect(contents(await read('file,keywords\na.jpg,"Washington, D.C."'))).toEqual([
    ['a.jpg', ['Washington, D.C.']],
  ]);
});

test('a bad row is listed by its line, and the rest are read', async () => {
  const table = await read('Title\nfile,keywords\na.jpg,sky,sun\n,sea\nb.jpg,sand');
  expect(contents(table)).toEqual([['b.jpg', ['sand']]]);
  expect(table.skipped.map(({ reason }) => reason.slice(0, 19))).toEqual([
    'Line 3: It has more',
    'Line 4: It names no',
  ]);
});

test('any quoted keywords come back as they were written', async () => {
  const keyword = fc.stringMatching(/^[a-z=<東][a-z "',=<\t]{0,8}[a-z"東]$/);
  await fc.assert(
    fc.asyncProperty(
      fc.uniqueArray(keyword),
      fc.constantFrom(',', ';', '\t'),
      async (keywords, delimiter) => {
        const cell = `"${keywords.join(';').replaceAll('"', '""')}"`;
        expect(contents(await read(`file${delimiter}keywords\na.jpg${delimiter}${cell}`))).toEqual([
          ['a.jpg', keywords],
        ]);
      },
    ),
  );
});

test('a row finds its file by path, in any case, or by a name that only one file has', () => {
  const match = fileMatcher('/p', ['/p/a.jpg', '/p/x/a.jpg', '/p/x/B.JPG', '/p/x/c.jpg', '/p/y/c.jpg']);
  expect(match('a.jpg')).toEqual(['/p/a.jpg']);
  expect(match('.\\X\\b.jpg')).toEqual(['/p/x/B.JPG']);
  expect(match('b')).toEqual(['/p/x/B.JPG']);
  expect(match('c.jpg')).toHaveLength(2);
  expect([match('b.tif'), match('b.f3r'), match('D:\\Scans\\p\\x\\c.jpg')]).toEqual([
    ['/p/x/B.JPG'],
    [],
    ['/p/x/c.jpg'],
  ]);
  expect(match('z/c.jpg')).toEqual([]);
});
