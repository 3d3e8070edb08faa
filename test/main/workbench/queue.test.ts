import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { exampleIds, keywordsOfPhoto } from '../../../src/main/library/photo-keywords.ts';
import { listPhotoIds } from '../../../src/main/library/search-photos.ts';
import { photoIdsAt } from '../../../src/main/workbench/folders/roots.ts';
import { neverSuggest } from '../../../src/main/workbench/keywords/marks.ts';
import { Acceptances } from '../../../src/main/workbench/review/acceptances.ts';
import { candidatesOf } from '../../../src/main/workbench/review/find-proposals.ts';
import { queuedFor, queueOf } from '../../../src/main/workbench/review/queue.ts';
import { prepareAnnotator } from '../../../src/main/workbench/suggesting/prepare-annotator.ts';
import { scorePhotos } from '../../../src/main/workbench/suggesting/score-photos.ts';
import { QueueCache } from '../../../src/main/workbench/suggesting/queue-cache.ts';
import { undo } from '../../../src/main/workbench/undo.ts';
import { LIBRARY_PARTS } from '../../../src/shared/library-folder.ts';
import { openArchive } from '../../support/archive.ts';
import { commandsFor } from '../../support/command.ts';
import { drawFolder, range } from '../../support/files.ts';
import { snapshot, suggested } from '../../support/workbench.ts';

const subjectOf = (n) => (n % 2 === 0 ? 'bird' : 'crane');

/** Twenty photos with keywords under "old", and ten without under "new". */
async function halfKeyworded() {
  const archive = openArchive();
  await drawFolder(archive.at('old'), range(20));
  await drawFolder(archive.at('new'), range(10, 20));
  const rows = range(20).map((n) => `old/${n}.jpg,${subjectOf(n)}`);
  await archive.scan({ keywordTable: archive.put('../t.csv', ['file,keywords', ...rows].join('\n')) });
  const cache = new QueueCache(archive.workbench);
  const queue = (scope = {}) => queueOf(archive.workbench, cache, scope);
  return { ...archive, cache, queue };
}

test('on all cores, the annotator gives what it gives on one, and hears of a later decision', async () => {
  const { workbench, tag } = await halfKeyworded();
  const { library } = workbench;
  async function scores(many?) {
    const annotator = await prepareAnnotator(workbench, { waitsFor: 'everything', many });
    const halves = [0, 15].map((first) =>
      scorePhotos(library, annotator, listPhotoIds(library).slice(first, first + 15), 5),
    );
    return (await Promise.all(halves)).flatMap((half) => [...half]);
  }
  const threads = vi.spyOn(workbench.threads, 'annotate');
  const before = await scores({ expected: 5000 });
  expect(before).toEqual(await scores());
  tag('old/0.jpg', ['dawn']);
  const after = await scores({ expected: 5000 });
  expect(after).toEqual(await scores());
  expect(after).not.toEqual(before);
  expect(threads).toHaveBeenCalledTimes(4);
});

test('the queue says how far it is, follows each decision at once, and outlives its process', async () => {
  const { workbench, cache, queue, tag, at } = await halfKeyworded();
  const { library } = workbench;
  expect(await queue()).toMatchObject({ photoCount: 30, unseen: 30, keywords: [] });
  expect(await cache.work(listPhotoIds(library, { folder: at('new') }))).toBe(10);
  expect(await queue()).toMatchObject({ unseen: 20, sure: 10 });
  await cache.work();
  expect((await queue()).folders).toEqual([
    { folder: at('new'), photoCount: 10, done: 0, sure: 10 },
    { folder: at('old'), photoCount: 20, done: 20, sure: 0 },
  ]);
  const { proposals } = await queuedFor(workbench, cache, { keyword: 'bird', folder: at('new') });
  expect(proposals.flatMap(({ photo, sure }) => (sure ? basename(photo.file) : [])).sort()).toEqual(
    [20, 22, 24, 26, 28].map((n) => `${n}.jpg`),
  );

  tag('new/20.jpg', ['bird']);
  expect(await queue()).toMatchObject({ sure: 9, unseen: 0, outdated: 1 });
  expect(await cache.work()).toBe(1);
  await cache.save();

  // What happens while no window is open is taken in too.
  tag('new/21.jpg', [], ['crane']);
  const reopened = () => queueOf(workbench, new QueueCache(workbench), {});
  expect(await reopened()).toMatchObject({ sure: 8, unseen: 0, outdated: 1 });
  neverSuggest(workbench, 'crane', true);
  expect((await reopened()).keywords.map(({ keyword }) => keyword)).toEqual(['bird']);
  writeFileSync(join(library.folder, LIBRARY_PARTS.queue), 'damaged');
  expect(await reopened()).toMatchObject({ unseen: 30 });
});

