import { keywordQuality } from '../../../src/main/workbench/keywords/keyword-detail.ts';
import { answerProposals } from '../../../src/main/workbench/review/answer-proposals.ts';
import { copyFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { changeSynonyms } from '../../../src/main/workbench/keywords/vocabulary.ts';
import { photosWithKeywords } from '../../../src/main/workbench/review/browse-photos.ts';
import { findPhotos, pictureToMatch } from '../../../src/main/workbench/review/find-photos.ts';
import { candidatesOf, doubts } from '../../../src/main/workbench/review/find-proposals.ts';
import { daysOf } from '../../../src/shared/dates.ts';
import { unattended } from '../../../src/shared/work.ts';
import { openArchive } from '../../support/archive.ts';
import { drawFolder, drawTo, range } from '../../support/files.ts';
import { scratch } from '../../support/workbench.ts';

const numberOf = (file) => parseInt(basename(file));
const namesOf = (workbench, ids) => photosWithKeywords(workbench, [...ids]).map(({ file }) => basename(file));

test.each([
  ['1920-05-17T10:00:00+01:00', '1920-05-17', '1920-05-17'],
  ['17 May 1920', '1920-05-17', '1920-05-17'],
  ['17.5.1920', '1920-05-17', '1920-05-17'],
  ['5/17/1920', '1920-05-17', '1920-05-17'],
  ['5/6/1920', '1920-01-01', '1920-12-31'],
  ['1920-05', '1920-05-01', '1920-05-31'],
  ['ca. 1920', '1920-01-01', '1920-12-31'],
  ['[192-?]', '1920-01-01', '1929-12-31'],
  ['1920s', '1920-01-01', '1929-12-31'],
  ['1914–18', '1914-01-01', '1918-12-31'],
  ['between 1905 and 1915', '1905-01-01', '1915-12-31'],
])('"%s" is from %s to %s', (written, ...days) => {
  expect(daysOf(written)).toEqual(days);
});

test('photos are found by keyword, text, folder, date and state, and search syntax is only text', async () => {
  const { draw, put, at, scan, tag, workbench } = openArchive();
  for (const name of ['1920/a.jpg', '1920/b.jpg', '19200/c.jpg']) await draw(name);
  const keywordTable = put(
    '../t.csv',
    'file,title,date\na,"Tromsø ""NEAR"" 100%",1920s\nb,東京の港 Café,17.5.1931\nc,,undated',
  );
  await scan({ keywordTable });
  tag('1920/a.jpg', ['Places|Norway|Oslo']);
  changeSynonyms(workbench, 'Places|Norway', { add: ['Norge'], remove: [] });
  const found = async (filter) =>
    namesOf(workbench, (await findPhotos(workbench, filter)).ids)
      .join()
      .replaceAll('.jpg', '');
  const cases = [
    [{ keyword: 'Places' }, 'a'],
    [{ keyword: 'norge' }, 'a'],
    [{ keyword: 'nothing' }, ''],
    [{ text: 'TROMSØ norge' }, 'a'],
    [{ text: '東京' }, 'b'],
    [{ text: 'cafe' }, 'b'],
    [{ text: '"NEAR"' }, 'a'],
    [{ text: '%' }, 'a'],
    [{ text: "' OR 1=1 -- * ^(" }, ''],
    [{ folder: at('1920') }, 'a,b'],
    [{ from: '1925', to: '1930' }, 'a'],
    [{ from: '1931-05' }, 'b'],
    [{ state: 'bare' }, 'b,c'],
  ];
  for (const [filter, names] of cases) expect([filter, await found(filter)]).toEqual([filter, names]);
  await expect(found({ from: 'soon' })).rejects.toThrow(/not a date/);
});

test('review by keyword, doubts, likeness, stacks and what would teach most', async () => {
  const { folder, at, scan, tag, keywords, workbench } = openArchive();
  await drawFolder(folder, range(40));
  copyFileSync(at('30.jpg'), at('100.jpg'));
  await sharp(at('30.jpg')).jpeg({ quality: 85 }).toFile(at('102.jpg'));
  await scan();
  for (const n of range(10)) tag(`${2 * n}.jpg`, ['bird']);
  expect(numberOf(namesOf(workbench, (await findPhotos(workbench, { order: 'teaching' })).ids)[0]) % 2).toBe(
    1,
  );
  for (const n of range(10)) tag(`${2 * n + 1}.jpg`, ['crane']);

  const { proposals } = await candidatesOf(workbench, { keyword: 'bird', depth: 100 }, true);
  const sure = proposals.filter((proposal) => proposal.sure);
  expect(sure.map(({ photo }) => numberOf(photo.file)).sort((a, b) => a - b)).toEqual([
    ...range(10, 10).map((n) => 2 * n),
    102,
  ]);
  expect(proposals.map(({ confidence }) => confidence)).toEqual(
    proposals.map(({ confidence }) => confidence).sort((a, b) => b - a),
  );
  expect(
    answerProposals(
      workbench,
      sure.map((one) => ({ ...one, isRight: true })),
    ).summary,
  ).toBe('Accepted “bird” on 12 photos');
  expect(keywords()['100.jpg']).toEqual(['bird']);
  expect(await keywordQuality(workbench, 'bird')).toMatchObject({ precision: 1, recall: 1 });

  tag('21.jpg', ['bird', 'crane']);
  const [doubt, ...others] = (await doubts(workbench, { depth: 50 })).proposals;
  expect((await doubts(workbench, { corpusId: 99, depth: 50 })).proposals).toEqual([]);
  expect([basename(doubt.photo.file), doubt.keyword, others]).toEqual(['21.jpg', 'bird', []]);
  answerProposals(workbench, [{ ...doubt, isRight: true, overrules: true }]);
  expect((await doubts(workbench, { depth: 50 })).proposals).toEqual([]);

  const like = await pictureToMatch(workbench, await drawTo(join(scratch(), 'dropped.jpg'), 7), unattended());
  const alike = namesOf(workbench, (await findPhotos(workbench, { like })).ids);
  expect([alike[0], alike.slice(0, 15).every((name) => numberOf(name) % 2 === 1)]).toEqual(['7.jpg', true]);
  const { stacks } = await findPhotos(workbench, { isStacked: true });
  expect(stacks.map((ids) => namesOf(workbench, ids))).toContainEqual(
    expect.arrayContaining(['30.jpg', '100.jpg', '102.jpg']),
  );
  expect(
    stacks.every((ids) => new Set(namesOf(workbench, ids).map((name) => numberOf(name) % 2)).size === 1),
  ).toBe(true);
});
