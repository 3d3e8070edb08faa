// The engine and the commands on libraries of several sizes. SIZES=5000,161789 chooses others.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { saveRun } from '../src/main/library/runs.ts';
import { addTopic, addTopicPhotos, updateTopic } from '../src/main/library/topics.ts';
import { getPhotos } from '../src/main/library/photos.ts';
import { listPhotoIds } from '../src/main/library/search-photos.ts';
import { findPhotos } from '../src/main/workbench/review/find-photos.ts';
import { answerProposals } from '../src/main/workbench/review/answer-proposals.ts';
import { candidatesOf } from '../src/main/workbench/review/find-proposals.ts';
import { prepareAnnotator } from '../src/main/workbench/suggesting/prepare-annotator.ts';
import { suggestForPhotos } from '../src/main/workbench/suggesting/suggest-keywords.ts';
import { approveTopics } from '../src/main/workbench/topics/approve-topics.ts';
import { undo } from '../src/main/workbench/undo.ts';
import { Workbench } from '../src/main/workbench/workbench.ts';
import { commandsFor, run, start } from '../test/support/command.ts';
import { range, write } from '../test/support/files.ts';
import { asJsonLines, corpusLines } from '../test/support/real-data.ts';
import { largeLibrary } from './large-library.ts';
import { fixed, millisecondsOf, scratch, secondsOf, watchMemory } from './support.ts';

const SIZES = (process.env.SIZES ?? '5000,161789,1000000').split(',').map(Number);
const table = {};

async function inEngine({ folder, photos }, size, record) {
  rmSync(join(folder, 'pictures.index'), { force: true });
  rmSync(join(folder, 'calibration.json'), { force: true });
  const workbench = new Workbench(folder);
  const { library } = workbench;
  record(
    'building the index and the profile, s',
    fixed(await secondsOf(() => prepareAnnotator(workbench, { waitsFor: 'everything' }))),
  );
  const bare = listPhotoIds(library, { state: 'bare' });
  const filters = {
    all: {},
    'by text': { text: 'tiger near' },
    'by keyword': { keyword: 'water' },
    'by folder': { folder: join(photos, '1925 box 5') },
    'by date': { from: '1925', to: '1929' },
    'without keywords': { state: 'bare' },
  };
  for (const [name, filter] of Object.entries(filters))
    record(`search, ${name}, ms`, await millisecondsOf(() => findPhotos(workbench, filter), 5));
  record('more like this, ms', await millisecondsOf((i) => findPhotos(workbench, { like: bare[i] }), 5));
  record(
    'one photo’s suggestions, ms',
    await millisecondsOf((i) => suggestForPhotos(workbench, [bare[i]], 12), 21),
  );
  const accept = (i) =>
    answerProposals(workbench, [{ photoIds: [bare[i]], keyword: 'sky', confidence: 0.5, isRight: true }]);
  record('accepting a keyword, ms', await millisecondsOf(accept));
  record(
    'the next suggestions after that, ms',
    await millisecondsOf((i) => accept(i + 9) && suggestForPhotos(workbench, [bare[i + 10]], 12)),
  );
  const topicIds = library.write(null, () => {
    const runId = saveRun(library, {
      corpusId: 1,
      keywordId: null,
      method: 'default',
      seed: 0,
      settings: {},
      graph: null,
    });
    return range(3).map((i) => {
      const id = addTopic(library, runId);
      updateTopic(library, id, { name: `topic ${id}` });
      addTopicPhotos(library, id, range(500, 1 + 500 * i));
      return id;
    });
  });
  record(
    'approving 500 photos, ms',
    await millisecondsOf((i) => approveTopics(workbench, [{ id: topicIds[i], keywords: ['one', 'two'] }]), 3),
  );
  for (let decisions = 21; decisions > 0; decisions--) await undo(workbench);
  record(
    'a keyword’s candidates, ms',
    await millisecondsOf(
      (i) => candidatesOf(workbench, { keyword: ['water', 'tiger', 'snow'][i], depth: 120 }),
      3,
    ),
  );
  const batch = getPhotos(library, range(Math.min(size, 10_000), size - Math.min(size, 10_000) + 1));
  workbench.close();
  return write(join(scratch(), 'batch.jsonl'), asJsonLines(batch.map(({ file }) => ({ image: file }))));
}

async function timed(folder, ...args) {
  const { child, result } = start(['--library', folder, '--json', ...args]);
  const most = watchMemory(child.pid);
  const seconds = await secondsOf(async () => {
    const { status, stderr } = await result;
    if (status !== 0) throw new Error(stderr);
  });
  return `${fixed(seconds)} (${most() || '–'} MB)`;
}

for (const size of SIZES) {
  const record = (name, value) => ((table[name] ??= {})[size] = value);
  const made = largeLibrary(size);
  const batch = await inEngine(made, size, record);
  const tagwright = commandsFor(made.folder);
  const news = corpusLines('news-zh/items.jsonl');
  record('--help, ms', await millisecondsOf(() => run(['--help'])));
  record(
    'one new photo from a cold start, ms',
    await millisecondsOf((i) => tagwright('annotate', news[i].image), 5),
  );
  record('rescan, ms', await millisecondsOf(() => tagwright('import', made.photos), 3));
  record('suggestions for up to 10,000, s', await timed(made.folder, 'annotate', batch));
  for (const count of [1000, 10_000, 50_000].filter((one) => size === 161_789 && one <= size)) {
    record(`discovery among ${count}, s`, await timed(made.folder, 'discover', `Corpus ${count}`));
    await tagwright('undo');
  }
}
console.table(table);