test('a keyword that is taught later joins the queue', async () => {
  const { cache, queue, tag } = await halfKeyworded();
  await cache.work();
  for (const n of range(10)) tag(`old/${2 * n}.jpg`, ['marsh']);
  await cache.work();
  expect((await queue()).keywords.find(({ keyword }) => keyword === 'marsh')).toMatchObject({ waiting: 5 });
});

test('accepting in bulk takes what was previewed, teaches nothing, and is undone in one step', async () => {
  const { workbench, cache, queue, tag, at, keywords } = await halfKeyworded();
  const { library } = workbench;
  await cache.work();
  const acceptances = new Acceptances(workbench, cache);
  const {
    ticket,
    pending,
    keywords: listed,
  } = await acceptances.preview({ folder: at('new'), isFirst: true });
  expect([pending, ...listed.map(({ count }) => count)]).toEqual([0, 5, 5]);
  expect(acceptances.sample({ ticket, without: ['crane'] }).map(({ keyword }) => keyword)).toEqual(
    Array(5).fill('bird'),
  );
  const before = snapshot(workbench);

  const request = { ticket, without: ['crane'], wrong: [] };
  expect(acceptances.accept(request).summary).toBe('Accepted “bird” on 5 photos in bulk');
  expect(() => acceptances.accept(request)).toThrow('out of date');
  expect(keywords()).toMatchObject({ 'new/20.jpg': ['bird'], 'new/21.jpg': [] });
  expect(exampleIds(library)).toHaveLength(20);
  expect(await suggested(workbench, at('new/20.jpg'))).toEqual([]);
  expect(
    (await candidatesOf(workbench, { keyword: 'bird', depth: 50 })).proposals.filter(({ sure }) => sure),
  ).toEqual([]);
  expect(await cache.work()).toBe(0);
  expect(await queue()).toMatchObject({ sure: 5 });

  // A person who gives the photo another keyword has seen this one.
  tag('new/20.jpg', ['reeds']);
  const [seenId, wrongId] = photoIdsAt(workbench, [at('new/20.jpg'), at('new/21.jpg')]);
  expect(keywordsOfPhoto(library, seenId)[0]).toMatchObject({ origin: 'suggestion', isBulk: 1, teaches: 1 });
  await undo(workbench);
  await undo(workbench);
  expect(snapshot(workbench)).toEqual(before);
  expect(await queue()).toMatchObject({ sure: 10 });

  const again = await acceptances.preview({ folder: at('new'), isFirst: false });
  tag('new/22.jpg', [], ['bird']);
  const wrong = [{ photoId: wrongId, keyword: 'crane' }];
  expect(acceptances.accept({ ticket: again.ticket, without: [], wrong }).summary).toBe(
    'Accepted 8 suggestions on 8 photos in bulk, and rejected 1',
  );
  expect(keywords()).toMatchObject({ 'new/21.jpg': [], 'new/22.jpg': [], 'new/23.jpg': ['crane'] });
});

test('the commands accept and edit', async () => {
  const { workbench, at, folder, keywords } = await halfKeyworded();
  const tagwright = commandsFor(workbench.library.folder);
  const before = snapshot(workbench);
  expect(await tagwright('accept', folder, '--dry-run')).toMatchObject([{ decision: null, accepted: 10 }]);
  expect(snapshot(workbench)).toEqual(before);
  await expect(tagwright('accept', folder, '--keyword', 'brid')).rejects.toThrow('Did you mean “bird”?');
  expect(await tagwright('accept', at('new'), '--keyword', 'BIRD')).toMatchObject([{ accepted: 5 }]);
  expect(await tagwright('accept', 'archive', '--above', '60%')).toMatchObject([{ accepted: 5 }]);
  expect(range(10, 20).map((n) => keywords()[`new/${n}.jpg`])).toEqual(
    range(10, 20).map((n) => [subjectOf(n)]),
  );

  await expect(tagwright('edit', at('new'))).rejects.toThrow('exited with 2');
  await tagwright('edit', at('new/20.jpg'), '--title', 'A heron', '--identifier', 'B-7');
  expect(
    (await tagwright('export', '--provenance')).find((row) => row['dc:identifier'] === 'B-7'),
  ).toMatchObject({
    'dc:title': 'A heron',
    provenance: [{ keyword: 'bird', origin: 'bulk suggestion' }],
  });
});
