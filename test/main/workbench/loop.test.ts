import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { fromBytes } from '../../../src/main/descriptors/descriptor.ts';
import { SPACES } from '../../../src/main/spaces/spaces.ts';
import { approveTopics } from '../../../src/main/workbench/topics/approve-topics.ts';
import { discoverTopics } from '../../../src/main/workbench/topics/discover-topics.ts';
import { importPhotos } from '../../../src/main/workbench/folders/import-photos.ts';
import { topicQueue } from '../../../src/main/workbench/topics/browse-topics.ts';
import { mergeTopics, movePhotos, splitTopic } from '../../../src/main/workbench/topics/regroup-topics.ts';
import {
  editKeywords,
  renameTopic,
  setTopicsAside,
} from '../../../src/main/workbench/topics/review-topics.ts';
import { tagPhotos } from '../../../src/main/workbench/keywords/tag-photos.ts';
import { history, undo } from '../../../src/main/workbench/undo.ts';
import { UserError } from '../../../src/shared/user-error.ts';
import { unattended } from '../../../src/shared/work.ts';
import { discovered, numberOf } from '../../support/topics.ts';
import { drawFolder, range } from '../../support/files.ts';
import { allPhotos, openWorkbench, scratch, snapshot, suggested } from '../../support/workbench.ts';

test('discovery parts the senses and teaches nothing, whatever keywords its lines have', async () => {
  const { workbench, topics, birds } = await discovered(() => ({ keywords: ['crane'] }));
  expect(topics).toHaveLength(2);
  expect(birds.photos.map(numberOf).sort((a, b) => a - b)).toEqual(range(10).map((n) => 2 * n));
  expect(birds.keywords.map(({ keyword }) => keyword)).toContain('marsh');
  expect(allPhotos(workbench).flatMap(({ keywords }) => keywords)).toEqual([]);
});

test('an approval changes the next suggestion, in another process too, and undo takes it back', async () => {
  const { workbench, birds } = await discovered();
  const other = openWorkbench(workbench.library.folder);
  const [bird, machine] = await drawFolder(scratch(), [100, 101]);
  expect(await suggested(other, bird)).toEqual([]);

  approveTopics(workbench, [{ id: birds.id, name: 'crane (bird)', keywords: ['marsh'] }]);
  expect((await suggested(other, bird)).sort()).toEqual(['crane (bird)', 'marsh']);
  expect(await suggested(other, machine)).toEqual([]);
  expect(allPhotos(workbench)).toHaveLength(20);

  await undo(workbench);
  expect(await suggested(other, bird, { top: 5 })).toEqual([]);
});

test('Wang §4.4: approval adds the name, the ticked words and the mean, and touches no other example', async () => {
  const { workbench, birds, machines } = await discovered();
  const { library } = workbench;
  approveTopics(workbench, [{ id: machines.id }]);
  const describe = vi.spyOn(workbench.vision, 'describe');
  const before = library.changeCount;
  approveTopics(workbench, [{ id: birds.id }]);

  const mostlyTrue = birds.keywords.filter(({ share }) => share >= 0.75).map(({ keyword }) => keyword);
  expect(mostlyTrue.length).toBeLessThan(birds.keywords.length);
  expect(new Set(allPhotos(workbench)[0].keywords)).toEqual(new Set([birds.name, ...mostlyTrue]));

  const changed = library.column(
    'SELECT data FROM vector JOIN content ON id = content_id WHERE changed_at > ?',
    before,
  );
  expect(changed).toHaveLength(10);
  const [mean] = library.column('SELECT data FROM topic_mean WHERE topic_id = ?', birds.id);
  expect(fromBytes(SPACES.dinov2.descriptors[0], mean)[5]).toBeCloseTo(
    changed.reduce((sum, blob) => sum + fromBytes(SPACES.dinov2.descriptors[0], blob)[5] / 10, 0),
    4,
  );
  expect(describe).not.toHaveBeenCalled();
  expect(() => approveTopics(workbench, [{ id: birds.id }])).toThrow(/already approved/);
});

