import {
  chmodSync,
  cpSync,
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test, vi } from 'vitest';
import { protectFolder, relinkRoot, roots } from '../../../src/main/workbench/folders/roots.ts';
import { mergeKeywords, renameKeyword } from '../../../src/main/workbench/keywords/reshape-vocabulary.ts';
import { photoDetail } from '../../../src/main/workbench/review/browse-photos.ts';
import { history, undo } from '../../../src/main/workbench/undo.ts';
import { openArchive } from '../../support/archive.ts';
import { run } from '../../support/command.ts';
import { drawing, drawTo } from '../../support/files.ts';
import { bag, editOutside, exiv2, hasExiv2, rawFile, sidecar, tagsOf } from '../../support/metadata.ts';
import { scratch } from '../../support/workbench.ts';

const AWKWARD = [
  '-all=',
  '007',
  '1.10',
  '=1+1',
  'AC/DC',
  'Places|Tromsø',
  'R&D <b>',
  'Washington, D.C.',
  'a;b',
  'two\nlines',
  '$x @y &amp;',
  '東京😀',
];
const statuses = (lines) => lines.map(({ target, status }) => `${target} ${status}`);

test('a dry run shows each change and makes none; a write leaves originals byte for byte', async () => {
  const { draw, at, folder, scan, tag, write, keywords, readAfresh, workbench } = openArchive();
  const original = readFileSync(
    await draw('a.jpg', '-XMP:Subject=old', '-XMP:Subject=kept', '-IPTC:Keywords=old'),
  );
  await draw('b.jpg', '-XMP:Subject=settled');
  await scan();
  tag('a.jpg', AWKWARD, ['old']);
  const changes = workbench.library.changeCount;
  expect(await write({ dryRun: true })).toMatchObject([
    { target: 'a.jpg.xmp', status: 'planned', add: AWKWARD, remove: ['old'] },
    { status: 'unchanged' },
  ]);
  expect([readdirSync(folder), workbench.library.changeCount]).toEqual([['a.jpg', 'b.jpg'], changes]);

  expect(statuses(await write())).toEqual(['a.jpg.xmp written', 'b.jpg.xmp unchanged']);
  expect(readFileSync(at('a.jpg')).equals(original)).toBe(true);
  expect(tagsOf(at('a.jpg.xmp'))['XMP-lr:HierarchicalSubject']).toEqual(['kept', ...AWKWARD]);
  expect(await readAfresh()).toEqual(keywords());
  expect(statuses(await write())).toEqual(['a.jpg.xmp unchanged', 'b.jpg.xmp unchanged']);
  expect(history(workbench, 2).map(({ summary }) => summary)).toEqual([
    'Wrote keywords to no file',
    'Wrote keywords to 1 file',
  ]);
  expect(await scan()).toMatchObject({ unchanged: 2 });
});

test.each(['jpeg', 'tiff', 'png', 'webp', 'avif'])(
  'embedding in a %s changes keywords alone, and describes nothing again',
  async (format) => {
    const { put, scan, tag, write, keywords, readAfresh, workbench } = openArchive();
    const file = put(`a.${format}`, await drawing(0).toFormat(format).toBuffer());
    const iptc = ['jpeg', 'tiff'].includes(format) ? ['-IPTC:Keywords=old', '-IPTC:City=Oslo'] : [];
    editOutside(
      file,
      '-XMP:Subject=old',
      '-TagsList=old',
      '-XPKeywords=old',
      '-XMP:Rating=4',
      '-Artist=Wilse',
      ...iptc,
    );
    chmodSync(file, 0o640);
    const before = tagsOf(file);
    const pixels = await sharp(readFileSync(file)).raw().toBuffer();
    await scan();
    tag(`a.${format}`, AWKWARD, ['old']);
    const described = vi.spyOn(workbench.vision, 'describe');
    expect(await write({ embed: true })).toMatchObject([
      { target: `a.${format}`, status: 'written', isOriginal: true },
    ]);

    const others = (tags) =>
      Object.entries(tags).filter(
        ([name]) =>
          !/Keywords|Subject|TagsList|Offset|Start|Digest|CodedCharacterSet|EnvelopeRecord|MediaData/.test(
            name,
          ),
      );
    const after = tagsOf(file);
    expect(others(after)).toEqual(others(before));
    expect(after['XMP-lr:HierarchicalSubject']).toEqual(AWKWARD);
    expect(after['XMP-digiKam:TagsList']).toContain('Places/Tromsø');
    if (iptc.length > 0) expect(after['IPTC:Keywords']).toContain('東京😀');
    expect([
      (await sharp(readFileSync(file)).raw().toBuffer()).equals(pixels),
      statSync(file).mode & 0o777,
    ]).toEqual([true, 0o640]);
    expect(await scan()).toMatchObject({ unchanged: 1 });
    expect(described).not.toHaveBeenCalled();
    expect(await readAfresh()).toEqual(keywords());

    await undo(workbench);
    await undo(workbench);
    expect(Object.entries(tagsOf(file)).filter(([name]) => /Keywords|Subject|TagsList/.test(name))).toEqual(
      Object.entries(before).filter(([name]) => /Keywords|Subject|TagsList/.test(name)),
    );
  },
);

