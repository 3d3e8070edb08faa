import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { undo } from '../../src/main/workbench/undo.ts';
import { openArchive } from '../support/archive.ts';
import { editOutside } from '../support/metadata.ts';
import { darktableFor, startDigiKam } from './programs.ts';

const FACE =
  '{AppliedToDimensions={W=320,H=240,Unit=pixel},RegionList=[{Area={X=0.5,Y=0.5,W=0.1,H=0.2},Name=Ada,Type=Face}]}';
const category = (name) =>
  `-XMP-acdsee:Categories=<Categories><Category Assigned="1">${name}</Category></Categories>`;

async function seenByDigiKam(folder, count) {
  const { shown, stop } = await startDigiKam(folder, count);
  await stop();
  return shown();
}

test('digiKam shows our keywords, and all that it showed before', async () => {
  const { draw, folder, scan, tag, write } = openArchive();
  await draw(
    'xmp.jpg',
    '-XMP:Rating=4',
    '-XMP:Title=Kai',
    '-XMP:Description=At dawn',
    '-XMP:Creator=Wilse',
    '-XMP:Rights=Museum',
    `-RegionInfo=${FACE}`,
    '-TagsList=old',
  );
  await draw(
    'iptc.jpg',
    '-ObjectName=Kai',
    '-Caption-Abstract=At dawn',
    '-By-line=Wilse',
    '-CopyrightNotice=Museum',
    '-IPTC:Keywords=old',
  );
  await draw('exif.jpg', '-EXIF:ImageDescription=At dawn', '-EXIF:DateTimeOriginal=1999:12:31 23:59:00');
  await draw('remark.jpg', '-EXIF:ImageDescription=At dawn', '-EXIF:UserComment=A remark, Tromsø');
  await draw('comment.jpg', '-Comment=In the JPEG');
  await draw('emptied.jpg', category('old'), '-XMP:Subject=old', '-IPTC:Keywords=old');
  const before = await seenByDigiKam(folder, 6);
  expect(before['xmp.jpg']).toMatchObject({
    rating: 4,
    texts: ['At dawn', 'Kai'],
    credits: ['Museum', 'Wilse'],
    faces: 1,
  });
  await scan();
  tag('', [], ['old']);
  for (const name of ['xmp.jpg', 'iptc.jpg', 'exif.jpg', 'remark.jpg', 'comment.jpg'])
    tag(name, ['Places|Tromsø']);
  await write();

  const after = await seenByDigiKam(folder, 6);
  for (const [name, { keywords, ...others }] of Object.entries(before)) {
    const ours = name === 'emptied.jpg' ? [] : ['Places|Tromsø'];
    expect({ name, ...after[name] }).toEqual({
      name,
      ...others,
      keywords: [...keywords.filter((one) => one !== 'old'), ...ours].map(String).sort(),
    });
  }
});

test('what digiKam adds and removes is followed, and what it writes back from a stale database is not', async () => {
  const { draw, at, folder, scan, tag, write, keywords } = openArchive();
  await draw('a.jpg', '-XMP:Subject=old');
  await draw('b.jpg', '-XMP:Subject=theirs', '-XMP:Subject=old');
  await scan();
  tag('a.jpg', ['harbour', 'boat']);
  await write();
  const digiKam = await startDigiKam(folder, 2);
  await digiKam.retag({ add: ['theirs'], remove: ['boat'] });
  expect(readFileSync(at('a.jpg.xmp'), 'utf8')).toContain('digiKam:TagsList');
  expect(await scan()).toMatchObject({ removed: 1, overwritten: 0 });
  expect(keywords()['a.jpg']).toEqual(['harbour', 'old', 'theirs']);

  tag('a.jpg', ['unseen']);
  await write();
  await digiKam.retag({ remove: ['unseen'] });
  expect(await scan()).toMatchObject({ removed: 0, overwritten: 1 });
  expect(keywords()['a.jpg']).toEqual(['harbour', 'old', 'theirs', 'unseen']);
});

test('darktable reads our keywords, keeps its edits, and cannot lose ours by writing its old sidecar back', async () => {
  const { draw, at, scan, tag, write, keywords, workbench } = openArchive();
  const file = editOutside(await draw('a.jpg'), '-XMP:Subject=old', '-TagsList=old');
  const darktable = await darktableFor(file);
  const attach = (name) =>
    `dt.tags.attach(dt.tags.create("${name}"), image) image.rating = image.rating % 5 + 1`;
  await darktable(attach('Boats|ferry'));
  await scan();
  expect(keywords()['a.jpg']).toEqual(['Boats|ferry', 'old']);

  tag('a.jpg', ['Places|Oslo', 'harbour']);
  await write();
  // Another darktable has not seen the picture, and so reads its sidecar. The first goes by its database.
  expect(await (await darktableFor(file))()).toEqual(['Boats|ferry', 'Places|Oslo', 'harbour', 'old']);
  await scan();
  await darktable(
    `dt.tags.detach(dt.tags.create("Places|Oslo"), image) dt.tags.detach(dt.tags.create("harbour"), image) ${attach('theirs')}`,
  );
  expect(readFileSync(at('a.jpg.xmp'), 'utf8')).not.toContain('Places|Oslo');
  expect(await scan({ isUnasked: true })).toMatchObject({ removed: 0, overwritten: 1 });
  expect(keywords()['a.jpg']).toEqual(['Boats|ferry', 'Places|Oslo', 'harbour', 'old', 'theirs']);
  await write();
  expect(await (await darktableFor(file))()).toEqual(keywords()['a.jpg']);
  await undo(workbench);
  expect(readFileSync(at('a.jpg.xmp'), 'utf8')).toMatch(/darktable:history_end/);
});
