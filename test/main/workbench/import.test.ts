import { copyFileSync, readFileSync, renameSync, rmSync, symlinkSync, utimesSync } from 'node:fs';
import { basename, join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { photoDetail } from '../../../src/main/workbench/review/browse-photos.ts';
import { importPhotos, interruptedImports } from '../../../src/main/workbench/folders/import-photos.ts';
import { tagPhotos } from '../../../src/main/workbench/keywords/tag-photos.ts';
import { undo } from '../../../src/main/workbench/undo.ts';
import { unattended } from '../../../src/shared/work.ts';
import { drawCorpus, drawFolder, drawing, drawTo, range, write } from '../../support/files.ts';
import { allPhotos, openWorkbench, scratch } from '../../support/workbench.ts';
import { EDITS } from '../../support/edits.ts';

/** Work that calls `action` with a way to cancel, once so many photos are done. */
function after(count, action) {
  const cancel = new AbortController();
  return {
    ...unattended(),
    signal: cancel.signal,
    report: ({ done }) => done === count && action(() => cancel.abort()),
  };
}

test('a folder and its table are imported, and what cannot be read is listed', async () => {
  const workbench = openWorkbench();
  const source = scratch();
  const good = await drawTo(join(source, 'old/a.jpg'), 0);
  const bytes = readFileSync(good);
  await drawTo(join(source, 'no extension'), 1);
  for (const name of ['text.jpg', 'notes.txt', '._a.jpg']) write(join(source, name), 'words');
  write(join(source, 'empty.png'), '');
  symlinkSync(source, join(source, 'loop'));
  const keywordTable = write(
    join(source, 't.csv'),
    'file,keywords\nold/a.jpg,Birds|Crane;marsh\ngone.jpg,sky',
  );

  const { added, skipped } = await importPhotos(workbench, { source, keywordTable }, unattended());
  expect(added).toBe(2);
  expect(allPhotos(workbench)[1]).toMatchObject({
    file: good,
    width: 320,
    height: 240,
    keywords: ['Birds|Crane', 'marsh'],
  });
  expect(Object.fromEntries(skipped.map(({ file, reason }) => [basename(file), reason]))).toEqual({
    loop: 'It links to a folder that was already read',
    'gone.jpg': expect.stringContaining('Line 3'),
    '._a.jpg': expect.stringContaining('macOS'),
    'empty.png': 'The file is empty',
    'text.jpg': 'It is not a picture',
  });
  expect(readFileSync(good).equals(bytes)).toBe(true);
});

test('a rescan describes only what changed, and a moved or edited photo keeps its id and keywords', async () => {
  const workbench = openWorkbench();
  const source = scratch();
  const files = await drawFolder(source, range(3));
  const keywordTable = write(join(source, 't.csv'), 'file,keywords\n0.jpg,a\n1.jpg,b\n2.jpg,c;wrong');
  const rescan = () => importPhotos(workbench, { source, keywordTable }, unattended());
  await rescan();
  expect(await rescan()).toMatchObject({ added: 0, updated: 0, unchanged: 3 });
  await undo(workbench);
  expect(allPhotos(workbench)).toHaveLength(3);

  tagPhotos(workbench, { photoIds: [3], add: [], remove: ['wrong'] });
  renameSync(files[0], join(source, 'moved.jpg'));
  write(files[1], await EDITS.brightened(files[1]).jpeg().toBuffer());
  copyFileSync(files[2], join(source, 'copy.jpg'));
  const describe = vi.spyOn(workbench.vision, 'describe');
  expect(await rescan()).toMatchObject({ added: 1, updated: 2, unchanged: 1 });
  expect(describe).toHaveBeenCalledTimes(1);
  expect(allPhotos(workbench).map(({ id, file, keywords }) => [id, basename(file), keywords.join()])).toEqual(
    [
      [1, 'moved.jpg', 'a'],
      [2, '1.jpg', 'b'],
      [3, '2.jpg', 'c'],
      [4, 'copy.jpg', ''],
    ],
  );

  rmSync(files[2]);
  await rescan();
  expect(allPhotos(workbench)).toHaveLength(4);
});

test('a folder, its parent and a library inside it give each photo once', async () => {
  const source = scratch();
  const workbench = openWorkbench(join(source, 'library'));
  await drawFolder(join(source, 'inner'), range(2));
  await drawFolder(source, [2]);
  await importPhotos(workbench, { source: join(source, 'inner') }, unattended());
  expect(await importPhotos(workbench, { source }, unattended())).toMatchObject({ added: 1, unchanged: 2 });
});

test('a picture that a corpus lists twice is one photo with two appearances', async () => {
  const workbench = openWorkbench();
  const folder = scratch();
  await drawFolder(folder, [0]);
  const lines = [
    '{"image":"0.jpg","alt":"one","keywords":["bird"]}',
    '{"image":"0.jpg","alt":"two","licence":"CC0"}',
  ];
  const source = write(join(folder, 'pages.jsonl'), lines.join('\n'));
  await importPhotos(workbench, { source }, unattended());
  await importPhotos(workbench, { source: 'pages' }, unattended());
  expect(photoDetail(workbench, 1).appearances).toEqual([
    { alt: 'one', tags: 'bird' },
    { alt: 'two', licence: 'CC0' },
  ]);
  expect(allPhotos(workbench).map(({ keywords }) => keywords)).toEqual([['bird']]);
});

test('a cancelled import keeps its work, resumes, and is still one decision', async () => {
  const workbench = openWorkbench();
  const source = scratch();
  await drawFolder(source, range(60));
  const first = await importPhotos(
    workbench,
    { source },
    after(5, (cancel) => cancel()),
  );
  expect(first.cancelled).toBe(true);
  expect(allPhotos(workbench)).toHaveLength(first.added);
  expect(first.added).toSatisfy((added) => added >= 5 && added < 60);

  const [request] = interruptedImports(workbench);
  expect(await importPhotos(workbench, request, unattended())).toMatchObject({ added: 60 - first.added });
  expect(interruptedImports(workbench)).toEqual([]);
  await undo(workbench);
  expect(allPhotos(workbench)).toEqual([]);
});

test('a running import cannot be undone, and its photos cannot be imported beside it', async () => {
  const workbench = openWorkbench();
  const source = scratch();
  await drawFolder(source, range(40));
  let again = Promise.resolve('never tried');
  let undone = Promise.resolve('never tried');
  const meddle = () => {
    undone = undo(workbench).catch((error) => error.message);
    again = importPhotos(workbench, { source: join(source, '39.jpg') }, unattended()).catch(
      (error) => error.message,
    );
  };
  await importPhotos(workbench, { source }, after(1, meddle));
  expect(await undone).toMatch(/still running/);
  expect(await again).toMatch(/already running/);
});

test.skipIf(process.platform !== 'linux')('a crashed worker costs one photo', async () => {
  const workbench = openWorkbench();
  const source = scratch();
  await drawFolder(source, range(60));
  const crashOne = () => {
    const [worker] = readFileSync(`/proc/${process.pid}/task/${process.pid}/children`, 'utf8').split(' ');
    process.kill(Number(worker), 'SIGSEGV');
  };
  const { added, skipped } = await importPhotos(workbench, { source }, after(30, crashOne));
  // It may have been between two photos.
  expect(added).toBe(60 - skipped.length);
  expect(skipped.map(({ reason }) => reason)).toBeOneOf([[], ['The picture reader crashed on it (SIGSEGV)']]);
});

test('however files are renumbered, each keyword stays with its picture', async () => {
  const workbench = openWorkbench();
  const pictures = await Promise.all(range(4).map((n) => drawing(n).jpeg().toBuffer()));
  const names = fc.shuffledSubarray(range(6), { minLength: 4, maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(names, async (numbers) => {
      const source = scratch();
      const keywordTable = write(join(source, 't.csv'), 'file,keywords\n0.jpg,0\n1.jpg,1\n2.jpg,2');
      const save = (n, number) => utimesSync(write(join(source, `${number}.jpg`), pictures[n]), n, n);
      for (const n of range(3)) save(n, n);
      await importPhotos(workbench, { source, keywordTable }, unattended());
      for (const n of range(3)) rmSync(join(source, `${n}.jpg`));
      // The fourth picture is new.
      numbers.forEach((number, n) => save(n, number));
      await importPhotos(workbench, { source }, unattended());

      const found = Object.fromEntries(
        allPhotos(workbench).map(({ file, keywords }) => [basename(file), keywords.join()]),
      );
      expect(found).toEqual(
        Object.fromEntries(numbers.map((number, n) => [`${number}.jpg`, n < 3 ? `${n}` : ''])),
      );
      await undo(workbench);
      await undo(workbench);
    }),
    { numRuns: 25 },
  );
});

test('a picture that a corpus file no longer lists leaves the corpus, and stays in the library', async () => {
  const workbench = openWorkbench();
  const folder = scratch();
  await importPhotos(workbench, { source: await drawCorpus(folder, range(3)) }, unattended());
  const { corpus } = await importPhotos(
    workbench,
    { source: await drawCorpus(folder, range(2)) },
    unattended(),
  );
  expect([corpus.photoCount, allPhotos(workbench).length]).toEqual([2, 3]);
});
