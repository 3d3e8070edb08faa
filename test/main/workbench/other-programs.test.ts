// Other programs neither lose our work, nor lose theirs to us. test/programs has the real ones.
import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, linkSync, readFileSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { startOfOverwrite } from '../../../src/main/metadata/overwritten.ts';
import { photoDetail } from '../../../src/main/workbench/review/browse-photos.ts';
import { undo } from '../../../src/main/workbench/undo.ts';
import { openArchive } from '../../support/archive.ts';
import { run } from '../../support/command.ts';
import { drawing } from '../../support/files.ts';
import { bag, editOutside, sidecar, tagsOf } from '../../support/metadata.ts';
import { allPhotos } from '../../support/workbench.ts';

const CATEGORIES =
  '<Categories><Category Assigned="0">Places<Category Assigned="1">Oslo</Category></Category></Categories>';
const FACE =
  '{AppliedToDimensions={W=320,H=240,Unit=pixel},RegionList=[{Area={X=0.5,Y=0.5,W=0.1,H=0.2},Name=Ada,Type=Face}]}';

test.each(['jpeg', 'tiff'])(
  'a new sidecar starts from all that a %s holds, and follows it',
  async (format) => {
    const { put, at, scan, tag, write, workbench } = openArchive();
    const name = `a.${format}`;
    editOutside(
      put(name, await drawing(0).toFormat(format).toBuffer()),
      '-XMP:Rating=4',
      '-XMP:Title=Kai',
      `-RegionInfo=${FACE}`,
      '-TagsList=Places/Oslo',
      `-XMP-acdsee:Categories=${CATEGORIES}`,
      '-IPTC:ObjectName=older',
      '-IPTC:Caption-Abstract=Ærø & <co>',
      '-IPTC:By-line=Wilse',
      '-IPTC:City=Oslo',
      '-EXIF:Copyright=© Museum',
      '-EXIF:DateTimeOriginal=1999:12:31 23:59:00',
    );
    await scan();
    tag(name, ['Boats|ferry'], ['Places|Oslo', 'Ada']);
    await write();
    expect(tagsOf(at(`${name}.xmp`))).toMatchObject({
      'XMP-xmp:Rating': ['4'],
      'XMP-dc:Title': ['Kai'],
      'XMP-dc:Description': ['Ærø & <co>'],
      'XMP-dc:Creator': ['Wilse'],
      'XMP-dc:Rights': ['© Museum'],
      'XMP-photoshop:City': ['Oslo'],
      'XMP-exif:DateTimeOriginal': ['1999:12:31 23:59:00'],
      'XMP-mwg-rs:RegionName': ['Ada'],
      'XMP-digiKam:TagsList': ['Boats/ferry'],
      'XMP-acdsee:Categories': [CATEGORIES.replace('Places', 'Boats').replace('Oslo', 'ferry')],
    });

    editOutside(at(name), '-XMP:Title=Newer');
    await scan({ isUnasked: true });
    expect([allPhotos(workbench)[0].title, photoDetail(workbench, 1).isUnwritten]).toEqual(['Newer', true]);
    tag(name, [], ['Boats|ferry']);
    await write();
    expect(tagsOf(at(`${name}.xmp`))).toMatchObject({
      'XMP-dc:Title': ['Newer'],
      'XMP-digiKam:TagsList': [''],
    });
    expect(await write({ dryRun: true })).toMatchObject([{ status: 'unchanged' }]);
    for (let i = 0; i < 3; i++) await undo(workbench);
    expect(existsSync(at(`${name}.xmp`))).toBe(false);
  },
);

