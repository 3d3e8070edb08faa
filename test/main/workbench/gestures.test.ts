// A gesture changes only what it names.
import { spawnSync } from 'node:child_process';
import { appendFileSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { readTermList } from '../../../src/main/files/vocabulary/term-list.ts';
import {
  importSensitiveTerms,
  importVocabulary,
} from '../../../src/main/workbench/keywords/exchange-vocabulary.ts';
import { markBranch, neverSuggest } from '../../../src/main/workbench/keywords/marks.ts';
import {
  mergeKeywords,
  moveKeyword,
  renameKeyword,
} from '../../../src/main/workbench/keywords/reshape-vocabulary.ts';
import { tagPhotos } from '../../../src/main/workbench/keywords/tag-photos.ts';
import { addTerms, vocabulary } from '../../../src/main/workbench/keywords/vocabulary.ts';
import { answerProposals } from '../../../src/main/workbench/review/answer-proposals.ts';
import { photoDetail } from '../../../src/main/workbench/review/browse-photos.ts';
import { approveTopics } from '../../../src/main/workbench/topics/approve-topics.ts';
import { runDetail, topicQueue } from '../../../src/main/workbench/topics/browse-topics.ts';
import { previewApproval } from '../../../src/main/workbench/topics/preview-approval.ts';
import { movePhotos, splitTopic } from '../../../src/main/workbench/topics/regroup-topics.ts';
import { setTopicsAside } from '../../../src/main/workbench/topics/review-topics.ts';
import { saveProposal } from '../../../src/main/workbench/topics/save-proposal.ts';
import { undo } from '../../../src/main/workbench/undo.ts';
import { asCsv, exportCatalogue } from '../../../src/main/workbench/writing/export-catalogue.ts';
import { unattended } from '../../../src/shared/work.ts';
import { openArchive } from '../../support/archive.ts';
import { COMMAND, commandsFor } from '../../support/command.ts';
import { drawFolder, range, write } from '../../support/files.ts';
import { discovered } from '../../support/topics.ts';
import { allPhotos, openWorkbench, scratch } from '../../support/workbench.ts';

test('a suggestion that is answered on a selection is only for the photos where nobody has decided', async () => {
  const { draw, scan, tag, workbench } = openArchive();
  for (const name of 'abc') await draw(`${name}.jpg`);
  await scan();
  const states = (keyword) =>
    [1, 2, 3].map((id) => photoDetail(workbench, id).keywords.find((row) => row.keyword === keyword)?.state);
  const answer = (keyword, isRight) =>
    answerProposals(workbench, [{ photoIds: [1, 2, 3], keyword, confidence: 0.5, isRight }]);
  tag('a.jpg', ['sky', 'sea', 'boat']);
  tag('b.jpg', [], ['sea']);
  expect(answer('sky', false).summary).toBe('Rejected “sky” on 2 photos, and left 1 that had it');
  expect(answer('sea', true).summary).toBe('Accepted “sea” on c.jpg, and left 1 where it was rejected');
  tagPhotos(workbench, { photoIds: [1, 2, 3], add: [], remove: ['boat'], onlyWhereHeld: true });
  expect(['sky', 'sea', 'boat'].map(states)).toEqual([
    ['accepted', 'rejected', 'rejected'],
    ['accepted', 'rejected', 'accepted'],
    ['rejected', undefined, undefined],
  ]);
  expect(photoDetail(workbench, 1).keywords.some(({ isConfirmed }) => isConfirmed)).toBe(false);
});

test('a topic with sub-topics loses no photo to a split, and is approved as its preview says', async () => {
  const { workbench, birds, machines } = await discovered();
  const runId = birds.discoveryId;
  const ids = birds.photos.map(({ id }) => id);
  const subTopic = (name, photos) =>
    saveProposal(workbench.library, runId, {
      names: [name],
      photos,
      keywords: [],
      relation: 'new',
      targetId: null,
      parentId: birds.id,
    });
  const [young] = [subTopic('young', ids.slice(0, 4)), subTopic('old', ids.slice(4))];
  await movePhotos(workbench, { runId, topicId: birds.id, photoIds: [machines.photos[0].id] });
  setTopicsAside(workbench, [young], 'rejected');
  addTerms(workbench, [birds.name]);
  tagPhotos(workbench, { photoIds: [ids.at(-1)], add: [], remove: [birds.name] });

  const { terms, photoCount, rejectedCount } = await previewApproval(workbench, birds.id);
  expect([photoCount, rejectedCount, terms[0].photoCount]).toEqual([7, 4, 6]);
  expect(approveTopics(workbench, [{ id: birds.id }]).summary).toContain('6 photos');
  for (const term of terms)
    expect(allPhotos(workbench).filter(({ keywords }) => keywords.includes(term.keyword))).toHaveLength(
      term.photoCount,
    );

  await undo(workbench);
  await splitTopic(workbench, birds.id, [], unattended());
  const { topics, leftOut } = runDetail(workbench, runId);
  expect([leftOut, topics.map((topic) => topic.photoCount)]).toEqual([[], [9, 6, 4, 1]]);
});

async function animals() {
  const workbench = openWorkbench();
  const list = 'Animals\n\ttiger\n\thorses\nPeople\n\tAnna\nFriends\n\tBo\n[PLACES]\n\tOslo\npony\n';
  await importVocabulary(workbench, write(join(scratch(), 'list.txt'), list));
  const where = (isWanted) =>
    vocabulary(workbench).flatMap((keyword) => (isWanted(keyword) ? keyword.path : []));
  return {
    workbench,
    where,
    never: () => where((one) => one.neverSuggest),
    people: () => where((one) => one.kind === 'people'),
  };
}

test('a mark that was set and taken off again leaves no exception behind', async () => {
  const { workbench, never, people } = await animals();
  for (const isOn of [true, false]) neverSuggest(workbench, 'Animals|tiger', isOn);
  neverSuggest(workbench, 'Animals', true);
  expect(never()).toEqual(['Animals', 'Animals|horses', 'Animals|tiger']);
  neverSuggest(workbench, 'Animals|horses', false);
  expect(never()).toEqual(['Animals', 'Animals|tiger']);
  for (const kind of ['places', 'subjects']) markBranch(workbench, 'Friends|Bo', kind);
  markBranch(workbench, 'Friends', 'people');
  expect(people()).toEqual(['Friends|Bo', 'People|Anna']);
});

test('a branch keeps its marks through a rename, a move and a merge, and they spread to nothing else', async () => {
  const { workbench, never, people } = await animals();
  renameKeyword(workbench, 'People', 'Family');
  expect(people()).toEqual(['Family|Anna']);
  neverSuggest(workbench, 'Family', true);
  mergeKeywords(workbench, 'Family', 'Friends');
  expect([people(), never()]).toEqual([['Friends|Anna'], ['Friends|Anna']]);
  neverSuggest(workbench, 'Animals', true);
  moveKeyword(workbench, 'Animals|tiger', 'Friends');
  mergeKeywords(workbench, 'Animals|horses', 'PLACES');
  expect(never()).toEqual(['Animals', 'Friends|Anna', 'Friends|tiger', 'PLACES']);
});

test('a move finds its parent by name, a heading too, and makes none out of half a name', async () => {
  const { workbench, where } = await animals();
  expect(() => moveKeyword(workbench, 'pony', 'hors')).toThrow('Did you mean “Animals|horses”?');
  moveKeyword(workbench, 'pony', 'Horses');
  moveKeyword(workbench, 'Friends', 'places');
  expect(moveKeyword(workbench, 'People', 'Ani', { isNew: true }).summary).toMatch(/under a new keyword/);
  expect(where(({ parentId }) => parentId === null)).toEqual(['Ani', 'Animals', 'PLACES']);
  expect(where(({ name }) => name === 'pony')).toEqual(['Animals|horses|pony']);
});

test.each([
  ['list.txt', 'Jews\n\n# a note\nWashington, D.C.\n'],
  ['table.csv', 'Jews,religion\n"Washington, D.C.",place\n'],
  ['table.csv', 'Our list;\n\nReason;Term\nreligion;Jews\n;Washington, D.C.\n'],
  ['table.txt', 'Term\tWhy\nJews\treligion, people\nWashington, D.C.\n'],
])('the terms of %s are read: %j', async (name, text) => {
  expect(await readTermList(write(join(scratch(), name), text))).toEqual(['Jews', 'Washington, D.C.']);
});

test('a sensitive term neither names a topic nor is among its words, whether it is listed before or after', async () => {
  const { workbench, birds, rerun } = await discovered();
  const barred = [birds.name, birds.keywords[1].keyword];
  const offered = () =>
    topicQueue(workbench).flatMap(({ name, keywords }) => [name, ...keywords.map(({ keyword }) => keyword)]);
  await importSensitiveTerms(
    workbench,
    write(join(scratch(), 'list.csv'), barred.map((term) => `${term.toUpperCase()},why`).join('\n')),
  );
  expect(offered().filter((word) => word === null || barred.includes(word))).toEqual([]);
  await rerun({ seed: 1 });
  expect(offered().filter((word) => word === null || barred.includes(word))).toEqual([]);
});

test('by command: protections outlive a restore, and an export replaces and counts only what it should', async () => {
  const home = scratch();
  const library = join(scratch(), 'library');
  const folder = join(home, 'a');
  const table = write(join(home, 'archive.csv'), 'file,keywords,shelf\n0.jpg,harbour,B4\n1.jpg,sky,C2');
  const tagwright = commandsFor(library);
  await drawFolder(folder, range(2));
  await tagwright('import', folder, '--keywords', table);
  await expect(tagwright('export', table)).rejects.toThrow(/not an unchanged export/);
  await expect(tagwright('vocabulary', 'export', write(join(home, 'list.txt'), 'mine'))).rejects.toThrow(
    /--overwrite/,
  );
  expect(readFileSync(table, 'utf8')).toContain('B4');

  spawnSync('sh', ['-c', '"$0" "$1" --library "$2" export | head -n 2', process.execPath, COMMAND, library]);
  const own = join(home, 'own.csv');
  expect(await tagwright('export', own, '--changed')).toMatchObject([{ rows: 2 }]);
  expect(await tagwright('export', own, '--changed')).toMatchObject([{ rows: 0 }]);
  appendFileSync(own, 'a note of mine');
  await expect(tagwright('export', own)).rejects.toThrow(/not an unchanged export/);

  await tagwright('backup');
  await tagwright('roots', 'protect', folder);
  await tagwright('restore');
  expect(await tagwright('roots')).toMatchObject([{ protected: true }]);
  truncateSync(join(library, 'library.sqlite'), 100);
  await tagwright('restore');
  expect(await tagwright('write', '--embed')).toMatchObject([
    { status: 'unchanged' },
    { status: 'unchanged' },
  ]);
});

test('a placeholder pools no photos, an identifier outlasts a second root, and a credit is exported', async () => {
  const { draw, put, at, scan, workbench } = openArchive();
  async function exported(request) {
    let all;
    await exportCatalogue(
      workbench,
      { form: 'path', separator: ';', ...request },
      (rows) => void (all = rows),
      unattended(),
    );
    return all;
  }
  const identifiers = async () => (await exported()).map((row) => row['dc:identifier']);
  for (const name of ['a/1.jpg', 'a/2.jpg', 'a/3.jpg', 'a/4.jpg', 'b/1.jpg', 'web/x.jpg']) await draw(name);
  await scan({ source: at('a'), keywordTable: put('t.csv', 'file,id\n1,n/a\n2,n/a\n3,ukjent\n4,ukjent') });
  expect(await identifiers()).toEqual(['1.jpg', '2.jpg', '3.jpg', '4.jpg']);
  await scan({ source: at('b') });
  expect(await identifiers()).toEqual(['1.jpg', '2.jpg', '3.jpg', '4.jpg', at('b/1.jpg')]);
  const line = { image: 'x.jpg', author: 'Ada', licence: 'CC BY', page: 'https://example.org/x' };
  const { corpus } = await scan({ source: put('web/pages.jsonl', JSON.stringify(line)) });
  expect(
    parse(asCsv(await exported({ corpusId: corpus.id }), { separator: ';' }), { columns: true }),
  ).toMatchObject([{ 'dc:creator': 'Ada', 'dc:rights': 'CC BY', 'dc:source': line.page }]);
});
