import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readKeywordTable } from '../../../src/main/files/tables/keyword-table.ts';
import { fileMatcher } from '../../../src/main/files/match-files.ts';
import { range, write } from '../../support/files.ts';
import { scratch } from '../../support/workbench.ts';

const read = (data, separator) => readKeywordTable(write(join(scratch(), 'table.csv'), data), { separator });
const contents = ({ rows }) => rows.map(({ files, keywords }) => [files[0], keywords]);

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
  ['with a keyword on each line of a cell', 'file,keywords\r\na.jpg,"sky\r\nTromsø"\r\nb.jpg,007'],
  ...['；', '؛', '、', '，', '،'].map((mark) => [`parted by ${mark}`, CLEAN.replace(';', mark)]),
  ['with several columns of keywords', 'file,Subject (TGM),Keywords\na.jpg,sky,Tromsø\nb.jpg,,007'],
  ['with tabs and a stray quote', 'file\ttitle\tsubject\na.jpg\t"Old\tsky;Tromsø\nb.jpg\tThe "Tom"\t007'],
  ['with tabs and two stray quotes', 'file\ttitle\tsubject\na.jpg\t"Old\tsky;Tromsø\nb.jpg\t5 x 7"\t007'],
  ['from CONTENTdm', 'Title\tSubject\tCONTENTdm file name\n"Old\tsky; Tromsø;\ta.jpg\nx\t007\tb.jpg'],
  ['from Omeka', 'Dublin Core:Subject,tags,file\nsky^^Tromsø,featured,a.jpg\n007,,b.jpg'],
  [
    'from Omeka’s own script',
    'Subject,file,files_count,tags\nsky;Tromsø,a.jpg,1,"featured,old"\n007,b.jpg,1,',
  ],
  ['from AtoM', 'legacyId,digitalObjectPath,subjectAccessPoints\n1,a.jpg,sky|Tromsø\n2,b.jpg,007'],
  ['from Islandora', 'file,id,field_subject\na.jpg,1,subject:sky|geo_location:Tromsø\nb.jpg,2,007'],
  [
    'from DSpace',
    'id,filename,dc.subject[en],dc.subject.lcsh[]\n1,a.jpg,sky::s1::600||Tromsø,\n2,b.jpg,,007',
  ],
  ['from Islandora, set to semicolons', 'file,field_subject\na.jpg,sky;Tromsø\nb.jpg,007'],
  ['from CollectionBuilder', 'objectid,object_location,subject\nx1,a.jpg,sky; Tromsø\nx2,b.jpg,007'],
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
  ['leaves a quote open', 'file,keywords\na.jpg,"sky\nb.jpg,sun', /Line 2 opens a quote/],
  [
    'closes a stray quote later',
    'file,title,tags\na.jpg,"Old,sky\nb.jpg,The "Tom",sun',
    /Line 2 opens a quote/,
  ],
  [
    'pairs two stray quotes',
    'file,title,tags\nx.jpg,,\na.jpg,"Old,sky\nb.jpg,7",sun',
    /Line 3 opens a quote/,
  ],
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

test('a bar is asked about, unless the table shows that it parts levels', async () => {
  const lists = 'a.jpg,Harbors|Boats\nb.jpg,Mills|Rivers|Boats';
  for (const heading of ['subject', 'keywords'])
    await expect(read(`file,${heading}\n${lists}`)).rejects.toMatchObject({
      message: expect.not.stringContaining('--'),
      commandHint: expect.stringContaining('--separator "|"'),
    });
  const first = async (data, separator) => (await read(data, separator)).rows[0].keywords;
  expect(await first(`file,subject\n${lists}`, '|')).toEqual(['Harbors', 'Boats']);
  expect(await first(`file,subject\n${lists}`, ';')).toEqual(['Harbors|Boats']);
  expect(await first('file,subject\na.jpg,Places|Oslo;sky')).toEqual(['Places|Oslo', 'sky']);
  expect(await first('file,keywords\na.jpg,Places|Oslo')).toEqual(['Places|Oslo']);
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
  const matcher = fileMatcher('/p', [
    '/p/a.jpg',
    '/p/x/a.jpg',
    '/p/x/B.JPG',
    '/p/x/c.jpg',
    '/p/y/c.jpg',
    '/p/é.jpg',
  ]);
  const match = (name) => matcher(name).files;
  expect(match('a.jpg')).toEqual(['/p/a.jpg']);
  expect(match('.\\X\\b.jpg')).toEqual(['/p/x/B.JPG']);
  expect(match('b')).toEqual(['/p/x/B.JPG']);
  expect(match('c.jpg')).toHaveLength(2);
  expect([match('b.tif'), match('b.f3r'), match('D:\\Scans\\p\\x\\c.jpg')]).toEqual([
    ['/p/x/B.JPG'],
    [],
    ['/p/x/c.jpg'],
  ]);
  expect([match('z/c.jpg').length, match('y/b.jpg')]).toEqual([2, []]);
  for (const name of [
    'https://example.org/files/%C3%A9.jpg?v=2',
    'objects/é.tif',
    'https://example.org/iiif/%C3%A9.jp2/full/max/0/default.jpg',
  ])
    expect(match(name)).toEqual(['/p/é.jpg']);
});
