import { readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { phraseFor } from '../../../src/main/annotation/names/phrases.ts';
import { dot } from '../../../src/main/maths/rows.ts';
import { WORD_SPACE } from '../../../src/main/spaces/spaces.ts';
import { addStarterVocabulary } from '../../../src/main/workbench/keywords/add-starter.ts';
import { exportVocabulary } from '../../../src/main/workbench/keywords/exchange-vocabulary.ts';
import { keywordQuality } from '../../../src/main/workbench/keywords/keyword-detail.ts';
import { keywordForPhrase, vocabulary } from '../../../src/main/workbench/keywords/vocabulary.ts';
import { findPhotos } from '../../../src/main/workbench/review/find-photos.ts';
import { candidatesOf } from '../../../src/main/workbench/review/find-proposals.ts';
import { suggestForPhotos } from '../../../src/main/workbench/suggesting/suggest-keywords.ts';
import { shippedPhrases } from '../../../src/main/workbench/words/general-words.ts';
import { contentsWaiting, runSecondPass } from '../../../src/main/workbench/words/second-pass.ts';
import { unattended } from '../../../src/shared/work.ts';
import { openArchive } from '../../support/archive.ts';
import { commandsFor, run } from '../../support/command.ts';
import { drawFolder, range, write } from '../../support/files.ts';
import { unpackFixture } from '../../support/fixtures.ts';
import { lacksWordModel, WORDS_ON } from '../../support/word-model.ts';
import { allPhotos, openWorkbench, scratch } from '../../support/workbench.ts';

const numberOf = ({ file }) => Number(/(\d+)\.jpg$/.exec(file)[1]);

test('unused starter terms stay out of exports, and those that the library has are not added again', async () => {
  const archive = openArchive();
  await archive.draw('1.jpg');
  await archive.scan();
  archive.tag('1.jpg', ['Dog', 'Birds']);
  const { workbench } = archive;
  expect(addStarterVocabulary(workbench).terms).toBeGreaterThan(1450);
  expect(() => addStarterVocabulary(workbench)).toThrow(/already/);
  expect(vocabulary(workbench).filter(({ name }) => /^(dogs?|birds)$/i.test(name))).toMatchObject([
    { path: 'Birds', isHeading: false },
    { path: 'Dog' },
  ]);
  archive.tag('1.jpg', ['Mammals|cats']);
  const file = join(scratch(), 'terms.txt');
  await exportVocabulary(workbench, { file });
  expect(readFileSync(file, 'utf8')).toBe('Birds\nDog\n[Mammals]\n\tcats\n');
});

test('a title that names a term suggests it, with no example and no word model', async () => {
  const archive = openArchive();
  await archive.draw('1.jpg', '-XMP:Title=Boats at the old mill');
  await archive.scan();
  keywordForPhrase(archive.workbench, 'boat');
  keywordForPhrase(archive.workbench, 'horse');
  const [{ id }] = allPhotos(archive.workbench);
  expect(await suggestForPhotos(archive.workbench, [id], 5)).toMatchObject([
    { keyword: 'boat', restsOn: ['text'], sure: false },
  ]);
});

test('a keyword that every example has is not said to be always right', async () => {
  const archive = openArchive();
  await drawFolder(archive.folder, [0, 2, 4, 6, 8, 10]);
  await archive.scan();
  archive.tag('', ['heron']);
  expect(await keywordQuality(archive.workbench, 'heron', 'everything')).toMatchObject({ precision: null });
});

test('with the word model turned off, or not to be had, a command says what is missing', async () => {
  const library = scratch();
  const [photo] = await drawFolder(scratch(), [0]);
  const env = { ...process.env, TAGWRIGHT_WORD_MODEL: '', TAGWRIGHT_SETTINGS: scratch() };
  expect(await commandsFor(library, { env })('settings', '--word-model', 'off', '--sure', '80%')).toEqual([
    { sure: 0.8, wordModel: 'off' },
  ]);
  await commandsFor(library, { env })('import', photo);
  expect(await run(['--library', library, 'photos', '--phrase', 'a bird'], { env })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('turned off'),
  });
});

