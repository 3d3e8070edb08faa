// Each piece of work beside its peer, in one run. ONLY=import,rescan chooses some.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { sampleThemes } from '../src/main/discovery/lda.ts';
import { seededRandom } from '../src/main/maths/random.ts';
import { rowRange, stackRows } from '../src/main/maths/rows.ts';
import { VectorIndex } from '../src/main/maths/vector-index.ts';
import { SPACES } from '../src/main/spaces/spaces.ts';
import { wordRuns } from '../src/main/text/words.ts';
import { commandsFor, start } from '../test/support/command.ts';
import { range, write } from '../test/support/files.ts';
import { asJsonLines, corpusLines } from '../test/support/real-data.ts';
import { havingSeen } from './seen-library.ts';
import {
  distinctCopies,
  fixed,
  mean,
  millisecondsOf,
  peer,
  scratch,
  secondsOf,
  watchMemory,
} from './support.ts';

const table = {};
const record = (work, ours, theirs, note = '') =>
  (table[work] = {
    'ours, s': fixed(ours, 3),
    'peer, s': fixed(theirs, 3),
    'times as fast': fixed(theirs / ours, 2),
    note,
  });

async function importing() {
  for (const [name, source, count] of [
    ['camera JPEGs', 'camera', 420],
    ['web-sized JPEGs', 'news-zh/images', 1000],
  ]) {
    for (const [which, photos, ...options] of [
      ['siglip-onnx', Math.min(count, 500)],
      ['clip-onnx', count, '--quick'],
    ]) {
      const folder = distinctCopies(source, photos);
      const { child, result } = start(['--library', scratch(), 'import', folder, ...options]);
      const most = watchMemory(child.pid);
      const ours = await secondsOf(() => result);
      const note = `${fixed(photos / ours)} a second, ${most()} MB`;
      record(`${photos} ${name}, ${which}`, ours, peer(which, folder).seconds, note);
    }
  }
}

async function rescan() {
  const { folder, photos } = (await import('./large-library.ts')).largeLibrary(161_789);
  const find = await millisecondsOf(
    () => spawnSync('find', [photos, '-type', 'f', '-printf', '%p %s %T@\n'], { stdio: 'ignore' }),
    5,
  );
  const ours = await millisecondsOf(() => commandsFor(folder)('import', photos), 5);
  record('rescan of 161,789, find', ours / 1000, find / 1000, `${fixed(ours / find)} times its time`);
}

async function discovery() {
  for (const name of ['news-zh', 'textbook-figures']) {
    const corpus = write(
      join(scratch(), 'corpus.jsonl'),
      asJsonLines(corpusLines(`${name}/items.jsonl`).slice(0, 1000)),
    );
    const tagwright = commandsFor((await havingSeen(corpusLines(`${name}/items.jsonl`)))());
    await tagwright('import', corpus);
    record(
      `discovery, ${name}, BERTopic`,
      await secondsOf(() => tagwright('discover', 'corpus')),
      peer('bertopic', corpus).seconds,
    );
  }
}

const ALPHA = 0.1;
const BETA = 0.01;

/** log p(w, z) for each word, by the chain rule over the words in order. */
function likelihoodOf(documents, assignments, themes, vocabularySize) {
  const ofWord = new Int32Array(vocabularySize * themes);
  const ofTheme = new Int32Array(themes);
  const terms = documents.flatMap((words, document) => {
    const inDocument = new Int32Array(themes);
    return Array.from(words, (word, i) => {
      const theme = assignments[document][i];
      const ofThemeInDocument = (inDocument[theme]++ + ALPHA) / (i + themes * ALPHA);
      return Math.log(
        (ofThemeInDocument * (ofWord[word * themes + theme]++ + BETA)) /
          (ofTheme[theme]++ + vocabularySize * BETA),
      );
    });
  });
  return mean(terms);
}

async function gibbs() {
  const texts = corpusLines('textbook-figures/items.jsonl')
    .map(({ caption, text }) =>
      wordRuns(`${caption} ${text}`)
        .flat()
        .map(({ stem }) => stem),
    )
    .filter(({ length }) => length > 0);
  const numbers = new Map([...new Set(texts.flat())].map((stem, number) => [stem, number]));
  const documents = texts.map((stems) => Int32Array.from(stems, (stem) => numbers.get(stem)));
  const file = write(join(scratch(), 'words.txt'), documents.map((words) => words.join(' ')).join('\n'));
  const input = { documents, vocabularySize: numbers.size, likelyThemes: documents.map(() => []) };
  for (const themes of [20, 100]) {
    const theirs = peer('lda', file, themes);
    const goal = likelihoodOf(theirs.words, theirs.themes, themes, numbers.size);
    // From the peer's number of sweeps up, until ours is within the spread between two seeds.
    for (
      let sweeps = theirs.sweeps, likelihood = -Infinity;
      likelihood < 1.002 * goal && sweeps < 10 * theirs.sweeps;
      sweeps *= 1.5
    ) {
      let model;
      const ours = await secondsOf(
        () =>
          (model = sampleThemes(
            input,
            { themes, sweeps, alpha: ALPHA, beta: BETA, lean: 0 },
            seededRandom(0),
          )),
      );
      likelihood = likelihoodOf(documents, model.assignments, themes, numbers.size);
      record(
        `Gibbs, ${themes} themes, tomotopy`,
        ours,
        theirs.seconds,
        `${sweeps} sweeps, ${fixed(likelihood, 3)} against ${fixed(goal, 3)}`,
      );
    }
  }
}

async function neighbours() {
  const { mixer } = await import('./large-library.ts');
  const rowsOf = (count, next) =>
    stackRows(
      range(count).map(() => SPACES.dinov2.vectorOf({ 'dinov2-small': next().vector })),
      768,
    );
  const all = rowsOf(161_789, mixer(0));
  const queries = rowsOf(320, mixer(1));
  const index = new VectorIndex();
  const theirs = peer('scan', ...[all, queries].map(({ data }) => write(join(scratch(), 'vectors'), data)));
  for (const row of range(161_789)) index.vectors.push(rowRange(all, row, row + 1).data);
  await index.catchUp();
  for (const size of [1, 16]) {
    const found = [];
    const ours = await secondsOf(async () => {
      for (let at = 0; at < 320; at += size)
        found.push(...(await index.nearest(rowRange(queries, at, at + size), 200, () => () => true)));
    });
    const recall = mean(
      found.map(({ rows }, i) => new Set(rows).intersection(new Set(theirs.nearest[i])).size / 200),
    );
    record(
      `320 searches, ${size} at a time, NumPy`,
      ours,
      theirs.seconds[size],
      `${fixed(100 * recall)} % of the true 200`,
    );
  }
}

for (const [name, measure] of Object.entries({ import: importing, rescan, discovery, gibbs, neighbours }))
  if (process.env.ONLY?.split(',').includes(name) ?? true) await measure();
console.table(table);
