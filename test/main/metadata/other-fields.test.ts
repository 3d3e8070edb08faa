import { expect, test } from 'vitest';
import { importVocabulary } from '../../../src/main/workbench/keywords/exchange-vocabulary.ts';
import { vocabulary } from '../../../src/main/workbench/keywords/vocabulary.ts';
import { openArchive } from '../../support/archive.ts';
import { allPhotos } from '../../support/workbench.ts';

test('synonyms that Lightroom wrote beside a keyword are no keywords, and no reason to write', async () => {
  const { draw, put, scan, keywords, write, workbench } = openArchive();
  await importVocabulary(workbench, put('../list.txt', 'Birds\n\t{Aves}\n\tHeron\n\t\t{Ardea}\n'));
  const flat = ['Heron', 'Ardea', 'Aves', 'marsh'].map((word) => `-XMP:Subject=${word}`);
  await draw('a.jpg', '-XMP:HierarchicalSubject=Birds|Heron', ...flat);
  await scan();
  expect(keywords()).toEqual({ 'a.jpg': ['Birds|Heron', 'marsh'] });
  expect((await write({ dryRun: true })).filter(({ status }) => status === 'planned')).toEqual([]);
});

test('ACDSee’s own keywords and caption are read, and a keyword that is removed stays so', async () => {
  const { draw, scan, tag, write, readAfresh, workbench } = openArchive();
  await draw(
    'a.jpg',
    '-XMP-acdsee:Keywords=Boats|Barges',
    '-XMP-acdsee:Keywords=wrong',
    '-XMP-acdsee:Caption=Moored',
  );
  await scan();
  expect(allPhotos(workbench)).toMatchObject([{ caption: 'Moored', keywords: ['Boats|Barges', 'wrong'] }]);
  tag('a.jpg', [], ['wrong']);
  await write();
  expect(await readAfresh()).toEqual({ 'a.jpg': ['Boats|Barges'] });
});

test('people in regions and in PersonInImage are keywords of that kind, and one that is removed stays so', async () => {
  const { draw, scan, tag, keywords, write, workbench } = openArchive();
  await draw('a.jpg', '-XMP-mwg-rs:RegionInfo={RegionList=[{Name=Rex,Type=Pet},{Name=Ida Berg,Type=Face}]}');
  await draw('b.jpg', '-XMP:PersonInImage=Ida Berg');
  await draw('c.jpg', '-XMP-MP:RegionPersonDisplayName=Ida Berg');
  await scan();
  expect(Object.values(keywords())).toEqual([['Ida Berg'], ['Ida Berg'], ['Ida Berg']]);
  expect(vocabulary(workbench)).toMatchObject([{ kind: 'people' }]);
  tag('a.jpg', ['sky'], ['Ida Berg']);
  await write();
  await scan();
  expect(keywords()['a.jpg']).toEqual(['sky']);
});

test('Google Takeout’s files give captions, dates and people, also when they come later', async () => {
  const { draw, put, scan, workbench } = openArchive();
  const long = `${'x'.repeat(30)}.jpg`;
  const files = {
    'a.jpg': 'a.jpg.json',
    'a(1).jpg': 'a.jpg.supplemental-metadata(1).json',
    [long]: `${long}.supplementa.json`,
  };
  for (const name of Object.keys(files)) await draw(name);
  await scan();
  for (const [description, json] of Object.entries(files))
    put(
      json,
      JSON.stringify({ description, photoTakenTime: { timestamp: '86400' }, people: [{ name: 'Ida' }] }),
    );
  await scan();
  expect(allPhotos(workbench)).toHaveLength(3);
  for (const photo of allPhotos(workbench))
    expect(photo).toMatchObject({
      caption: photo.file.split(/[\\/]/).at(-1),
      date: '1970-01-02T00:00:00Z',
      keywords: ['Ida'],
    });
});
