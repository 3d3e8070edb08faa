// A record follows its picture, and never its path.
import {
  chmodSync,
  copyFileSync,
  cpSync,
  readdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  statSync,
} from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { forgetPhotos } from '../../../src/main/workbench/folders/forget-photos.ts';
import { photoIdsAt } from '../../../src/main/workbench/folders/roots.ts';
import { completeKeyword } from '../../../src/main/workbench/keywords/complete-keyword.ts';
import { importVocabulary } from '../../../src/main/workbench/keywords/exchange-vocabulary.ts';
import { mergeKeywords, renameKeyword } from '../../../src/main/workbench/keywords/reshape-vocabulary.ts';
import { vocabulary } from '../../../src/main/workbench/keywords/vocabulary.ts';
import { photoDetail } from '../../../src/main/workbench/review/browse-photos.ts';
import { redo, undo, history } from '../../../src/main/workbench/undo.ts';
import { openArchive } from '../../support/archive.ts';
import { EDITS } from '../../support/edits.ts';
import { drawing, write as writeFile } from '../../support/files.ts';
import { bag, editOutside, rawFile, sidecar, tagsOf } from '../../support/metadata.ts';
import { allPhotos, openWorkbench, scratch } from '../../support/workbench.ts';

async function annaAndHarbour() {
  const archive = openArchive();
  await archive.draw('1.jpg', '-XMP:Title=Portrait');
  await archive.draw('2.jpg');
  archive.put('2.jpg.xmp', sidecar('<dc:title>The quay</dc:title>'));
  await archive.scan();
  archive.tag('1.jpg', ['Anna']);
  archive.tag('2.jpg', ['harbour']);
  await archive.write();
  return archive;
}

test('renumbered pictures keep their own keywords and titles, and the next write brings their sidecars along', async () => {
  const { at, folder, move, scan, write, keywords, readAfresh, workbench } = await annaAndHarbour();
  const right = { '2.jpg': ['Anna'], '3.jpg': ['harbour'] };
  move('1.jpg', '2.jpg', '3.jpg');
  expect((await write()).map(({ status, reason }) => reason ?? status)).toEqual([
    'unchanged',
    'Another picture has taken its name. Rescan its folder',
  ]);
  await scan();
  expect(keywords()).toEqual(right);
  expect(allPhotos(workbench).map(({ title }) => title)).toEqual(['Portrait', 'The quay']);
  expect(photoDetail(workbench, 1).isUnwritten).toBe(true);

  const lines = [
    { target: '2.jpg.xmp', add: ['Anna'], remove: ['harbour'], movedFrom: at('1.jpg.xmp') },
    { target: '3.jpg.xmp', add: ['harbour'], remove: [], movedFrom: at('2.jpg.xmp') },
  ];
  expect(await write({ dryRun: true })).toMatchObject(lines.map((line) => ({ ...line, status: 'planned' })));
  expect(await write()).toMatchObject(lines.map((line) => ({ ...line, status: 'written' })));
  expect(readdirSync(folder)).toEqual(['2.jpg', '2.jpg.xmp', '3.jpg', '3.jpg.xmp']);
  expect([await readAfresh(), tagsOf(at('3.jpg.xmp'))['XMP-dc:Title']]).toEqual([right, ['The quay']]);
  expect(photoDetail(workbench, 1).isUnwritten).toBe(false);

  await undo(workbench);
  expect(readdirSync(folder)).toEqual(['1.jpg.xmp', '2.jpg', '2.jpg.xmp', '3.jpg']);
  await scan({ isUnasked: true });
  expect(keywords()).toEqual(right);
  await redo(workbench);
  expect(await readAfresh()).toEqual(right);
});

test('neighbours whose sidecars are the same in every way do not upset a renumbering', async () => {
  const { at, folder, draw, move, scan, tag, write, keywords, readAfresh } = openArchive();
  const names = ['1.jpg', '2.jpg', '3.jpg'];
  for (const name of names) await draw(name);
  await scan();
  for (const name of names) tag(name, [name === '3.jpg' ? 'boat' : 'quay']);
  await write();
  for (const name of names) utimesSync(at(`${name}.xmp`), 1e9, 1e9);
  await scan();
  move('3.jpg', '0.jpg');
  move('1.jpg', '2.jpg', '3.jpg');
  move('0.jpg', '1.jpg');
  await scan();
  await write();
  const right = { '1.jpg': ['boat'], '2.jpg': ['quay'], '3.jpg': ['quay'] };
  expect([keywords(), await readAfresh(), readdirSync(folder).length]).toEqual([right, right, 6]);
});

