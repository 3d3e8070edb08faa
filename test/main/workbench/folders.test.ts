import { cpSync, mkdirSync, readFileSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { contentsChangedSince } from '../../../src/main/library/contents.ts';
import { importPhotos } from '../../../src/main/workbench/folders/import-photos.ts';
import { forgetPhotos } from '../../../src/main/workbench/folders/forget-photos.ts';
import { relinkRoot, roots } from '../../../src/main/workbench/folders/roots.ts';
import { watchFolders } from '../../../src/main/workbench/folders/watch-folders.ts';
import { discoverTopics } from '../../../src/main/workbench/topics/discover-topics.ts';
import { history, undo } from '../../../src/main/workbench/undo.ts';
import { unattended } from '../../../src/shared/work.ts';
import { openArchive } from '../../support/archive.ts';
import { drawing } from '../../support/files.ts';
import { bag, editOutside, rawFile, sidecar } from '../../support/metadata.ts';
import { allPhotos, scratch } from '../../support/workbench.ts';

const EXACT = ['007', '1.10', 'AC/DC', 'R&D', 'Washington, D.C.', 'true', '東京'];

test.each(['jpeg', 'png', 'webp', 'avif', 'tiff'])(
  'a %s’s keywords are exactly their strings, with its title, caption and date',
  async (format) => {
    const { put, scan, workbench } = openArchive();
    const file = put(`a.${format}`, await drawing(0).toFormat(format).toBuffer());
    const texts = [
      '-XMP:Title=1920',
      '-EXIF:ImageDescription=Tromsø kai',
      '-EXIF:DateTimeOriginal=1999:12:31 23:59:00',
    ];
    editOutside(
      file,
      ...EXACT.map((keyword) => `-XMP:Subject=${keyword}`),
      '-XPKeywords=x;עברית',
      '-HierarchicalSubject=Places|Oslo',
      ...texts,
    );
    await scan();
    const [photo] = allPhotos(workbench);
    expect(photo.keywords.toSorted()).toEqual([...EXACT, 'Places|Oslo', 'x', 'עברית'].sort());
    expect(photo).toMatchObject({ title: '1920', caption: 'Tromsø kai', date: '1999-12-31T23:59:00' });
  },
);

test('IPTC is read in whatever encoding it has', async () => {
  const { draw, scan, keywords } = openArchive();
  await draw('latin.jpg', '-IPTC:Keywords=Ærø');
  await draw('undeclared.jpg', '-charset', 'iptc=utf8', '-IPTC:Keywords=東京');
  await draw(
    'cut.jpg',
    '-IPTC:CodedCharacterSet=UTF8',
    `-XMP:Subject=${'東'.repeat(30)}`,
    '-q',
    `-IPTC:Keywords=${'東'.repeat(30)}`,
  );
  await scan();
  expect(keywords()).toEqual({
    'latin.jpg': ['Ærø'],
    'undeclared.jpg': ['東京'],
    'cut.jpg': ['東'.repeat(30)],
  });
});

test('both styles of sidecar are read in any letter case, and a doubtful or broken one is listed', async () => {
  const { draw, put, scan, keywords } = openArchive();
  for (const name of ['a.jpg', 'B.JPG', 'c.jpg', 'c.png', 'd.jpg']) await draw(name);
  for (const name of ['a.jpg.xmp', 'a.xmp', 'b.XMP', 'c.xmp']) put(name, sidecar(bag('dc:subject', [name])));
  put('d.xmp', '<x:xmpmeta');
  const { skipped } = await scan();
  expect(keywords()).toEqual({
    'a.jpg': ['a.jpg.xmp', 'a.xmp'],
    'B.JPG': ['b.XMP'],
    'c.jpg': [],
    'c.png': [],
    'd.jpg': [],
  });
  expect(skipped.map(({ file, reason }) => `${basename(file)}: ${reason}`)).toEqual([
    expect.stringMatching(/^c.xmp: It may be the sidecar of c.jpg or c.png/),
    expect.stringMatching(/^d.xmp: It is not valid XMP/),
  ]);
});

test('a RAW and JPEG pair is one photo, whichever half comes or goes', async () => {
  const { draw, put, at, scan, tag, keywords, workbench } = openArchive();
  put('a.nef', rawFile(await drawing(0).jpeg().toBuffer()));
  put('a.xmp', sidecar(bag('dc:subject', ['raw'])));
  await scan();
  await draw('a.JPG', '-XMP:Subject=developed');
  expect(await scan()).toMatchObject({ added: 0, skipped: [] });
  tag('a.nef', ['ours']);
  expect(allPhotos(workbench)).toMatchObject([{ id: 1, file: at('a.JPG'), companion: at('a.nef') }]);
  expect(await scan()).toMatchObject({ unchanged: 1, updated: 0 });
  rmSync(at('a.JPG'));
  expect(await scan()).toMatchObject({ added: 0, offline: 0 });
  expect(keywords()).toEqual({ 'a.nef': ['developed', 'ours', 'raw'] });
});

test('a rescan reads only what changed, and merges outside edits with ours', async () => {
  const { draw, put, at, scan, tag, keywords, workbench } = openArchive();
  await draw('a.jpg', ...['kept', 'we remove', 'they remove'].map((keyword) => `-XMP:Subject=${keyword}`));
  await draw('b.jpg');
  await draw('c.jpg');
  await scan();
  tag('a.jpg', ['we add'], ['we remove']);
  editOutside(at('a.jpg'), '-XMP:Subject-=they remove', '-XMP:Subject+=they add');
  put('b.jpg.xmp', sidecar(bag('dc:subject', ['new'])));
  const described = vi.spyOn(workbench.vision, 'describe');
  expect(await scan()).toMatchObject({ added: 0, updated: 2, unchanged: 1, keywords: 2, removed: 1 });
  expect(described.mock.calls.map(([{ file }]) => file)).toEqual([at('a.jpg')]);
  expect(keywords()).toEqual({ 'a.jpg': ['kept', 'they add', 'we add'], 'b.jpg': ['new'], 'c.jpg': [] });

  await undo(workbench);
  expect(keywords()['a.jpg']).toEqual(['kept', 'they remove', 'we add']);
  await scan();
  expect(keywords()['a.jpg']).toEqual(['kept', 'they add', 'we add']);
});

test.each([
  ['unplugged', () => {}],
  ['an empty mount point', (folder) => mkdirSync(folder)],
])('a root that is %s is offline, loses nothing, and is relinked in one step', async (_, leave) => {
  const { draw, folder, scan, tag, workbench } = openArchive();
  for (const name of ['a.jpg', 'sub/b.jpg']) await draw(name);
  await scan();
  tag('sub/b.jpg', ['harbour']);
  const elsewhere = join(scratch(), 'new place');
  cpSync(folder, elsewhere, { recursive: true });
  rmSync(folder, { recursive: true });
  leave(folder);
  const described = vi.spyOn(workbench.vision, 'describe');
  expect(await scan()).toMatchObject({ offline: 2, added: 0 });
  expect(allPhotos(workbench)).toMatchObject([{ offline: true }, { offline: true, keywords: ['harbour'] }]);
  expect(roots(workbench)).toMatchObject([{ isOffline: true, photoCount: 2 }]);

  expect(() => relinkRoot(workbench, folder, scratch())).toThrow(/does not hold the photos/);
  const before = workbench.library.changeCount;
  relinkRoot(workbench, folder, elsewhere);
  // The picture index holds each photo's folder.
  expect(contentsChangedSince(workbench.library, before)).toHaveLength(2);
  expect(await scan({ source: elsewhere })).toMatchObject({
    added: 0,
    offline: 0,
    corpus: { name: 'archive' },
  });
  expect(allPhotos(workbench)).toMatchObject([
    { offline: false },
    { file: join(elsewhere, 'sub/b.jpg'), keywords: ['harbour'] },
  ]);
  expect(described).not.toHaveBeenCalled();
});

test('a folder that is renamed, or reached by a link, is the same photos; a backup of it is not', async () => {
  const { draw, folder, scan, tag, workbench } = openArchive();
  await draw('a.jpg');
  await scan();
  tag('a.jpg', ['harbour']);
  const [link, backup, renamed] = ['link', 'backup', 'renamed'].map((name) => `${folder} ${name}`);
  symlinkSync(folder, link);
  expect(await scan({ source: link })).toMatchObject({ added: 0, unchanged: 1 });
  cpSync(folder, backup, { recursive: true, preserveTimestamps: true });
  renameSync(folder, renamed);
  expect(await scan({ source: backup })).toMatchObject({ added: 1 });
  expect(await scan({ source: renamed })).toMatchObject({ added: 0 });
  expect(allPhotos(workbench)[0]).toMatchObject({ file: join(renamed, 'a.jpg'), keywords: ['harbour'] });
});

test('a file that moves to another root, or without its sidecar, keeps everything; one that is gone stays', async () => {
  const { draw, put, at, scan, workbench } = openArchive();
  for (const name of ['a.jpg', 'b.jpg', 'c.jpg']) await draw(name);
  put('a.jpg.xmp', sidecar(bag('dc:subject', ['harbour'])));
  await scan();
  const other = scratch();
  renameSync(at('a.jpg'), join(other, 'z.jpg'));
  rmSync(at('b.jpg'));
  expect(await scan({ source: other })).toMatchObject({ added: 0, updated: 1 });
  expect(await scan()).toMatchObject({ offline: 1, corpus: { photoCount: 2 } });
  expect(allPhotos(workbench)).toMatchObject([
    { file: join(other, 'z.jpg'), keywords: ['harbour'] },
    { offline: true },
    { offline: false },
  ]);
  forgetPhotos(workbench, [1, 2]);
  expect(allPhotos(workbench)).toHaveLength(1);
  await undo(workbench);
  expect(allPhotos(workbench)[0].keywords).toEqual(['harbour']);
});

test('what is passed over is listed', async () => {
  const { draw, put, at, folder, scan } = openArchive();
  for (const name of ['a.jpg', '@eaDir/a.jpg', '.Trashes/a.jpg']) await draw(name);
  put('._a.jpg', 'resource fork');
  put('.DS_Store', 'x');
  symlinkSync(folder, at('loop'));
  symlinkSync(at('nowhere'), at('dangling'));
  const { added, skipped } = await scan();
  expect([added, skipped.map(({ file }) => basename(file)).sort()]).toEqual([
    1,
    ['.Trashes', '._a.jpg', '@eaDir', 'dangling', 'loop'],
  ]);
});

test('a catalogue table gives identifiers and texts as written, which outlast a rescan and beat the file’s', async () => {
  const { draw, put, at, scan, workbench } = openArchive();
  await draw('box/0007.jpg', '-XMP:Title=from the file', '-XMP:Description=its own');
  for (const name of ['x/twin.jpg', 'y/twin.jpg']) await draw(name);
  const keywordTable = put(
    '../list.csv',
    'Glass plates\n\nAccession No.;Titel;Date;Subject 1;Subject 2\n0007;Kai;ca. 1920;harbour;Places|Oslo\ntwin;;;a\nlost;;;b\n',
  );
  const { skipped } = await scan({ keywordTable, columns: { title: 'titel' } });
  expect(skipped.map(({ reason }) => reason)).toEqual([
    expect.stringMatching(/Line 5.*may be x.twin.jpg or y.twin.jpg/),
    expect.stringMatching(/Line 6.*not among/),
  ]);
  editOutside(at('box/0007.jpg'), '-Rating=3');
  await scan();
  expect(allPhotos(workbench)[0]).toMatchObject({
    identifier: '0007',
    title: 'Kai',
    caption: 'its own',
    date: 'ca. 1920',
    keywords: ['harbour', 'Places|Oslo'],
  });
  await expect(scan({ keywordTable, columns: { title: 'nothing' } })).rejects.toThrow(/no column "nothing"/);
});

test('discovery reads a folder’s keywords as words, and teaches nothing', async () => {
  const { draw, folder, scan, keywords, workbench } = openArchive();
  await draw('a.jpg', '-XMP:Subject=harbour');
  await discoverTopics(workbench, { source: folder, seed: 0, method: 'default' }, unattended());
  expect(keywords()).toEqual({ 'a.jpg': [] });
  await scan();
  expect(keywords()).toEqual({ 'a.jpg': ['harbour'] });
});

test('the watcher follows new files and edits, and is no decision when nothing that matters changed', async () => {
  const { draw, put, at, scan, keywords, workbench } = openArchive();
  await draw('a.jpg');
  await scan();
  let rescans = 0;
  const stop = watchFolders(workbench, (source) =>
    importPhotos(workbench, { source, isUnasked: true }, unattended()).then(() => ++rescans > 0),
  );
  onTestFinished(stop);
  const patiently = { timeout: 30_000 };
  put('a.jpg.xmp', sidecar('', 'xmp:Rating="2"'));
  await expect.poll(() => rescans, patiently).toBe(1);
  expect(history(workbench, 9)).toHaveLength(1);

  await draw('new/b.jpg');
  put(
    'a.jpg.xmp',
    readFileSync(at('a.jpg.xmp'), 'utf8').replace('</rdf:Description>', `${bag('dc:subject', ['sky'])}$&`),
  );
  await expect.poll(keywords, patiently).toEqual({ 'a.jpg': ['sky'], 'new/b.jpg': [] });
});

test('a file that was both renamed and edited keeps its unwritten keywords, which go by their own name too', async () => {
  const { draw, at, scan, tag, keywords } = openArchive();
  await draw('a.jpg');
  await scan();
  tag('a.jpg', ['unwritten', 'Places|Oslo']);
  renameSync(at('a.jpg'), at('b.jpg'));
  editOutside(at('b.jpg'), '-Rating=3');
  expect(await scan()).toMatchObject({ added: 0, updated: 1, offline: 0 });
  tag('b.jpg', [], ['Oslo']);
  expect(keywords()).toEqual({ 'b.jpg': ['unwritten'] });
});