describe.skipIf(lacksWordModel)('with the word model', () => {
  beforeAll(() => void vi.stubEnv('TAGWRIGHT_WORD_MODEL', WORDS_ON.TAGWRIGHT_WORD_MODEL));
  afterAll(() => void vi.unstubAllEnvs());

  test('the vectors that come with Tagwright are those that the model gives', async () => {
    const { meanings, vision } = openWorkbench();
    expect(shippedPhrases(WORD_SPACE).filter((phrase) => !meanings.phrases.has(phrase))).toEqual([]);
    expect(meanings.general.barred.weights).toHaveLength(meanings.general.areBarred.length);
    for (const phrase of ['horses', 'cafés', '猫'].map(phraseFor))
      expect(
        dot(meanings.phrases.get(phrase), await vision.embedText(WORD_SPACE, phrase, unattended())),
      ).toBeGreaterThan(0.995);
  });

  test('the commands search by phrase and suggest by name, with nothing taught', async () => {
    const folder = scratch();
    const tagwright = commandsFor(scratch());
    const files = await drawFolder(folder, range(6));
    await tagwright('import', folder, '--quick');
    const shown = async (...options) => (await tagwright('photos', '--phrase', ...options)).map(numberOf);
    expect((await shown('ein Kran auf einer Baustelle', '--top', 3)).sort((a, b) => a - b)).toEqual([
      1, 3, 5,
    ]);
    expect(await shown('frobnak zxcv')).toEqual([]);
    expect(await shown('a bird', '--text', '2.jpg', '--top', 3)).toEqual([2]);

    await tagwright(
      'vocabulary',
      'import',
      write(
        join(scratch(), 'terms.txt'),
        '[Birds]\n\tcrane\n[Machines]\n\tcrane\npizza\nCatholics\nAnna Berg\nOslo\n1952',
      ),
    );
    const lines = await tagwright('annotate', files[0], files[1], '--top', 9);
    expect(lines.map(({ suggestions }) => suggestions.map(({ keyword }) => keyword))).toEqual([
      ['Birds|crane', 'Machines|crane', 'pizza'],
      ['Machines|crane', 'Birds|crane', 'pizza'],
    ]);
    expect(lines[0].suggestions[0]).toMatchObject({ restsOn: ['name'], examples: [] });
  });

  test('terms that judge a person, or say who, where or when, are barred in any vocabulary', async () => {
    const workbench = openWorkbench();
    const barred = [
      'Muslime',
      'Groups|Jewish women',
      'pickpocket',
      'heroin addict',
      'Karl Larsson',
      'Idaho',
      'Korean War',
      '1920s',
      'Places|the old farm',
    ];
    const allowed = ['Pferde', 'women', 'churches', 'main street', 'Animals|bears'];
    for (const path of [...barred, ...allowed]) keywordForPhrase(workbench, path);
    const { meanings, vision } = workbench;
    await meanings.phrases.complete(meanings.waiting, vision, unattended());
    const isNamed = (path) =>
      meanings.names.vectorOf(meanings.entries.find((one) => one.path === path).id) !== undefined;
    expect([...barred, ...allowed].filter(isNamed)).toEqual(allowed);
  });

  test('the second pass needs no original, does the urgent first, and answers are honest meanwhile', async () => {
    const archive = openArchive();
    const { workbench } = archive;
    await drawFolder(archive.folder, range(6));
    await archive.scan();
    const waiting = contentsWaiting(workbench.library);
    rmSync(workbench.thumbnailFile(allPhotos(workbench)[0].hash));
    const cancel = new AbortController();
    const work = { ...unattended(), signal: cancel.signal, report: () => cancel.abort() };
    await expect(
      runSecondPass(workbench, work, { pool: workbench.typed, urgent: () => waiting.slice(-1) }),
    ).rejects.toThrow(/abort/);
    expect(contentsWaiting(workbench.library)).toEqual(waiting.slice(0, -1));
    expect(await findPhotos(workbench, { phrase: 'a crane' })).toMatchObject({
      unseen: 5,
      ids: { length: 1 },
    });

    renameSync(archive.folder, `${archive.folder} away`);
    expect(await runSecondPass(workbench, unattended())).toEqual(waiting.slice(0, 1));
    renameSync(`${archive.folder} away`, archive.folder);
    expect(await runSecondPass(workbench, unattended())).toEqual([]);

    const keyword = keywordForPhrase(workbench, 'wading birds');
    const { proposals } = await candidatesOf(workbench, { keyword, depth: 10 });
    expect(proposals.slice(0, 3).map(({ photo }) => numberOf(photo) % 2)).toEqual([0, 0, 0]);

    const [first, , second] = allPhotos(workbench);
    const suggestion = async () =>
      (await suggestForPhotos(workbench, [second.id], 5)).find((one) => one.keyword === keyword);
    const byName = await suggestion();
    archive.tag('0.jpg', [], [keyword]);
    expect((await suggestion()).confidence).toBeLessThan(byName.confidence / 2);
    archive.tag('0.jpg', [keyword]);
    expect(await suggestion()).toMatchObject({ restsOn: ['name', 'examples'], examples: [{ id: first.id }] });
  });

  test('a released library catches up by itself', async () => {
    const library = unpackFixture(2, scratch());
    const workbench = openWorkbench(library);
    const photos = allPhotos(workbench);
    for (const [i, { hash }] of photos.entries())
      write(
        workbench.thumbnailFile(hash),
        await sharp({ create: { width: 99, height: 99, channels: 3, background: i ? 'green' : 'red' } })
          .jpeg()
          .toBuffer(),
      );
    workbench.close();
    const [best] = await commandsFor(library)('photos', '--phrase', 'plain red', '--top', 1);
    expect(best.hash).toBe(photos[0].hash);
  });
});
