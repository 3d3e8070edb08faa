import { cpSync, existsSync, readFileSync, rmSync, utimesSync } from 'node:fs';
import { expect, test } from 'vitest';
import { listPhotoIds } from '../../../src/main/library/search-photos.ts';
import { removeFolder } from '../../../src/main/workbench/folders/remove-folder.ts';
import { photoFolders, photoIdsAt, rootCopiedTo, roots } from '../../../src/main/workbench/folders/roots.ts';
import { overview } from '../../../src/main/workbench/review/browse-photos.ts';
import { editRecords, sharedRecord } from '../../../src/main/workbench/review/edit-records.ts';
import { redo, undo } from '../../../src/main/workbench/undo.ts';
import { openArchive } from '../../support/archive.ts';
import { sidecar } from '../../support/metadata.ts';
import { allPhotos, snapshot } from '../../support/workbench.ts';

function withRecords(folder?) {
  const archive = openArchive(folder);
  const { workbench, at } = archive;
  return {
    ...archive,
    edit: (name, texts) => editRecords(workbench, photoIdsAt(workbench, [at(name)]), texts),
    record: (name) => sharedRecord(workbench, photoIdsAt(workbench, [at(name)])),
  };
}

const titled = (...items) => sidecar(`<dc:title><rdf:Alt>${items.join('')}</rdf:Alt></dc:title>`);
const item = (language, text) => `<rdf:li xml:lang="${language}">${text}</rdf:li>`;

test('an edit changes only its field, and outlasts rescans and the table that it corrects', async () => {
  const { workbench, draw, put, at, scan, edit, record } = withRecords();
  await draw('a.jpg', '-XMP-dc:Description=From the file');
  await draw('b.jpg');
  const table = (title) => ({ keywordTable: put('../t.csv', `file,title\na.jpg,${title}`) });
  await scan(table('Teh quay'));
  const before = snapshot(workbench);
  edit('a.jpg', { title: ' The quay ' });
  edit('.', { date: 'ca. 1920', caption: '' });
  expect(record('.')).toEqual({ title: null, caption: '', date: 'ca. 1920', identifier: '' });
  expect(listPhotoIds(workbench.library, { text: 'the quay', from: '1920', to: '1920' })).toHaveLength(1);
  await undo(workbench);
  await undo(workbench);
  expect(snapshot(workbench).photo).toEqual(before.photo);
  await redo(workbench);
  await redo(workbench);

  utimesSync(at('a.jpg'), 1e9, 1e9);
  await scan(table('Teh quay'));
  expect(record('a.jpg')).toMatchObject({ title: 'The quay', caption: '' });
  await scan(table('The north quay'));
  expect(record('a.jpg')).toMatchObject({ title: 'The north quay', date: 'ca. 1920' });
});

test('a day that no calendar has is refused, and an unknown one is not', async () => {
  const { draw, scan, edit, record } = withRecords();
  await draw('a.jpg');
  await scan();
  for (const date of ['1910-13-04', '1910-02-29']) expect(() => edit('a.jpg', { date })).toThrow('no day');
  for (const date of ['1912-02-29', '1910-00-00']) edit('a.jpg', { date });
  expect(record('a.jpg').date).toBe('1910-00-00');
});

test.each([false, true])(
  'edited texts are written only when asked, and taken back (embed: %s)',
  async (embed) => {
    const { workbench, folder, draw, put, at, scan, edit, write } = withRecords();
    await draw('a.jpg', '-XMP-dc:Title=Old', '-XMP-dc:Description=Kept');
    await draw('b.jpg');
    await draw('c.jpg');
    put('b.jpg.xmp', titled(item('x-default', 'Old')));
    const translated = readFileSync(put('c.jpg.xmp', titled(item('x-default', 'Quay'), item('nb', 'Kai'))));
    const original = readFileSync(at('a.jpg'));
    await scan();
    const title = 'Ålesund & <Co>';
    edit('.', { title, date: '1920-05' });
    edit('b.jpg', { date: 'ca. 1920', identifier: 'B-7' });
    const statuses = async (options) =>
      new Set((await write({ embed, ...options })).map(({ status }) => status));
    async function readAfresh() {
      const other = withRecords(folder);
      await other.scan();
      return allPhotos(other.workbench).map((photo) => [photo.title, photo.caption, photo.date].join());
    }
    expect(await statuses({ dryRun: true })).toEqual(new Set(['unchanged']));

    expect((await write({ embed, withTexts: true })).at(-1).reason).toContain('several languages');
    const written = [`${title},Kept,1920-05`, `${title},,`, 'Quay,,'];
    expect(await readAfresh()).toEqual(written);
    expect(readFileSync(at('b.jpg.xmp'), 'utf8')).toContain('>B-7<');
    expect(readFileSync(at('c.jpg.xmp'))).toEqual(translated);
    expect(readFileSync(at('a.jpg')).equals(original)).toBe(!embed);
    expect(await statuses({ withTexts: true, dryRun: true })).toEqual(new Set(['unchanged', 'failed']));

    await undo(workbench);
    expect(await readAfresh()).toEqual(['Old,Kept,', 'Old,,', 'Quay,,']);
    expect(existsSync(at('a.jpg.xmp'))).toBe(false);
    await redo(workbench);
    expect(await readAfresh()).toEqual(written);
  },
);

test('a folder is removed in one decision, and a rescan of the one above leaves it out', async () => {
  const { workbench, folder, draw, at, scan, tag, keywords } = openArchive();
  for (const name of ['a.jpg', 'loans/b.jpg', 'loans/old/c.jpg', 'loans 2/d.jpg']) await draw(name);
  await scan();
  tag('loans', ['lent']);
  const counts = Object.fromEntries(
    photoFolders(workbench).map(({ path, photoCount }) => [path, photoCount]),
  );
  expect(counts).toEqual({ [folder]: 4, [at('loans')]: 2, [at('loans/old')]: 1, [at('loans 2')]: 1 });
  const before = snapshot(workbench);

  removeFolder(workbench, folder);
  expect([roots(workbench), overview(workbench).corpora, keywords()]).toEqual([[], [], {}]);
  await undo(workbench);
  expect(snapshot(workbench)).toEqual(before);

  expect(removeFolder(workbench, at('loans')).summary).toBe('Removed the folder “loans” (2 photos)');
  await scan();
  expect(Object.keys(keywords()).sort()).toEqual(['a.jpg', 'loans 2/d.jpg']);
  removeFolder(workbench, folder);
  expect(await scan()).toMatchObject({ added: 4 });
});

test('a copy of a known folder is recognised, and another folder is not', async () => {
  const { workbench, folder, draw, at, scan } = openArchive();
  await draw('a.jpg');
  await draw('../other/a.jpg');
  await scan();
  cpSync(folder, at('../copy'), { recursive: true });
  expect([folder, at('../other')].map((path) => rootCopiedTo(workbench, path))).toEqual([
    undefined,
    undefined,
  ]);
  rmSync(folder, { recursive: true });
  expect(rootCopiedTo(workbench, at('../copy'))).toMatchObject({ path: folder, isOffline: true });
});
