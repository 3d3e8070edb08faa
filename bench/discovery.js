import { join } from 'node:path';
import { nmi, renumber } from '../src/main/discovery/partition.ts';
import { commandsFor } from '../test/support/command.js';
import { write } from '../test/support/files.js';
import { asJsonLines, corpusLines } from '../test/support/real-data.js';
import { fixed, mean, scratch, secondsOf } from './support.js';

const CORPORA = ['nucleus', 'cell', 'mercury', 'plate']
  .map((word) => `polysemy/${word}.jsonl`)
  .concat('textbook-figures/items.jsonl', 'news-zh/items.jsonl');
const SEEDS = [0, 1, 2];

const folder = scratch();
const tagwright = commandsFor(join(folder, 'library'));
const table = {};
for (const name of CORPORA) {
  const lines = corpusLines(name);
  const corpus = write(join(folder, name), asJsonLines(lines));
  await tagwright('import', corpus);
  const runs = [];
  for (const seed of SEEDS) {
    let topics;
    const seconds = await secondsOf(
      async () => (topics = await tagwright('discover', corpus, '--seed', seed)),
    );
    const found = renumber(lines.map(({ image }) => topics.findIndex(({ files }) => files.includes(image))));
    runs.push({
      seconds,
      count: topics.length,
      score: nmi(found, renumber(lines.map(({ label }) => label))),
    });
  }
  table[name] = {
    NMI: fixed(mean(runs.map(({ score }) => score)), 2),
    topics: runs.map(({ count }) => count).join(' '),
    seconds: fixed(mean(runs.map(({ seconds }) => seconds))),
  };
}
console.table(table);