test.skipIf(!hasExiv2)('Exiv2 reads back sidecars and embedded keywords', async () => {
  const { draw, put, at, scan, tag, write } = openArchive();
  await draw('a.jpg', '-IPTC:Keywords=old');
  await draw('b.jpg');
  put('b.jpg.xmp', sidecar('', 'xmp:Rating="4"'));
  await scan();
  tag('', ['Places|Tromsø', 'R&D'], ['old']);
  await write();
  await write({ embed: true });
  for (const name of ['a.jpg', 'a.jpg.xmp', 'b.jpg.xmp'])
    expect(['Xmp.dc.subject', 'Xmp.lr.hierarchicalSubject'].map((key) => exiv2(at(name), key))).toEqual([
      'Tromsø, R&D',
      'Places|Tromsø, R&D',
    ]);
  expect([
    exiv2(at('a.jpg'), 'Iptc.Application2.Keywords'),
    exiv2(at('b.jpg.xmp'), 'Xmp.xmp.Rating'),
  ]).toEqual(['Tromsø\nR&D', '4']);
});

test('Latin-1 captions are not garbled, a digest stays in step, and odd names are only names', async () => {
  const { draw, at, scan, tag, write, keywords, readAfresh } = openArchive();
  await draw('a.jpg', '-IPTC:Caption-Abstract=Ærø', '-IPTC:Keywords=old', '-IPTCDigest=new');
  renameSync(at('a.jpg'), at('-o %d\n$x.png'));
  await scan();
  tag('', ['café', '東京', 'x'.repeat(70)]);
  expect((await write({ embed: true }))[0]).toMatchObject({ status: 'written' });
  const tags = tagsOf(at('-o %d\n$x.png'));
  expect(tags).toMatchObject({
    'IPTC:Caption-Abstract': ['Ærø'],
    'IPTC:Keywords': ['old', 'café', 'x'.repeat(64)],
    'Photoshop:IPTCDigest': tags['File:CurrentIPTCDigest'],
  });
  expect(await readAfresh()).toEqual(keywords());
});

test('a sidecar keeps its history and housekeeping, and edits made since the last scan', async () => {
  const { draw, put, at, scan, tag, write, keywords } = openArchive();
  await draw('a.jpg');
  const edits = '<odd:history><rdf:Seq><rdf:li odd:op="crop"/></rdf:Seq></odd:history>';
  const withKeywords = (...own) =>
    sidecar(
      bag('dc:subject', ['darktable', 'changed', ...own]) +
        bag('lr:hierarchicalSubject', ['darktable|changed', ...own]) +
        bag('digiKam:TagsList', own) +
        edits,
      'xmp:Rating="4"',
    );
  put('a.xmp', withKeywords('they remove'));
  await scan();
  tag('a.jpg', ['Places|Oslo']);
  put('a.xmp', withKeywords('they add'));
  expect(statuses(await write())).toEqual(['a.xmp written']);
  expect(keywords()).toEqual({ 'a.jpg': ['Places|Oslo', 'they add'] });
  expect(readFileSync(at('a.xmp'), 'utf8')).toContain(edits);
  expect(tagsOf(at('a.xmp'))).toMatchObject({
    'XMP-xmp:Rating': ['4'],
    'XMP-dc:Subject': ['darktable', 'changed', 'they add', 'Oslo'],
    'XMP-lr:HierarchicalSubject': ['darktable|changed', 'they add', 'Places|Oslo'],
    'XMP-digiKam:TagsList': ['they add', 'Places/Oslo'],
  });
});

