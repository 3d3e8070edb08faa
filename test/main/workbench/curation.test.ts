import { join } from 'node:path';
import { expect, test } from 'vitest';
import { importPhotos } from '../../../src/main/workbench/folders/import-photos.ts';
import { tagPhotos } from '../../../src/main/workbench/keywords/tag-photos.ts';
import { approveTopics } from '../../../src/main/workbench/topics/approve-topics.ts';
import {
  passagesBehind,
  runDetail,
  topicNotes,
  topicQueue,
} from '../../../src/main/workbench/topics/browse-topics.ts';
import { discoverTopics, findSenses } from '../../../src/main/workbench/topics/discover-topics.ts';
import { previewApproval } from '../../../src/main/workbench/topics/preview-approval.ts';
import { mergeTopics, movePhotos, splitTopic } from '../../../src/main/workbench/topics/regroup-topics.ts';
import {
  editKeywords,
  renameTopic,
  setTopicsAside,
  treatAsNew,
} from '../../../src/main/workbench/topics/review-topics.ts';
import { undo } from '../../../src/main/workbench/undo.ts';
import { closeVocabulary, vocabulary } from '../../../src/main/workbench/keywords/vocabulary.ts';
import { unattended } from '../../../src/shared/work.ts';
import { drawCorpus, drawFolder, range } from '../../support/files.ts';
import { discovered, numberOf } from '../../support/topics.ts';
import { allPhotos, openWorkbench, scratch, snapshot, suggested } from '../../support/workbench.ts';

const OPTIONS = { seed: 0, method: 'default' };
const numbersOf = ({ photos }) => photos.map(numberOf).sort((a, b) => a - b);
const evens = (count) => range(count).map((n) => 2 * n);
const topicOf = (workbench, id) => topicQueue(workbench).find((topic) => topic.id === id);

test('edits survive a run with new material, which joins the topics that it belongs with', async () => {
  const { workbench, folder, rerun, birds, machines } = await discovered();
  renameTopic(workbench, birds.id, 'Birds|Crane');
  editKeywords(workbench, birds.id, [
    { word: 'marsh', dropped: true },
    { word: 'nature', ticked: true },
  ]);
  await movePhotos(workbench, { runId: 1, topicId: birds.id, photoIds: [2] });
  await movePhotos(workbench, { runId: 1, topicId: null, photoIds: [1] });
  workbench.library.reviewer = 'Ada';
  setTopicsAside(workbench, [machines.id], 'rejected', 'adverts');

  await drawCorpus(folder, range(30));
  const { topics, leftOut } = await rerun();
  expect(topics.map(({ id, state }) => [id, state]).sort(([a], [b]) => a - b)).toEqual(
    [
      [birds.id, 'proposed'],
      [machines.id, 'rejected'],
    ].sort(([a], [b]) => a - b),
  );
  const after = topicOf(workbench, birds.id);
  expect([after.name, numbersOf(after), leftOut.map(numberOf)]).toEqual([
    'Birds|Crane',
    [1, ...evens(15).slice(1)],
    [0],
  ]);
  expect(after.keywords.map(({ keyword }) => keyword)).toSatisfy(
    (words) => words.includes('nature') && !words.includes('marsh'),
  );
  expect(topicNotes(workbench, machines.id).at(-1)).toMatchObject({
    text: 'Rejected: adverts',
    madeBy: 'Ada',
  });
});

test('new photos of an approved topic are offered as more of it, in its corpus or in another', async () => {
  const { workbench, folder, rerun, birds, machines } = await discovered();
  approveTopics(workbench, [{ id: birds.id, name: 'heron' }]);
  await drawCorpus(folder, range(30));
  const again = (await rerun()).topics.map(({ id, state, relation, name, photoCount }) => [
    id,
    state,
    relation,
    name === 'heron',
    photoCount,
  ]);
  expect(again).toEqual([
    [machines.id, 'proposed', 'new', false, 15],
    [birds.id, 'approved', 'new', true, 10],
    [3, 'proposed', 'more', true, 5],
  ]);

  const other = await rerun({ source: await drawCorpus(scratch(), range(16, 40)) });
  expect(other.topics.map(({ relation, target }) => `${relation} ${target}`).sort()).toEqual([
    'more heron',
    'new null',
  ]);
});

