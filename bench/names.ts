// How many topics get a name that was written down beforehand as acceptable.
import { withoutSense } from '../src/shared/keyword-path.ts';
import { comparableName } from '../src/main/annotation/vocabulary.ts';
import { seededRandom, shuffled } from '../src/main/maths/random.ts';
import { commandsFor } from '../test/support/command.ts';
import { corpusLines } from '../test/support/real-data.ts';
import { crc32 } from 'node:zlib';
import accepted from './accepted-names.json' with { type: 'json' };
import { range } from '../test/support/files.ts';
import { flickrSubjects } from './discovery-cases.ts';
import { asCorpus, havingSeen } from './seen-library.ts';
import { corel, fixed, secondsOf } from './support.ts';

const random = seededRandom(0);
const words = (folder, names) => names.map((name) => corpusLines(`${folder}/${name}.jsonl`));
const discs = [...Map.groupBy(corel('train'), ({ disc }) => disc)].filter(([disc]) => accepted.corel[disc]);
const inOrder = discs.map(([label, photos]) => [label, shuffled(photos, random)]);
/** Corpora of some discs each, with 40 photos of each disc from the `first` on. */
const corelCorpora = (count, first) =>
  range(count).map((part) =>
    inOrder
      .filter(([disc]) => disc % count === part)
      .flatMap(([label, photos]) =>
        photos
          .slice(first, first + 40)
          .map(({ image, keywords }) => ({ image, label, text: keywords.join(', ') })),
      ),
  );
const flickr = [0, 1].map((half) =>
  flickrSubjects(half).flatMap((photos) =>
    photos.slice(0, 40).map(({ image, label, captions }) => ({ image, label, text: captions.join(' ') })),
  ),
);
const withoutTexts = (corpora) => corpora.map((lines) => lines.map(({ image, label }) => ({ image, label })));
const senses = words('photo-senses', ['wave', 'stick', 'track', 'court', 'boxer']);
const SETS = {
  'The labelled English corpora': [
    ...words('polysemy', ['nucleus', 'mercury', 'cell', 'plate']),
    ...senses,
    ...words('textbook-figures', ['items']),
  ],
  'Corel with its tags and Flickr with its captions': [...corelCorpora(3, 40), ...flickr],
  'Chinese news, by its ten categories': words('news-zh', ['items']),
  'Corel without texts': withoutTexts([...corelCorpora(2, 0), ...corelCorpora(3, 40)]),
  'Flickr without texts': withoutTexts([...flickr, ...senses]),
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
  const share = (which, some = results) =>
    fixed((100 * some.filter((one) => one[which]).length) / some.length, 0);
  // The settings were chosen on the other half of the labels.
  const unused = results.filter(({ label }) => crc32(String(label)) % 2 === 1);
  table[set] = {
    topics: results.length,
    'accepted %': share('first'),
    'among those offered %': share('any'),
    'topics of unused labels': unused.length,
    'accepted among them %': share('first', unused),
    seconds: fixed(seconds, 0),
  };
  console.log(
    `${set}, not accepted: ${results.flatMap(({ label, name, first }) => (first ? [] : `${name} (${label})`)).join(', ')}`,
  );
}
console.table(table);