test('each photo gets a sidecar of its own, and RAW files are never embedded in', async () => {
  const { draw, put, scan, tag, write, keywords, readAfresh } = openArchive();
  const raws = ['b.nef', 'c.nef', 'd.nef', 'd.arw'];
  for (const name of ['a.jpg', 'c.jpg', 'a.png']) await draw(name);
  for (const [i, name] of raws.entries())
    put(
      name,
      rawFile(
        await drawing(name === 'c.nef' ? 1 : 20 + i)
          .jpeg()
          .toBuffer(),
      ),
    );
  await scan();
  for (const name of ['a.jpg', 'a.png', ...raws]) tag(name, [name]);
  expect((await write({ embed: true, dryRun: true })).map(({ target }) => target)).toEqual([
    'a.jpg',
    'a.png',
    'b.xmp',
    'c.jpg',
    'c.xmp',
    'd.arw.xmp',
    'd.nef.xmp',
  ]);
  expect((await write()).map(({ target }) => target)).toEqual([
    'a.jpg.xmp',
    'a.png.xmp',
    'b.xmp',
    'c.jpg.xmp',
    'c.xmp',
    'd.arw.xmp',
    'd.nef.xmp',
  ]);
  expect(await readAfresh()).toEqual(keywords());
});

test('a failed write names its reason, stays queued, stops no other, and makes the command exit 1', async () => {
  const { draw, put, at, scan, tag, write, workbench } = openArchive();
  for (const name of ['broken.jpg', 'fine.jpg', 'gone.jpg', 'locked.jpg', 'shut/a.jpg']) await draw(name);
  put('broken.jpg.xmp', '<x:xmpmeta><rdf:RDF');
  chmodSync(put('locked.jpg.xmp', sidecar('')), 0o444);
  await scan();
  tag('', ['harbour']);
  renameSync(at('gone.jpg'), at('../gone.jpg'));
  chmodSync(at('shut'), 0o555);
  const { status, stdout } = await run(['--library', workbench.library.folder, '--json', 'write']);
  chmodSync(at('shut'), 0o755);
  const lines = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect([status, ...lines.map((line) => line.reason ?? line.status)]).toEqual([
    1,
    expect.stringMatching(/not valid XMP/),
    'written',
    expect.stringMatching(/offline/),
    'It is read-only',
    'Its folder is read-only',
  ]);
  expect(readFileSync(at('broken.jpg.xmp'), 'utf8')).toBe('<x:xmpmeta><rdf:RDF');
  expect(photoDetail(workbench, 4)).toMatchObject({ isUnwritten: true, writeFailure: 'It is read-only' });

  chmodSync(at('locked.jpg.xmp'), 0o644);
  renameSync(at('../gone.jpg'), at('gone.jpg'));
  expect((await write()).map((line) => line.status)).toEqual([
    'failed',
    'unchanged',
    'written',
    'written',
    'written',
  ]);
  expect(photoDetail(workbench, 4)).toMatchObject({ isUnwritten: false, writeFailure: undefined });
});

test('nothing is written under a protected folder, not even through a link', async () => {
  const { draw, at, scan, tag, write, workbench } = openArchive();
  await draw('masters/a.jpg');
  symlinkSync(at('masters/a.jpg'), at('link.jpg'));
  const outside = await drawTo(join(scratch(), 'b.jpg'), 5);
  symlinkSync(outside, at('other.jpg'));
  await scan();
  tag('', ['harbour']);
  protectFolder(workbench, at('masters'), true);
  const master = readFileSync(at('masters/a.jpg'));
  expect((await write({ embed: true })).map(({ status, reason }) => reason ?? status)).toEqual([
    expect.stringMatching(/never write here/),
    expect.stringMatching(/never write here/),
    'written',
  ]);
  await write();
  expect([readdirSync(at('masters')), readFileSync(at('masters/a.jpg')).equals(master)]).toEqual([
    ['a.jpg'],
    true,
  ]);
  expect([lstatSync(at('other.jpg')).isSymbolicLink(), tagsOf(outside)['XMP-dc:Subject']]).toEqual([
    true,
    ['harbour'],
  ]);
});