test('a file that is stripped or put back is overwritten, and a real removal is followed; both are reported', async () => {
  const { draw, put, at, scan, tag, write, keywords, readAfresh, workbench } = openArchive();
  const bare = readFileSync(await draw('stripped.jpg'));
  await draw('edited.jpg');
  await draw('darktable.jpg');
  const darktables = (...own) =>
    sidecar(
      bag('dc:subject', ['old', ...own]),
      'xmlns:darktable="http://darktable.sf.net/" darktable:history_end="2"',
    );
  put('darktable.jpg.xmp', darktables());
  await scan();
  tag('', ['harbour', 'Places|Oslo']);
  await write();
  await write({ embed: true });
  put('stripped.jpg', bare);
  put('darktable.jpg.xmp', darktables('theirs'));
  editOutside(at('edited.jpg.xmp'), '-XMP:Subject-=harbour');

  const { stdout, stderr } = await run([
    '--library',
    workbench.library.folder,
    '--json',
    'write',
    '--dry-run',
  ]);
  expect(stderr).toMatch(
    /darktable.jpg: Another program overwrote darktable.jpg.xmp.*edited.jpg: Another program removed “harbour”.*stripped.jpg: Another program overwrote stripped.jpg.*would lose 1 keyword/s,
  );
  expect(stdout).toContain('"removed":["harbour"]');
  expect(await scan()).toMatchObject({ removed: 1, overwritten: 2, keywords: 1, notices: { length: 3 } });
  const right = {
    'darktable.jpg': ['Places|Oslo', 'harbour', 'old', 'theirs'],
    'edited.jpg': ['Places|Oslo'],
    'stripped.jpg': ['Places|Oslo', 'harbour'],
  };
  expect([keywords(), photoDetail(workbench, 1).isUnwritten]).toEqual([right, true]);
  await write({ embed: true });
  expect([keywords(), await readAfresh()]).toEqual([right, right]);
  expect(tagsOf(at('darktable.jpg.xmp'))['XMP-dc:Subject']).toContain('harbour');
  expect(tagsOf(at('stripped.jpg'))['XMP-dc:Subject']).toEqual(['harbour', 'Oslo']);
});

const subjects = (letters) => (letters ? { subject: letters.split('') } : {});
const wrote = (before, after) => ({ before: subjects(before), after: subjects(after) });

test.each([
  ['one keyword goes with all metadata', 'a', { fields: {}, isBare: true }, [], true],
  ['one keyword goes, and other metadata stays', 'a', { fields: {} }, [], false],
  ['the XMP goes with several', 'ab', { fields: {} }, [], true],
  ['several go, and the rest of the XMP stays', 'ab', { fields: {}, hasXmp: true }, [], false],
  ['it is as before our write', 'abc', { fields: subjects('a'), hasXmp: true }, [wrote('a', 'abc')], true],
  [
    'it is as before two writes',
    'abc',
    { fields: subjects('a'), hasXmp: true },
    [wrote('ab', 'abc'), wrote('a', 'ab')],
    true,
  ],
  ['what we removed is back', 'a', { fields: subjects('ab'), hasXmp: true }, [wrote('ab', 'a')], true],
  ['one of our two goes', 'abc', { fields: subjects('ac'), hasXmp: true }, [wrote('a', 'abc')], false],
  [
    'ours goes with an older one',
    'abc',
    { fields: subjects('a'), hasXmp: true },
    [wrote('ab', 'abc')],
    false,
  ],
  [
    'their own later one goes',
    'az',
    { fields: subjects('a'), hasXmp: true },
    [wrote('ac', 'a'), wrote('a', 'ac')],
    false,
  ],
])('overwritten or edited: %s', (_, known, now, writes, isOverwritten) => {
  const start = startOfOverwrite(subjects(known), now, { writes, hasNewPixels: false });
  expect(start !== undefined).toBe(isOverwritten);
});

test('a hard link is never parted, and a sidecar is as private as its photo', async () => {
  const { draw, at, scan, tag, write } = openArchive();
  linkSync(await draw('linked.jpg'), at('../link.jpg'));
  chmodSync(await draw('private.jpg'), 0o400);
  await scan();
  tag('', ['harbour']);
  expect((await write({ embed: true }))[0]).toMatchObject({
    status: 'failed',
    reason: expect.stringMatching(/hard link/),
  });
  await write();
  expect([statSync(at('linked.jpg')).nlink, statSync(at('private.jpg.xmp')).mode & 0o777]).toEqual([
    2, 0o600,
  ]);
});

const python = (code, file) =>
  spawnSync('python3', ['-c', `import os, sys; ${code}`, file], { encoding: 'utf8' });

test('embedding keeps extended attributes (needs Python, and a disk that has them)', async ({ skip }) => {
  const { draw, scan, tag, write } = openArchive();
  const file = await draw('a.jpg');
  skip(python("os.setxattr(sys.argv[1], 'user.xdg.tags', b'Red')", file).status !== 0);
  await scan();
  tag('a.jpg', ['harbour']);
  expect(await write({ embed: true })).toMatchObject([{ status: 'written' }]);
  expect(python("print(os.getxattr(sys.argv[1], 'user.xdg.tags'))", file).stdout).toBe("b'Red'\n");
});