test('the same topics found again keep their ids, names and states', async () => {
  const { workbench, request, birds, machines } = await discovered();
  renameTopic(workbench, birds.id, 'Birds|Crane');
  setTopicsAside(workbench, [machines.id], 'rejected');
  await discoverTopics(workbench, { ...request, source: 'cranes', seed: 1 }, unattended());
  const queue = Object.fromEntries(topicQueue(workbench).map(({ id, name, state }) => [id, [name, state]]));
  expect(queue).toEqual({
    [birds.id]: ['Birds|Crane', 'proposed'],
    [machines.id]: [machines.name, 'rejected'],
  });
});

test('a photo is not its own example, and is not offered what it has or has refused', async () => {
  const workbench = openWorkbench();
  const source = scratch();
  const files = await drawFolder(source, [0, 2, 4, 6]);
  await importPhotos(workbench, { source }, unattended());
  tagPhotos(workbench, { photoIds: [1], add: ['only here'], remove: [] });
  tagPhotos(workbench, { photoIds: [2, 3, 4], add: ['bird', 'marsh', 'reeds'], remove: [] });
  tagPhotos(workbench, { photoIds: [1], add: ['bird'], remove: ['marsh'] });
  expect(await suggested(workbench, files[0], { top: 9 })).toEqual(['reeds']);

  const copy = join(scratch(), 'copy.jpg');
  copyFileSync(files[0], copy);
  expect((await suggested(workbench, copy, { top: 9 })).sort()).toEqual(['bird', 'reeds']);
});

test('undoing any run of decisions passes back through every earlier state', async () => {
  const { workbench, request } = await discovered();
  const source = scratch();
  await drawFolder(source, range(3, 30));
  const topic = fc.integer({ min: 1, max: 2 });
  const keyword = fc.constantFrom('a', 'a|b', 'marsh', '東京');
  const photoIds = fc.uniqueArray(fc.integer({ min: 1, max: 20 }), { minLength: 1 });
  const edit = fc.oneof(
    fc.tuple(photoIds, keyword).map(
      ([ids, one]) =>
        () =>
          tagPhotos(workbench, { photoIds: ids, add: [one], remove: [] }),
    ),
    fc.tuple(photoIds, keyword).map(
      ([ids, one]) =>
        () =>
          tagPhotos(workbench, { photoIds: ids, add: [], remove: [one] }),
    ),
    fc.tuple(topic, keyword).map(
      ([id, name]) =>
        () =>
          renameTopic(workbench, id, name),
    ),
    topic.map((id) => () => approveTopics(workbench, [{ id }])),
    topic.map((id) => () => setTopicsAside(workbench, [id], 'rejected')),
    fc.tuple(topic, keyword).map(
      ([id, word]) =>
        () =>
          editKeywords(workbench, id, [{ word, ticked: true }]),
    ),
    fc.tuple(fc.option(topic), photoIds).map(
      ([topicId, ids]) =>
        () =>
          movePhotos(workbench, { runId: 1, topicId, photoIds: ids }),
    ),
    fc.tuple(topic, fc.integer({ min: 1, max: 20 })).map(
      ([id, photoId]) =>
        () =>
          splitTopic(workbench, id, [photoId], unattended()),
    ),
    fc.constant(() => mergeTopics(workbench, [1, 2], unattended())),
    fc.constantFrom(
      () => importPhotos(workbench, { source }, unattended()),
      () => discoverTopics(workbench, request, unattended()),
    ),
  );

  await fc.assert(
    fc.asyncProperty(fc.array(edit, { minLength: 3, maxLength: 10 }), async (edits) => {
      const states = [];
      for (const apply of edits) {
        const state = snapshot(workbench);
        const decisions = history(workbench, 9999).length;
        await Promise.resolve()
          .then(apply)
          .catch((error) => expect(error).toBeInstanceOf(UserError));
        if (history(workbench, 9999).length > decisions) states.push(state);
        else expect(snapshot(workbench)).toEqual(state);
      }
      for (const state of states.reverse()) {
        await undo(workbench);
        expect(snapshot(workbench)).toEqual(state);
      }
    }),
    { numRuns: 20 },
  );
});