test('undo reverses only our changes, in each file as it is now, and the keywords are still to be written', async () => {
  const { draw, put, at, scan, tag, write, keywords, readAfresh, workbench } = openArchive();
  for (const name of ['a.jpg', 'b.jpg', 'c.jpg']) await draw(name);
  put('a.jpg.xmp', sidecar(bag('dc:subject', ['old'])));
  await scan();
  tag('', ['ours'], ['old']);
  await write();
  editOutside(at('a.jpg.xmp'), '-XMP:Subject+=theirs', '-TagsList=ours');
  editOutside(at('b.jpg.xmp'), '-XMP:Rating=5');
  chmodSync(at('c.jpg.xmp'), 0o444);
  await expect(undo(workbench)).rejects.toThrow(/not undone in 1 file: It is read-only/);
  await scan({ isUnasked: true });
  chmodSync(at('c.jpg.xmp'), 0o644);
  expect((await undo(workbench)).kind).toBe('write');

  expect(await readAfresh()).toEqual({ 'a.jpg': ['old', 'theirs'], 'b.jpg': [], 'c.jpg': [] });
  expect([tagsOf(at('b.jpg.xmp'))['XMP-xmp:Rating'], existsSync(at('c.jpg.xmp'))]).toEqual([['5'], false]);
  await scan();
  expect(keywords()).toEqual({ 'a.jpg': ['ours', 'theirs'], 'b.jpg': ['ours'], 'c.jpg': ['ours'] });
  expect((await write({ dryRun: true })).map(({ status }) => status)).toEqual([
    'planned',
    'planned',
    'planned',
  ]);
});

test('files follow a rename or a merge, and their old names do not come back', async () => {
  const { draw, at, scan, write, keywords, readAfresh, workbench } = openArchive();
  await draw('a.jpg', '-HierarchicalSubject=Places|Christiania', '-XMP:Subject=harbor');
  await draw('b.jpg', '-XMP:Subject=harbour');
  await scan();
  renameKeyword(workbench, 'Places|Christiania', 'Oslo');
  mergeKeywords(workbench, 'harbor', 'harbour');
  editOutside(at('a.jpg'), '-Rating=1');
  await scan();
  expect(keywords()).toEqual({
    'a.jpg': ['Places|Oslo', 'harbour'],
    'b.jpg': ['harbour'],
  });
  await write();
  expect(await readAfresh()).toEqual(keywords());
});

test('undo finds a photo that was renamed since, and never touches the one that took its name', async () => {
  const { draw, at, scan, tag, write, readAfresh, workbench } = openArchive();
  await draw('1.jpg');
  await draw('2.jpg', '-XMP:Subject=boat');
  await scan();
  tag('1.jpg', ['boat']);
  await write({ embed: true });
  for (const [from, to] of ['13', '21', '32']) renameSync(at(`${from}.jpg`), at(`${to}.jpg`));
  await expect(undo(workbench)).rejects.toThrow(/Another picture has taken its name/);
  await scan({ isUnasked: true });
  expect((await undo(workbench)).kind).toBe('write');
  expect(await readAfresh()).toEqual({ '1.jpg': ['boat'], '2.jpg': [] });
});

test('a folder stays protected when it is renamed, and when a root is relinked to it', async () => {
  const { draw, at, scan, tag, write, workbench } = openArchive();
  const reasons = async () => (await write({ embed: true })).map(({ status, reason }) => reason ?? status);
  const refused = expect.stringMatching(/never write here/);
  await draw('masters/1950/a.jpg');
  await draw('prints/b.jpg');
  await scan();
  tag('', ['harbour']);
  protectFolder(workbench, at('masters'), true);
  renameSync(at('masters'), at('originals'));
  await scan();
  expect(await reasons()).toEqual([refused, 'written']);
  expect(roots(workbench).filter((root) => root.isProtected)).toMatchObject([{ path: at('originals') }]);

  tag('', ['boat']);
  const copy = join(scratch(), 'copy');
  cpSync(at(''), copy, { recursive: true });
  protectFolder(workbench, copy, true);
  relinkRoot(workbench, at(''), copy);
  expect(await reasons()).toEqual([refused, refused]);
  expect(roots(workbench).map((root) => root.path)).toEqual([copy, join(copy, 'originals')]);
  await undo(workbench);
  await undo(workbench);
  expect(roots(workbench).find((root) => root.path === at(''))).toMatchObject({
    isProtected: false,
    photoCount: 2,
  });
});
