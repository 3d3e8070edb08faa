// The engine and the commands on libraries of several sizes. SIZES=5000,161789:50000 chooses others, with a number of terms after a colon.
import { join } from 'node:path';
import { saveRun } from '../src/main/library/runs.ts';
import { addTopic, addTopicPhotos, updateTopic } from '../src/main/library/topics.ts';
import { getPhotos } from '../src/main/library/photos.ts';
import { contentIdsOf, listPhotoIds } from '../src/main/library/search-photos.ts';
import { findPhotos } from '../src/main/workbench/review/find-photos.ts';
import { answerProposals } from '../src/main/workbench/review/answer-proposals.ts';
import { candidatesOf } from '../src/main/workbench/review/find-proposals.ts';
import { prepareAnnotator } from '../src/main/workbench/suggesting/prepare-annotator.ts';
import { suggestForPhotos } from '../src/main/workbench/suggesting/suggest-keywords.ts';
import { approveTopics } from '../src/main/workbench/topics/approve-topics.ts';
import { largest } from '../src/main/maths/largest.ts';
import { someOf } from '../src/main/maths/random.ts';
import { dot } from '../src/main/maths/rows.ts';
import { WORD_SPACE } from '../src/main/spaces/spaces.ts';
import { storedVector } from '../src/main/workbench/pictures.ts';
import { sureSuggestions } from '../src/main/workbench/review/accept-in-bulk.ts';
import { queueOf } from '../src/main/workbench/review/queue.ts';
import { QueueCache } from '../src/main/workbench/suggesting/queue-cache.ts';
import { scorePhotos } from '../src/main/workbench/suggesting/score-photos.ts';
import { SLOTS } from '../src/main/workbench/suggesting/suggestion-table.ts';
import { prepareWords } from '../src/main/workbench/words/prepare-words.ts';
import { unattended } from '../src/shared/work.ts';
import { undo } from '../src/main/workbench/undo.ts';
import { Workbench } from '../src/main/workbench/workbench.ts';
import { commandsFor, run, start } from '../test/support/command.ts';
import { range, write } from '../test/support/files.ts';
import { asJsonLines, corpusLines } from '../test/support/real-data.ts';
import { largeLibrary } from './large-library.ts';
import { fixed, mean, millisecondsOf, scratch, secondsOf, watchMemory } from './support.ts';

const SIZES = (process.env.SIZES ?? '5000,161789,161789:50000,1000000').split(',');
const table = {};

const PHRASES = [
  'a tiger in long grass',
  'boats in a harbour',
  'a church at dusk',
  'people on a beach',
  'snow',
];

/** Against the stored vectors, compared in full precision. */
async function withWords(workbench, record) {
  const { library, typed } = workbench;
  const search = (i) => findPhotos(workbench, { phrase: PHRASES[i] });
  await search(0);
  record('a phrase, warm, ms', await millisecondsOf(search, PHRASES.length));
  const vectors = [];
  for (const phrase of PHRASES) vectors.push(await typed.embedText(WORD_SPACE, phrase, unattended()));
  const ids = listPhotoIds(library);
  const cosines = vectors.map(() => new Float32Array(ids.length));
  for (const [n, id] of contentIdsOf(library, ids).entries()) {
    const picture = storedVector(library, id, WORD_SPACE);
    vectors.forEach((vector, i) => (cosines[i][n] = dot(vector, picture)));
  }
  const shares = [];
  for (const [i, all] of cosines.entries()) {
    const found = new Set((await search(i)).ids.subarray(0, 50));
    shares.push(largest(all, 50).filter((n) => found.has(ids[n])).length / 50);
  }
  record('of a phrase’s true best 50, found %', fixed(100 * mean(shares)));
}

/** The suggestions of 500 photos are worked out, and stand in for those of the rest. */
async function queue(workbench, record) {
  const { library } = workbench;
  const ids = listPhotoIds(library);
  const annotator = await prepareAnnotator(workbench, { waitsFor: 'everything', many: {} });
  const scores = [...(await scorePhotos(library, annotator, someOf(ids, 500), SLOTS)).values()];
  const cache = new QueueCache(workbench);
  const waiting = await cache.current();
  for (const id of ids) waiting.put(id, 0, scores[id % scores.length]);
  record('the queue opens, ms', await millisecondsOf(() => queueOf(workbench, cache, {}), 3));
  const some = someOf(ids, 10_000);
  const seconds = await secondsOf(() => sureSuggestions(workbench, { photoIds: some }, unattended()));
  record('sure suggestions, ms a photo', fixed((1000 * seconds) / some.length));
}

async function inEngine({ folder, photos }, size, record) {
  const workbench = new Workbench(folder);
  const { library } = workbench;
  await prepareWords(workbench, unattended());
  record(
    'building the index and calibrating, or loading them, s',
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
  await withWords(workbench, record);
  await queue(workbench, record);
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

for (const column of SIZES) {
  const [size, terms] = column.split(':').map(Number);
  const record = (name, value) => ((table[name] ??= {})[column] = value);
  const made = largeLibrary(size, terms);
  const batch = await inEngine(made, size, record);
  const tagwright = commandsFor(made.folder);
  const news = corpusLines('news-zh/items.jsonl');
  record('--help, ms', await millisecondsOf(() => run(['--help'])));
  record(
    'one new photo from a cold start, ms',
    await millisecondsOf((i) => tagwright('annotate', news[i].image), 5),
  );
  record(
    'a phrase from a cold start, ms',
    await millisecondsOf(() => tagwright('photos', '--phrase', PHRASES[0], '--top', 50), 3),
  );
  record('rescan, ms', await millisecondsOf(() => tagwright('import', made.photos), 3));
  record('suggestions for up to 10,000, s', await timed(made.folder, 'annotate', batch));
  for (const count of column === '161789' ? [10_000] : []) {
    record(`discovery among ${count}, s`, await timed(made.folder, 'discover', `Corpus ${count}`));
    await tagwright('undo');
  }
}
console.table(table);