test('a merge and a split each survive the next run', async () => {
  const { workbench, rerun, birds, machines } = await discovered();
  await mergeTopics(workbench, [birds.id, machines.id], unattended());
  expect((await rerun()).topics.map(({ id, photoCount }) => [id, photoCount])).toEqual([[birds.id, 20]]);

  await splitTopic(workbench, birds.id, [], unattended());
  const { topicIds } = await splitTopic(
    workbench,
    topicQueue(workbench).find((topic) => numbersOf(topic)[0] === 0).id,
    [1, 3],
    unattended(),
  );
  expect((await rerun()).topics.map(numbersOf)).toEqual([
    evens(10).map((n) => n + 1),
    evens(10).slice(2),
    [0, 2],
  ]);
  expect(topicOf(workbench, topicIds[1]).photoCount).toBe(2);
});

test("a keyword's senses replace it, and undo brings it back", async () => {
  const workbench = openWorkbench();
  const folder = scratch();
  const source = await drawCorpus(folder, range(20), () => ({ keywords: ['Words|crane'] }));
  await importPhotos(workbench, { source }, unattended());
  const { topics } = await findSenses(workbench, { keyword: 'Words|crane', ...OPTIONS }, unattended());
  expect(topics).toMatchObject(
    [0, 1].map(() => ({ relation: 'split', name: expect.stringMatching(/^Words\|crane \(.+\)$/) })),
  );
  expect((await previewApproval(workbench, topics[0].id)).movedCount).toBe(10);

  const before = snapshot(workbench);
  const nameOf = (topic) => `Words|crane (${numbersOf(topic)[0] ? 'machine' : 'bird'})`;
  approveTopics(
    workbench,
    topics.map((topic) => ({ id: topic.id, name: nameOf(topic), keywords: [] })),
  );
  expect(
    allPhotos(workbench)
      .slice(0, 2)
      .map(({ keywords }) => keywords),
  ).toEqual([['Words|crane (bird)'], ['Words|crane (machine)']]);
  expect(await suggested(workbench, (await drawFolder(scratch(), [101]))[0])).toEqual([
    'Words|crane (machine)',
  ]);
  await undo(workbench);
  expect(snapshot(workbench)).toEqual(before);
});

test('Wang §4.4: when new pages give an approved topic a second sense, the senses replace it', async () => {
  const workbench = openWorkbench();
  const discoverIn = async (numbers) => {
    const source = await drawCorpus(scratch(), numbers, () => ({ heading: 'The crane' }));
    return (await discoverTopics(workbench, { source, ...OPTIONS }, unattended())).topics;
  };
  const [old] = await discoverIn(evens(5));
  approveTopics(workbench, [{ id: old.id, name: 'crane' }]);

  const senses = await discoverIn(range(20, 40));
  expect(senses.map(({ relation, target }) => [relation, target])).toEqual([
    ['split', 'crane'],
    ['split', 'crane'],
  ]);
  approveTopics(
    workbench,
    senses.map(({ id }) => ({ id })),
  );
  expect(topicOf(workbench, old.id).state).toBe('replaced');
  const birdName = senses.find((topic) => numbersOf(topic).includes(40)).name;
  expect(allPhotos(workbench).filter(({ keywords }) => keywords.includes('crane'))).toEqual([]);
  expect(allPhotos(workbench)[0].keywords).toContain(birdName);
});

test('in a closed vocabulary a word finds a term, becomes its synonym, or waits as a candidate', async () => {
  const { workbench, birds } = await discovered();
  tagPhotos(workbench, { photoIds: [2], add: ['Animals|Birds', 'Places|Wetlands'], remove: [] });
  closeVocabulary(workbench, true);
  editKeywords(workbench, birds.id, [{ word: 'marsh', mapsTo: 'Places|Wetlands', asSynonym: true }]);
  approveTopics(workbench, [{ id: birds.id, name: 'bird', keywords: ['marsh', 'reeds'] }]);

  expect(allPhotos(workbench)[0].keywords).toEqual(['Animals|Birds', 'Places|Wetlands', 'reeds']);
  const terms = vocabulary(workbench).map(({ name, synonyms, isProposed }) =>
    [name, ...synonyms, ...(isProposed ? ['?'] : [])].join(' '),
  );
  expect(terms).toEqual(['Animals', 'Birds', 'Places', 'Wetlands marsh', 'reeds ?']);
});

