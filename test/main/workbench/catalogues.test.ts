import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { openTable } from '../../../src/main/files/tables/keyword-table.ts';
import { listPhotoIds } from '../../../src/main/library/search-photos.ts';
import { importPhotos } from '../../../src/main/workbench/folders/import-photos.ts';
import { previewTable } from '../../../src/main/workbench/folders/preview-table.ts';
import { renameKeyword } from '../../../src/main/workbench/keywords/reshape-vocabulary.ts';
import { exportCatalogueTo } from '../../../src/main/workbench/writing/export-catalogue.ts';
import { exportOwnTable } from '../../../src/main/workbench/writing/export-own-table.ts';
import { unattended } from '../../../src/shared/work.ts';
import { openArchive } from '../../support/archive.ts';
import { write } from '../../support/files.ts';
import { allPhotos, scratch } from '../../support/workbench.ts';
import { rowsOfWorkbook, writeWorkbook } from '../../support/workbooks.ts';

async function twoPhotos() {
  const archive = openArchive();
  for (const name of ['a.jpg', 'b.jpg']) await archive.draw(name);
  const notes = [];
  const work = { ...unattended(), note: (text) => notes.push(text) };
  return {
    ...archive,
    notes,
    take: (keywordTable, options) =>
      importPhotos(archive.workbench, { source: archive.folder, keywordTable, ...options }, work),
    giveBack: async (table, options) => {
      const file = table.replace(/\.\w+$/, '-new$&');
      await exportOwnTable(archive.workbench, { table, file, form: 'path', ...options }, work);
      return file;
    },
  };
}

const SHEETS = {
  About: [['Glass plates of the town']],
  Plates: [
    ['Our catalogue'],
    ['File', 'ID', 'Date', 'Subject', 'Shelf'],
    [
      'a.jpg',
      { t: 'n', v: 7, w: '0007', z: '0000' },
      { t: 'n', v: 7443, z: 'm/d/yy' },
      'harbour; wrong',
      { t: 'n', v: 2, f: '1+1' },
    ],
    [],
    ['b.jpg', 123456789012, 1921, undefined, 'B4'],
    ['lost.jpg', 9, undefined, 'kept'],
  ],
};

test.each(['xlsx', 'xls', 'ods'])(
  'an .%s workbook is read as it is shown, from the sheet that has the table',
  async (extension) => {
    const { rows } = await openTable(writeWorkbook(`${scratch()}/t.${extension}`, SHEETS));
    expect(rows.slice(0, 2)).toEqual([
      { line: 3, files: ['a.jpg'], identifier: '0007', date: '1920-05-17', keywords: ['harbour', 'wrong'] },
      { line: 5, files: ['b.jpg'], identifier: '123456789012', date: '1921', keywords: [] },
    ]);
  },
);

test('a workbook that is damaged, or unpacks past the limit, is refused with the cause', async () => {
  const zip = Buffer.from(zipSync({ 'xl/workbook.xml': randomBytes(4e5) }));
  await expect(openTable(write(`${scratch()}/t.xlsx`, zip.subarray(0, 40)))).rejects.toThrow(/damaged/);
  zip.writeUInt32LE(3e8, zip.lastIndexOf('PK\x01\x02') + 24);
  await expect(openTable(write(`${scratch()}/t.xlsx`, zip))).rejects.toThrow(/more than 200 MB/);
});

test('a workbook comes back with only its keywords changed', async () => {
  const { at, take, tag, giveBack, notes } = await twoPhotos();
  const table = writeWorkbook(at('../t.xlsx'), SHEETS);
  await take(table);
  expect(notes.join(' ')).toMatch(/"Plates", and left "About".*"Subject" as keywords\. Left "Shelf"/);
  tag('a.jpg', ['<boats> & ships'], ['wrong']);
  tag('b.jpg', ['=1+1']);
  const file = await giveBack(table);
  const wanted = rowsOfWorkbook(table, 'Plates');
  [wanted[2][3], wanted[4][3]] = ['harbour; <boats> & ships', '=1+1'];
  expect(rowsOfWorkbook(file, 'Plates')).toEqual(wanted);
  const [before, after] = [table, file].map((one) => unzipSync(readFileSync(one)));
  expect(Object.keys(before).filter((part) => Buffer.compare(before[part], after[part]))).toEqual([
    'xl/worksheets/sheet2.xml',
  ]);
  expect(
    Buffer.from(after['xl/worksheets/sheet2.xml'])
      .toString()
      .match(/<f>.*?<\/f>/g),
  ).toEqual(['<f>1+1</f>']);
  await expect(giveBack(table, { file: table, overwrite: true })).rejects.toThrow(/never changed/);
});

