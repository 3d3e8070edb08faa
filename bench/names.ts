// How many topics get a name that was written down beforehand as acceptable.
import { withoutSense } from '../src/shared/keyword-path.ts';
import { comparableName } from '../src/main/annotation/vocabulary.ts';
import { seededRandom, shuffled } from '../src/main/maths/random.ts';
import { commandsFor } from '../test/support/command.ts';
import { corpusLines } from '../test/support/real-data.ts';
import accepted from './accepted-names.json' with { type: 'json' };
import { asCorpus, havingSeen } from './seen-library.ts';
import { corel, fixed, secondsOf } from './support.ts';

const random = seededRandom(0);
const words = (folder, names) => names.map((name) => corpusLines(`${folder}/${name}.jsonl`));
const discs = [...Map.groupBy(corel('train'), ({ disc }) => disc)].filter(([disc]) => accepted.corel[disc]);
const withoutText = (parity) => [
  discs
    .filter(([disc]) => disc % 2 === parity)
    .flatMap(([label, photos]) =>
      shuffled(photos, random)
        .slice(0, 40)
        .map(({ image }) => ({ image, label })),
    ),
];
const SETS = {
  'English texts, used to choose the settings': [
    ...words('polysemy', ['nucleus', 'mercury']),
    ...words('photo-senses', ['wave', 'stick']),
    ...words('textbook-figures', ['items']),
  ],
  'English texts, the others': [
    ...words('polysemy', ['cell', 'plate']),
    ...words('photo-senses', ['track', 'court', 'boxer']),
  ],
  'Chinese news, by its ten categories': words('news-zh', ['items']),
  'No texts, used to choose the settings': withoutText(0),
  'No texts, the others': withoutText(1),
};
const emptyLibrary = await havingSeen(Object.values(SETS).flat(2));
const keyOf = (name) => comparableName(withoutSense(name));

const table = {};
for (const [set, corpora] of Object.entries(SETS)) {
  const results = [];
  const seconds = await secondsOf(async () => {
    for (const lines of corpora) {
      const labelOf = new Map(lines.map(({ image, label }) => [image, label]));
      for (const { name, names, files } of await commandsFor(emptyLibrary())('discover', asCorpus(lines))) {
        const [[label]] = [...Map.groupBy(files, (file) => labelOf.get(file))].sort(
          (a, b) => b[1].length - a[1].length,
        );
        const right = (accepted.corpora[label] ?? accepted.corel[label]).split('; ').map(keyOf);
        results.push({
          label,
          name,
          first: right.includes(keyOf(name)),
          any: [name, ...names].some((one) => right.includes(keyOf(one))),
        });
      }
    }
  });
  const share = (which) => fixed((100 * results.filter((one) => one[which]).length) / results.length, 0);
  table[set] = {
    topics: results.length,
    'accepted %': share('first'),
    'among those offered %': share('any'),
    seconds: fixed(seconds, 0),
  };
  console.log(
    `${set}, not accepted: ${results.flatMap(({ label, name, first }) => (first ? [] : `${name} (${label})`)).join(', ')}`,
  );
}
console.table(table);
