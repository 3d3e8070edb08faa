import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cacheFolder } from '../../../src/main/files/user-folders.ts';
import { commandsFor, run, start } from '../../support/command.ts';
import { drawCorpus, drawFolder, drawTo, range, write } from '../../support/files.ts';
import { scratch } from '../../support/workbench.ts';

test('the whole loop', async () => {
  const folder = scratch();
  const tagwright = commandsFor(join(folder, 'library'), { cwd: folder });
  await drawCorpus(join(folder, 'pages'), range(16));
  const [bird] = await drawFolder(join(folder, 'new'), [100]);
  const broken = write(join(folder, 'new/broken.jpg'), 'words');

  const topics = await tagwright('discover', 'pages/cranes.jsonl');
  const birds = topics.find(({ files }) => files.includes(join(folder, 'pages/0.jpg')));
  expect(birds).toMatchObject({ name: expect.any(String), children: [] });
  expect(birds.keywords[0]).toMatchObject({ keyword: expect.any(String), chi2: expect.any(Number) });

  await tagwright('topics', 'approve', birds.id, '--name', 'Birds|Crane', '--name-only');
  const example = expect.objectContaining({ topic: 'Birds|Crane' });
  expect(await tagwright('annotate', 'new')).toEqual([
    {
      file: bird,
      suggestions: [
        expect.objectContaining({ keyword: 'Birds|Crane', examples: expect.arrayContaining([example]) }),
      ],
    },
    { file: broken, error: 'It is not a picture' },
  ]);

  expect(await tagwright('import', 'new')).toMatchObject([{ added: 1, skipped: [{ file: broken }] }]);
  await tagwright('tag', bird, '--add', 'a', '--add', '--b', '--remove', 'Birds|Crane');
  expect((await tagwright('photos')).at(-1)).toMatchObject({
    file: bird,
    width: 320,
    height: 240,
    keywords: ['a', '--b'],
  });

  for (const kind of ['tag', 'import', 'approve']) expect(await tagwright('undo')).toMatchObject([{ kind }]);
  expect(await tagwright('annotate', bird, '--top', 3)).toEqual([{ file: bird, suggestions: [] }]);
  expect((await tagwright('topics', 'list')).map(({ state }) => state)).toEqual(['proposed', 'proposed']);
  expect((await tagwright('history')).map(({ undone }) => undone)).toEqual([true, true, true, false]);
});

test.each([
  [['frobnicate'], 2, /unknown command/],
  [['annotate', 'x', '--top', '0'], 2, /whole number/],
  [['annotate', 'x', '--method', 'magic'], 2, /Allowed choices/],
  [['tag', 'x.jpg'], 2, /--add or --remove/],
  [['import', 'nowhere at all'], 1, /nowhere at all: It does not exist/],
  [['topics', 'approv', '1'], 2, /unknown command/],
  [['annotate', 'x', '--features', 'smell'], 2, /The features are/],
  [['evaluate'], 1, /needs 10 training photos/],
  [['tag', 'x.jpg', '--add', 'sky'], 1, /not in the library/],
  [['topics', 'approve', '7'], 1, /no topic 7/],
  [['undo'], 1, /nothing to undo/],
])('%j exits with %i and says why', async (args, expected, message) => {
  const { status, stdout, stderr } = await run([...args, '--json', '--library', scratch()]);
  expect({ status, stdout }).toEqual({ status: expected, stdout: '' });
  expect(stderr).toMatch(message);
});

test('a name cannot send commands to the terminal', async () => {
  const source = scratch();
  const library = scratch();
  await drawTo(join(source, '\u001B[2Ja.jpg'), 0);
  await commandsFor(library)('import', source);
  expect((await run(['photos', '--library', library])).stdout).toContain('\\x1b[2Ja.jpg');
});

test('an import that is killed resumes from what it had committed', async () => {
  const source = scratch();
  const library = scratch();
  const tagwright = commandsFor(library);
  await drawFolder(source, range(300));
  const { child, result } = start(['import', source, '--library', library]);
  await expect.poll(() => tagwright('photos'), { timeout: 60_000, interval: 10 }).not.toEqual([]);
  child.kill('SIGKILL');
  await result;

  const kept = (await tagwright('photos')).length;
  expect(kept).toBeLessThan(300);
  expect(await tagwright('import', source)).toMatchObject([{ added: 300 - kept, unchanged: kept }]);
  expect(await tagwright('history')).toHaveLength(1);
});

test.skipIf(process.platform !== 'linux')("ONNX Runtime's telemetry never starts", async () => {
  const home = scratch();
  const folder = scratch();
  // It keeps quiet by itself where it sees a test or CI variable, so it is shown none.
  const env = { HOME: home, USER: 'someone', TAGWRIGHT_CACHE: cacheFolder() };
  const tagwright = commandsFor(join(folder, 'library'), { env });
  await tagwright('discover', await drawCorpus(folder, range(8)));
  await tagwright('topics', 'approve', 1);
  await tagwright('annotate', folder);
  expect(readdirSync(home)).toEqual([]);
});

test('annotate answers each input in its order, and fails only if no source can be read', async () => {
  const folder = scratch();
  const library = scratch();
  const inputs = [join(folder, 'gone.jpg'), ...(await drawFolder(folder, [0]))];
  expect(await commandsFor(library)('annotate', ...inputs)).toEqual([
    { file: inputs[0], error: expect.stringContaining('does not exist') },
    { file: inputs[1], suggestions: [] },
  ]);
  expect((await run(['annotate', inputs[0], '--library', library])).status).toBe(1);
});