test('the preview names the photos that then do gain a suggestion, and changes nothing', async () => {
  const { workbench, birds } = await discovered();
  const own = await drawFolder(join(scratch(), 'own'), range(4, 100));
  await importPhotos(workbench, { source: join(own[0], '..') }, unattended());
  const { gaining } = await previewApproval(workbench, birds.id);
  expect(gaining.map(numberOf).sort((a, b) => a - b)).toEqual([100, 102]);
  expect(await suggested(workbench, own[0])).toEqual([]);
  approveTopics(workbench, [{ id: birds.id }]);
  expect(
    await Promise.all(own.map(async (file) => (await suggested(workbench, file)).includes(birds.name))),
  ).toEqual([true, false, true, false]);
  expect(passagesBehind(workbench, birds.id, 'marsh').map(({ sentence }) => /marsh/.test(sentence))).toEqual(
    Array(5).fill(true),
  );
});

test('an untagged folder is grouped, and naming a group keywords it', async () => {
  const workbench = openWorkbench();
  const source = scratch();
  await drawFolder(source, range(24));
  const { topics } = await discoverTopics(workbench, { source, ...OPTIONS }, unattended());
  const birds = topics.find((topic) => numbersOf(topic)[0] === 0);
  expect(() => approveTopics(workbench, [{ id: birds.id }])).toThrow(/Give it a name/);
  approveTopics(workbench, [{ id: birds.id, name: 'bird' }]);
  expect(
    allPhotos(workbench)
      .filter(({ keywords }) => keywords.join() === 'bird')
      .map(numberOf),
  ).toEqual(evens(12));
  await expect(movePhotos(workbench, { runId: 1, topicId: null, photoIds: [1] })).rejects.toThrow(
    /is approved/,
  );
  expect(runDetail(workbench, 1).leftOut).toEqual([]);
});

async function approvedAsOneWord(keywords) {
  const workbench = openWorkbench();
  const folder = scratch();
  const discoverIn = async (numbers) => {
    const source = await drawCorpus(folder, numbers, () => ({ heading: 'The crane' }));
    return (await discoverTopics(workbench, { source, ...OPTIONS }, unattended())).topics;
  };
  const [old] = await discoverIn(evens(5));
  approveTopics(workbench, [{ id: old.id, name: 'crane', keywords }]);
  return { workbench, old, rerun: () => discoverIn(range(20)) };
}

test('approved senses keep what was typed for the old topic, and are not offered again', async () => {
  const { workbench, rerun } = await approvedAsOneWord(['Smith bequest']);
  const senses = await rerun();
  approveTopics(
    workbench,
    senses.map(({ id }) => ({ id })),
  );
  expect(allPhotos(workbench)[0].keywords).toContain('Smith bequest');
  expect((await rerun()).map(({ id, state }) => [id, state])).toEqual(
    senses.map(({ id }) => [id, 'approved']),
  );
});

test('a photo is listed once, whatever becomes of the senses that share it', async () => {
  const { workbench, old, rerun } = await approvedAsOneWord([]);
  const ids = (await rerun()).map(({ id }) => id);
  const listed = () => runDetail(workbench, 1).topics;
  for (const id of ids) treatAsNew(workbench, id);
  expect(
    listed()
      .flatMap(numbersOf)
      .sort((a, b) => a - b),
  ).toEqual(range(20));
  setTopicsAside(workbench, ids, 'rejected');
  expect(numbersOf(listed().find(({ id }) => id === old.id))).toEqual(evens(5));
  expect(listed().flatMap(numbersOf)).toHaveLength(20);
});

test('a rejected topic swallows no other, cannot be regrouped, and stays rejected in a copy', async () => {
  const { workbench, rerun, birds, machines } = await discovered();
  setTopicsAside(workbench, [birds.id], 'rejected');
  const states = async (options) =>
    (await rerun(options)).topics
      .map((topic) => `${topic.state} ${numbersOf(topic)[0]} ${topic.photoCount}`)
      .sort();
  expect(await states({ topicCount: 1 })).toEqual(['proposed 1 10', 'rejected 0 10']);
  await expect(mergeTopics(workbench, [machines.id, birds.id], unattended())).rejects.toThrow(
    /Reopen it first/,
  );
  expect(await states({ source: await drawCorpus(scratch(), range(20)) })).toEqual([
    'proposed 1 10',
    'rejected 0 10',
  ]);
});

test('photos that left the source can still be moved out of an edited topic', async () => {
  const { workbench, folder, rerun, birds } = await discovered();
  renameTopic(workbench, birds.id, 'birds');
  await drawCorpus(folder, range(16, 4));
  await rerun();
  await movePhotos(workbench, { runId: 1, topicId: null, photoIds: [1] });
  expect(numbersOf(topicOf(workbench, birds.id))).toEqual(evens(10).slice(1));
});