test.each([
  [
    'with a title, odd quotes and Windows line ends',
    '\uFEFFPlates\r\nfile;note;Tema;x\r\n"a.jpg"; "one;\r\ntwo";"old;wrong";=1\r\n\r\nb.jpg\r\nlost.jpg;;wrong',
    '\uFEFFPlates\r\nfile;note;Tema;x\r\n"a.jpg"; "one;\r\ntwo";"new;Places|Oslo";=1\r\n\r\nb.jpg;;\'=x\r\nlost.jpg;;wrong',
    { columns: { keywords: 'Tema' } },
  ],
  [
    'from Islandora',
    'file,field_subject\na.jpg,old|wrong\nb.jpg,subject:sky\n',
    'file,field_subject\na.jpg,new|Oslo\nb.jpg,subject:sky|=x\n',
  ],
  [
    'with a row for each keyword',
    'file,tag\na.jpg,wrong\na.jpg,old\n',
    'file,tag\na.jpg,Places|Oslo\na.jpg,new\n',
  ],
  [
    'from Omeka',
    'file,Dublin Core:Subject\na.jpg,old\nx.jpg,wrong',
    'file,Dublin Core:Subject\na.jpg,new^^Places|Oslo\nx.jpg,wrong',
  ],
  [
    'with numbered columns',
    'file,Subject 1,Subject 2\na.jpg,old,wrong\n',
    'file,Subject 1,Subject 2\na.jpg,new,Places|Oslo\n',
  ],
])('a text table %s comes back as it was written', async (_, before, after, options) => {
  const { put, take, tag, giveBack, workbench } = await twoPhotos();
  const table = put('../t.csv', before);
  await take(table, options);
  expect(readFileSync(await giveBack(table), 'utf8')).toBe(before);
  renameKeyword(workbench, 'old', 'new');
  tag('a.jpg', ['Places|Oslo'], ['wrong']);
  tag('b.jpg', ['=x']);
  expect(readFileSync(await giveBack(table), 'utf8')).toBe(after);
});

test('a renamed photo finds its row by its identifier, but not by a placeholder', async () => {
  const { put, take, tag, move, scan, giveBack } = await twoPhotos();
  const table = put('../t.csv', 'file,id,tags\na.jpg,P-1,\nb.jpg,n/a,\nlost.jpg,n/a,\n');
  await take(table);
  for (const name of ['a.jpg', 'b.jpg']) {
    tag(name, ['sky']);
    move(name, `new-${name}`);
  }
  await scan();
  expect(readFileSync(await giveBack(table), 'utf8')).toBe(
    'file,id,tags\na.jpg,P-1,sky\nb.jpg,n/a,\nlost.jpg,n/a,\n',
  );
});

test('a merged cell holds for each of its rows, and like a formula it is never overwritten', async () => {
  const { at, take, tag, giveBack, notes, keywords } = await twoPhotos();
  const rows = [['file', 'subject'], ['a.jpg', 'sky'], ['b.jpg']];
  const table = writeWorkbook(at('../t.xlsx'), { Plates: rows }, ['B2:B3']);
  await take(table);
  expect(keywords()).toEqual({ 'a.jpg': ['sky'], 'b.jpg': ['sky'] });
  tag('a.jpg', ['sea']);
  expect(rowsOfWorkbook(await giveBack(table), 'Plates')).toEqual(rowsOfWorkbook(table, 'Plates'));
  expect(notes.at(-1)).toMatch(/from row 2 on, are formulas or merged/);
});

test('a table without keywords says so, and gets a column for those of the photos asked for', async () => {
  const { put, take, tag, giveBack, notes, workbench } = await twoPhotos();
  const table = put('../t.csv', 'file,title\na.jpg,Quay\nb.jpg,Mill\n');
  await take(table);
  expect(notes[0]).toMatch(/No keywords were found/);
  for (const name of ['a.jpg', 'b.jpg']) tag(name, ['sky']);
  const file = await giveBack(table, { photoIds: [allPhotos(workbench)[1].id] });
  expect(readFileSync(file, 'utf8')).toBe('file,title,Keywords\na.jpg,Quay\nb.jpg,Mill,sky\n');
});

test('a row may list several addresses, but rows from two folders cannot both mean one photo', async () => {
  const { put, folder, workbench } = await twoPhotos();
  const found = async (rows) =>
    (
      await previewTable(workbench, {
        source: folder,
        keywordTable: put('../t.csv', `file,tags,id\n${rows}`),
      })
    ).rows.map(({ photo }) => photo);
  expect(await found('http://example.org/a.jpg|http://example.org/b.jpg,sky')).toEqual(['a.jpg, b.jpg']);
  expect(await found(',series,a\na.jpg,sky,7')).toEqual([undefined, 'a.jpg']);
  expect(await found('1920/a.jpg,sky\n1921/a.jpg,sea\nC:\\Scans\\b.tif,sun')).toEqual([
    undefined,
    undefined,
    'b.jpg',
  ]);
});

test('search finds beginnings of words inside keywords, and an export takes what it finds', async () => {
  const { scan, tag, at, workbench } = await twoPhotos();
  await scan();
  tag('a.jpg', ['Washington, D.C.', 'Gifts|Gift of 2024', 'Málaga', 'Harbors--Tromsø', '消防车']);
  tag('b.jpg', ['horse-drawn vehicles', 'Gifts']);
  const count = (text) => listPhotoIds(workbench.library, { text }).length;
  const once = ['washing', 'D.C.', 'Gift 2024 Malaga', 'TROMSO harb', 'vehicles', '防车'];
  expect([...once, 'gift', 'ington', 'Malaga horse'].map(count)).toEqual([...once.map(() => 1), 2, 0, 0]);
  const request = { file: at('../out.xlsx'), form: 'leaf', separator: ';', filter: { text: 'drawn' } };
  expect(await exportCatalogueTo(workbench, request, unattended())).toBe(1);
  expect(rowsOfWorkbook(request.file, 'Catalogue')[1]).toEqual([
    'b.jpg',
    '',
    '',
    '',
    'Gifts;horse-drawn vehicles',
    'b.jpg',
  ]);
});