test('a left sidecar is still known after its folder is renamed, and an edit to it is for the picture beside it', async () => {
  const { at, move, draw, scan, write, keywords, readAfresh } = await annaAndHarbour();
  move('1.jpg', '2.jpg', 'swap.jpg');
  move('swap.jpg', '1.jpg');
  await scan();
  for (const name of ['1.jpg', '1.jpg.xmp', '2.jpg', '2.jpg.xmp']) move(name, `box/${name}`);
  await draw('1.jpg');
  await scan();
  editOutside(at('box/1.jpg.xmp'), '-XMP:Subject+=boat');
  await scan();
  const right = { 'box/2.jpg': ['Anna'], 'box/1.jpg': ['boat', 'harbour'], '1.jpg': [] };
  expect(keywords()).toEqual(right);
  await write();
  expect(await readAfresh()).toEqual(right);
});

test.each(['inbox', 'box'])(
  'a stranger under an old name gets nothing, when the %s is imported first',
  async (first) => {
    const { at, draw, put, scan, write, keywords, readAfresh, workbench } = openArchive();
    await draw('inbox/scan001.jpg');
    await draw('box/other.jpg');
    await scan({ source: at('inbox'), keywordTable: put('t.csv', 'file,id,keywords\nscan001,GP-7,harbour') });
    await scan({ source: at('box') });
    await write();
    // As between two drives, where the file gets a new identity.
    copyFileSync(at('inbox/scan001.jpg'), at('box/quay.jpg'));
    await draw('inbox/scan001.jpg');
    const { notices } = await scan({ source: at(first) });
    expect(notices.map(({ reason }) => reason).join()).toMatch(
      first === 'inbox' ? /“scan001 \(replaced\).jpg”/ : /^$/,
    );
    await write();
    await scan({ source: at(first === 'box' ? 'inbox' : 'box') });
    await write();
    const right = { 'box/quay.jpg': ['harbour'], 'box/other.jpg': [], 'inbox/scan001.jpg': [] };
    expect([keywords(), await readAfresh()]).toEqual([right, right]);
    expect(allPhotos(workbench).map(({ identifier }) => identifier)).toEqual(['GP-7', undefined, undefined]);
    expect(readdirSync(at('inbox'))).toEqual(['scan001.jpg']);
  },
);

test('a picture that is edited in place keeps its record, also when a copy was put by or it was renamed too', async () => {
  const { at, put, move, scan, tag, keywords } = openArchive();
  const names = Object.keys(EDITS);
  const pictureFor = (number) => drawing(number).jpeg().toBuffer();
  for (const [i, name] of [...names, 'copied', 'renamed', 'exiftool'].entries())
    put(`${name}.jpg`, await pictureFor(i));
  await scan();
  for (const name of [...names, 'copied', 'renamed', 'exiftool']) tag(`${name}.jpg`, [name]);
  const edit = async (name, how) => put(name, await (await how(readFileSync(at(name)))).jpeg().toBuffer());
  for (const name of names) await edit(`${name}.jpg`, EDITS[name]);
  cpSync(at('copied.jpg'), at('original.jpg'), { preserveTimestamps: true });
  await edit('copied.jpg', EDITS.trimmed);
  await edit('renamed.jpg', EDITS.trimmed);
  move('renamed.jpg', 'final.jpg');
  move('exiftool.jpg', 'exiftool.jpg_original');
  copyFileSync(at('exiftool.jpg_original'), at('exiftool.jpg'));
  editOutside(at('exiftool.jpg'), '-Rating=3');
  await scan();
  expect(keywords()).toEqual({
    ...Object.fromEntries([...names, 'copied', 'exiftool'].map((name) => [`${name}.jpg`, [name]])),
    'final.jpg': ['renamed'],
    'original.jpg': [],
    'exiftool.jpg_original': [],
  });
});

test('identical files keep their own records through renames, swaps and a move to another drive', async () => {
  const { at, draw, move, scan, tag, keywords } = openArchive();
  cpSync(await draw('a/x.jpg'), at('b/x.jpg'));
  for (const folder of 'ab') utimesSync(at(`${folder}/x.jpg`), 1e9, 1e9);
  await draw('a/mate.jpg');
  await scan();
  for (const folder of 'ab') tag(`${folder}/x.jpg`, [folder]);
  move('a', 'z');
  move('b', 'y');
  await scan();
  expect(keywords()).toMatchObject({ 'z/x.jpg': ['a'], 'y/x.jpg': ['b'] });
  move('y/x.jpg', 'z/x.jpg', 'x.jpg');
  move('x.jpg', 'y/x.jpg');
  await scan();
  expect(keywords()).toMatchObject({ 'z/x.jpg': ['b'], 'y/x.jpg': ['a'] });
  for (const [from, to] of ['zm', 'yn'])
    cpSync(at(from), at(to), { recursive: true, preserveTimestamps: true });
  for (const folder of 'zy') rmSync(at(folder), { recursive: true });
  await scan();
  expect(keywords()).toEqual({ 'm/x.jpg': ['b'], 'n/x.jpg': ['a'], 'm/mate.jpg': [] });
});

