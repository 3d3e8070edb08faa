import { join } from 'node:path';
import { tableOf } from '../src/shared/evaluation.ts';
import { commandsFor } from '../test/support/command.ts';
import { write } from '../test/support/files.ts';
import { asJsonLines, corpusLines, DATA } from '../test/support/real-data.ts';
import { wordRuns } from '../src/main/text/words.ts';
import { corel, renamedCopies, scratch } from './support.ts';

const folder = scratch();

function print(rows) {
  for (const [experiment, own] of Map.groupBy(rows, (row) => row.experiment)) {
    console.log(experiment);
    const table = tableOf({ ...own[0], rows: own });
    const named = (cells) =>
      Object.fromEntries(table.columns.map(({ heading }, i) => [heading, Number(cells[i])]));
    console.table(Object.fromEntries(table.rows.map(({ label, cells }) => [label, named(cells)])));
  }
}

const related = ['--related', join(DATA, 'tag-lists/espgame_train.csv')];

// Corel has no texts, so Xu's regressions are compared on figures keyworded with the words of their chapters' titles.
const figures = corpusLines('textbook-figures/items.jsonl').map((line) => ({
  ...line,
  keywords: wordRuns(line.chapter)
    .flat()
    .map(({ stem }) => stem),
}));
const onFigures = commandsFor(join(folder, 'figures'));
await onFigures('import', write(join(folder, 'figures.jsonl'), asJsonLines(figures)));
console.log('Textbook figures');
for (const experiment of ['methods', 'graphs', 'regressions'])
  print(await onFigures('evaluate', '--experiment', experiment));

const onCorel = commandsFor(join(folder, 'corel'));
for (const part of ['train', 'test']) {
  renamedCopies(corel(part), join(folder, part));
  await onCorel('import', join(folder, part), '--keywords', join(folder, `${part}.csv`));
}
console.log('Corel-5K');
for (const experiment of ['methods', 'given', 'features', 'size', 'update', 'graphs']) {
  print(await onCorel('evaluate', 'test', '--experiment', experiment, ...related));
}
