import { expect, test } from 'vitest';
import { forgetPhotos } from '../../../src/main/workbench/folders/forget-photos.ts';
import { renameKeyword } from '../../../src/main/workbench/keywords/reshape-vocabulary.ts';
import { overview } from '../../../src/main/workbench/review/browse-photos.ts';
import { approveTopics } from '../../../src/main/workbench/topics/approve-topics.ts';
import { mergeTopics } from '../../../src/main/workbench/topics/regroup-topics.ts';
import { history, redo, undo } from '../../../src/main/workbench/undo.ts';
import { unattended } from '../../../src/shared/work.ts';
import { openArchive } from '../../support/archive.ts';
import { commandsFor } from '../../support/command.ts';
import { discovered } from '../../support/topics.ts';
import { snapshot } from '../../support/workbench.ts';

test('every state comes back, row for row, by undo and by redo, until a new decision', async () => {
  const { workbench, birds, machines } = await discovered();
  const states = [snapshot(workbench)];
  for (const decide of [
    () => mergeTopics(workbench, [birds.id, machines.id], unattended()),
    () => approveTopics(workbench, [{ id: birds.id, name: 'Birds|crane' }]),
    () => renameKeyword(workbench, 'Birds', 'Fowl'),
    () => forgetPhotos(workbench, [1, 2]),
  ]) {
    await decide();
    states.push(snapshot(workbench));
  }
  for (let round = 0; round < 2; round++) {
    for (const state of states.toReversed()) {
      expect(snapshot(workbench)).toEqual(state);
      await undo(workbench);
    }
    for (const state of states) {
      await redo(workbench);
      expect(snapshot(workbench)).toEqual(state);
    }
  }
  await expect(redo(workbench)).rejects.toThrow('nothing to redo');
  await undo(workbench);
  renameKeyword(workbench, 'Fowl', 'Aves');
  await expect(redo(workbench)).rejects.toThrow('nothing to redo');
});

test('an undo that follows an empty or failed write takes back that write, and nothing else', async () => {
  const { draw, put, scan, tag, write, keywords, workbench } = openArchive();
  const tagwright = commandsFor(workbench.library.folder);
  await draw('a.jpg');
  await scan();
  await write();
  expect(await tagwright('undo')).toMatchObject([{ kind: 'write' }]);
  tag('a.jpg', ['harbour']);
  put('a.jpg.xmp', '<broken');
  expect(await write()).toMatchObject([{ status: 'failed' }]);
  expect(await undo(workbench)).toMatchObject({ summary: 'Wrote keywords to no file' });
  await undo(workbench);
  expect(await tagwright('redo')).toMatchObject([{ kind: 'tag', summary: 'Added “harbour” on a.jpg' }]);
  expect(keywords()).toEqual({ 'a.jpg': ['harbour'] });
});

test('what the watcher picks up is named for that, and never stands between a person and their last decision', async () => {
  const { draw, move, scan, tag, keywords, workbench } = openArchive();
  const pickUp = () => scan({ isUnasked: true });
  await draw('a.jpg', '-XMP:Subject=Mum');
  await draw('b.jpg');
  await scan();
  tag('a.jpg', ['boat']);
  renameKeyword(workbench, 'Mum', 'Anna');
  forgetPhotos(workbench, [2]);
  move('b.jpg', 'moved.jpg');
  await draw('b.jpg', '-XMP:Subject=Mum', '-XMP:Subject=boat');
  await pickUp();
  expect(history(workbench, 1)).toMatchObject([
    { summary: 'Noticed in “archive”: 1 new photo, 2 new keywords', isUnasked: 1 },
  ]);

  expect(await undo(workbench)).toMatchObject({ summary: 'Forgot b.jpg' });
  await pickUp();
  expect(await undo(workbench)).toMatchObject({ kind: 'vocabulary' });
  expect(await undo(workbench)).toMatchObject({ kind: 'tag' });
  expect(keywords()).toEqual({ 'a.jpg': ['Mum'], 'moved.jpg': [], 'b.jpg': ['Mum', 'boat'] });
  await undo(workbench);
  expect(overview(workbench)).toMatchObject({ photoCount: 0, corpora: [] });
  for (let i = 0; i < 3; i++) await redo(workbench);
  await pickUp();
  expect(keywords()).toEqual({ 'a.jpg': ['Anna', 'boat'], 'moved.jpg': [], 'b.jpg': ['Mum', 'boat'] });
});