test('a RAW file and an unrelated JPEG of the same name stay two photos', async () => {
  const { draw, put, scan, tag, write, keywords, readAfresh } = openArchive();
  put('IMG_1.CR2', rawFile(await drawing(20).jpeg().toBuffer()));
  await draw('IMG_2.JPG');
  put('IMG_2.xmp', sidecar(bag('dc:subject', ['of the JPEG'])));
  await scan();
  tag('IMG_1.CR2', ['of the RAW']);
  await draw('IMG_1.JPG', '-XMP:Subject=stranger');
  await write();
  put('IMG_2.CR2', rawFile(await drawing(21).jpeg().toBuffer()));
  const right = {
    'IMG_1.CR2': ['of the RAW'],
    'IMG_1.JPG': ['stranger'],
    'IMG_2.JPG': ['of the JPEG'],
    'IMG_2.CR2': [],
  };
  await scan();
  expect(keywords()).toEqual(right);
  await write();
  expect(await scan()).toMatchObject({ unchanged: 4, added: 0 });
  expect([keywords(), await readAfresh()]).toEqual([right, right]);
});

test('a former name holds for the files that had it, and for nobody else’s', async () => {
  const { at, draw, put, scan, write, keywords, readAfresh, workbench } = openArchive();
  await draw('ours/a.jpg', '-XMP:Subject=Mum', '-XMP:Subject=harbor');
  await draw('ours/b.jpg', '-XMP:Subject=harbour');
  const keywordTable = put('t.csv', 'file,keywords\nb.jpg,Mum');
  await scan({ source: at('ours'), keywordTable });
  renameKeyword(workbench, 'Mum', 'Anna Berg');
  mergeKeywords(workbench, 'harbor', 'harbour');
  await draw('theirs/c.jpg', '-XMP:Subject=Mum');
  await scan({ source: at('theirs') });
  renameKeyword(workbench, 'Mum', 'Berit Lie');
  await draw('others/d.jpg', '-XMP:Subject=Mum');
  await scan({ source: at('others') });
  editOutside(at('ours/a.jpg'), '-XMP:Subject-=harbor');
  await scan({ source: at('ours'), keywordTable });
  const right = {
    'ours/a.jpg': ['Anna Berg'],
    'ours/b.jpg': ['Anna Berg', 'harbour'],
    'theirs/c.jpg': ['Berit Lie'],
    'others/d.jpg': ['Mum'],
  };
  expect(keywords()).toEqual(right);
  await write();
  expect(await readAfresh()).toEqual(right);
});

test('a former name holds for the vocabulary that it came from, under any file name, and for no other', async () => {
  const workbench = openWorkbench();
  const folder = scratch();
  const paths = () => vocabulary(workbench).map(({ path }) => path);
  const read = (name, list) => importVocabulary(workbench, writeFile(join(folder, name), list));
  const list = 'Family\n\tMum\n\tDad\nBoats\n';
  await read('ours.txt', list);
  renameKeyword(workbench, 'Family|Mum', 'Anna Berg');
  renameKeyword(workbench, 'Family', 'Bergs');
  await read('ours.txt', list);
  await read('ours, revised.txt', `${list}Ships\n`);
  expect(paths()).toEqual(['Bergs', 'Bergs|Anna Berg', 'Bergs|Dad', 'Boats', 'Ships']);
  await read('theirs.txt', 'Family\n\tMum\n\tRex\n');
  expect(paths()).toEqual(expect.arrayContaining(['Bergs|Anna Berg', 'Family|Mum', 'Family|Rex']));
});

test('a forgotten picture stays out, even renamed or retouched, until it is imported by its own name', async () => {
  const { at, draw, put, move, scan, keywords, workbench } = openArchive();
  for (const name of ['a.jpg', 'b.jpg', 'c.jpg', 'rejects/d.jpg']) await draw(name);
  await scan();
  forgetPhotos(workbench, photoIdsAt(workbench, [at('a.jpg'), at('b.jpg')]));
  forgetPhotos(workbench, photoIdsAt(workbench, [at('rejects')]), [at('rejects')]);
  expect(await scan({ isUnasked: true })).toMatchObject({ added: 0, forgotten: 3 });
  move('a.jpg', 'z.jpg');
  await draw('a.jpg');
  put('b.jpg', await sharp(at('b.jpg')).greyscale().jpeg().toBuffer());
  expect(await scan()).toMatchObject({ added: 1, forgotten: 3 });
  expect(Object.keys(keywords())).toEqual(['c.jpg', 'a.jpg']);
  for (const name of ['z.jpg', 'rejects']) await scan({ source: at(name) });
  await scan();
  expect(Object.keys(keywords())).toEqual(['c.jpg', 'a.jpg', 'z.jpg', 'rejects/d.jpg']);
});

