import { copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { nmi, renumber } from '../src/main/discovery/partition.ts';
import { seededRandom, shuffled } from '../src/main/maths/random.ts';
import { commandsFor } from '../test/support/command.ts';
import { write } from '../test/support/files.ts';
import { asJsonLines, corpusLines } from '../test/support/real-data.ts';
import { corel, fixed, mean, scratch, secondsOf } from './support.ts';

const SEEDS = [0, 1, 2];
const folder = scratch();
const some = (items, count, seed = 0) => shuffled(items, seededRandom(seed)).slice(0, count);
let made = 0;
const asCorpus = (lines) => write(join(folder, `${made++}.jsonl`), asJsonLines(lines));

const six = Object.fromEntries([
  ...['nucleus', 'cell', 'mercury', 'plate'].map((word) => [word, corpusLines(`polysemy/${word}.jsonl`)]),
  ...['textbook-figures', 'news-zh'].map((name) => [name, corpusLines(`${name}/items.jsonl`)]),
]);
const sense = (word, label) => six[word].filter((line) => line.label.endsWith(label));
const tagged = some([...Map.groupBy(corel('train'), ({ disc }) => disc).values()], 25)
  .flatMap((photos) => some(photos, 30))
  .map(({ image, disc, keywords }) => ({ image, label: disc, text: keywords.join(', ') }));

// An undone import keeps its vectors, so each run gets a fresh library in which the photos are already described.
const described = commandsFor(join(folder, 'described'));
await described('import', asCorpus([...Object.values(six).flat(), ...tagged]));
await described('undo');

async function discover(lines, seed, method = 'default') {
  const library = join(folder, `library ${made++}`);
  mkdirSync(library);
  copyFileSync(join(folder, 'described/library.sqlite'), join(library, 'library.sqlite'));
  const corpus = asCorpus(lines);
  await commandsFor(library)('import', corpus);
  let topics = [];
  const seconds = await secondsOf(
    async () => (topics = await commandsFor(library)('discover', corpus, '--seed', seed, '--method', method)),
  );
  const places = lines.map(({ image }) => topics.findIndex(({ files }) => files.includes(image)));
  const found = renumber(places);
  return {
    seconds,
    found,
    places,
    count: topics.length,
    score: nmi(found, renumber(lines.map(({ label }) => label))),
  };
}

async function overSeeds(linesFor, method) {
  const runs = [];
  for (const seed of SEEDS) runs.push(await discover(linesFor(seed), seed, method));
  return {
    runs,
    NMI: fixed(mean(runs.map(({ score }) => score)), 2),
    topics: runs.map(({ count }) => count).join(' '),
  };
}

const table = {};
for (const [name, lines] of Object.entries(six)) {
  const { runs, ...row } = await overSeeds(() => lines);
  table[name] = {
    ...row,
    'seeds agree': fixed(mean(runs.map(({ found }, i) => nmi(found, runs.at(i - 1).found))), 2),
    seconds: fixed(mean(runs.map(({ seconds }) => seconds))),
    '80% subsets': (await overSeeds((seed) => some(lines, Math.round(0.8 * lines.length), seed))).NMI,
  };
  for (const method of ['three', 'two', 'kmeans'])
    table[name][method] = (await overSeeds(() => lines, method)).NMI;
}
console.table(table);

const cases = {
  '25 subjects, a few tags': tagged,
  '25 subjects, no text': tagged.map(({ image, label }) => ({ image, label })),
  '98 and 8 of "cell"': [...sense('cell', 'biology'), ...some(sense('cell', 'battery'), 8)],
  '41 and 5 of "nucleus"': [...sense('nucleus', 'atom'), ...some(sense('nucleus', 'comet'), 5)],
  ...Object.fromEntries(
    ['atom', 'cell', 'galaxy', 'comet'].map((label) => [`one sense: ${label}`, sense('nucleus', label)]),
  ),
};
const hard = {};
for (const [name, lines] of Object.entries(cases)) {
  const { NMI, topics } = await overSeeds(() => lines);
  hard[name] = { NMI, topics };
}
console.table(hard);

const strays = some(tagged, 4);
const { places } = await discover([...strays, ...six.nucleus], 0);
const leftOut = (all) => all.filter((place) => place < 0).length;
console.log(
  `Left out: ${leftOut(places.slice(0, strays.length))} of ${strays.length} strays, and ${leftOut(places.slice(strays.length))} of "nucleus".`,
);