test.each([['renamed', 'anna.CR2'], ['deleted']])(
  'a JPEG does not inherit the sidecar of an unrelated RAW file that was %s',
  async (_, name) => {
    const { at, draw, put, move, scan, tag, write, keywords, readAfresh } = openArchive();
    put('IMG_1.CR2', rawFile(await drawing(20).jpeg().toBuffer()));
    await scan();
    tag('IMG_1.CR2', ['Anna']);
    await write();
    await draw('IMG_1.JPG');
    await scan();
    if (name) move('IMG_1.CR2', name);
    else rmSync(at('IMG_1.CR2'));
    await scan();
    await write();
    expect(keywords()).toEqual({ [name ?? 'IMG_1.CR2']: ['Anna'], 'IMG_1.JPG': [] });
    expect(await readAfresh()).toEqual({ ...(name && { [name]: ['Anna'] }), 'IMG_1.JPG': [] });
  },
);

test('a stranger does not inherit from a photo that was taken out, and a write moves that sidecar aside in the open', async () => {
  const { at, draw, scan, write, keywords, readAfresh, workbench } = await annaAndHarbour();
  forgetPhotos(workbench, photoIdsAt(workbench, [at('1.jpg')]));
  await draw('1.jpg');
  await scan();
  expect(keywords()).toEqual({ '1.jpg': [], '2.jpg': ['harbour'] });
  const aside = { target: '1 (replaced).jpg.xmp', movedFrom: at('1.jpg.xmp'), isSetAside: true };
  expect((await write({ dryRun: true })).at(-1)).toMatchObject({ ...aside, status: 'planned' });
  expect((await write()).at(-1)).toMatchObject({ ...aside, status: 'written' });
  expect(await readAfresh()).toEqual(keywords());
});

test.each([
  { 'D.nef': 'raw/D.nef', 'D.jpg': 'jpg/D.jpg' },
  { 'D.nef': 'D.nef', 'D.jpg': 'anna.jpg' },
  { 'D.nef': 'raw/master.nef', 'D.jpg': 'D.jpg' },
])('both halves of a pair keep its keywords when they are parted: %j', async (places) => {
  const { folder, put, move, scan, tag, write, keywords, readAfresh } = openArchive();
  const jpeg = await drawing(20).jpeg().toBuffer();
  put('D.nef', rawFile(jpeg));
  put('D.jpg', jpeg);
  await scan();
  tag('D.jpg', ['Anna']);
  await write();
  tag('D.jpg', ['unwritten']);
  for (const [from, to] of Object.entries(places)) move(from, to);
  await scan();
  const right = Object.fromEntries(Object.values(places).map((name) => [name, ['Anna', 'unwritten']]));
  expect(keywords()).toEqual(right);
  await write();
  expect(await readAfresh()).toEqual(right);
  expect(readdirSync(folder).includes('D.jpg.xmp')).toBe('D.jpg' in right);
});

test('a write is undone though another picture has taken a photo’s name since', async () => {
  const { folder, draw, scan, workbench } = await annaAndHarbour();
  await draw('1.jpg');
  await scan({ isUnasked: true });
  expect(await undo(workbench)).toMatchObject({ kind: 'write' });
  expect(readdirSync(folder)).toEqual(['1.jpg', '2.jpg', '2.jpg.xmp']);
});

test('a removal after another outside edit is followed, and the history names it', async () => {
  const { at, scan, write, keywords, workbench } = await annaAndHarbour();
  editOutside(at('1.jpg.xmp'), '-XMP:Subject+=Oslo');
  await scan();
  editOutside(at('1.jpg.xmp'), '-XMP:Subject-=Anna');
  await write();
  expect(keywords()['1.jpg']).toEqual(['Oslo']);
  expect(history(workbench, 1)[0].summary).toContain('Another program removed “Anna” from 1.jpg');
});

test('a sidecar of ours becomes as private as its picture, with no change of keywords', async () => {
  const { at, write } = await annaAndHarbour();
  chmodSync(at('1.jpg'), 0o600);
  utimesSync(at('1.jpg.xmp'), 1, 1);
  await write();
  expect(statSync(at('1.jpg.xmp')).mode & 0o777).toBe(0o600);
});

test('a keyword is offered before those under it, and a move is not offered its own branch', async () => {
  const { tag, workbench } = await annaAndHarbour();
  tag('1.jpg', ['Animals|dog']);
  const offered = (asked) => completeKeyword(workbench, asked).map(({ path }) => path);
  expect(offered({ typed: 'anim' })).toEqual(['Animals', 'Animals|dog']);
  expect(offered({ typed: 'anim', outside: ['Animals|dog'] })).toEqual(['Animals']);
});
