// Few examples or none: keywords from their names, one taught keyword, and search by phrase.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom, shuffled } from '../src/main/maths/random.ts';
import { findPhotos } from '../src/main/workbench/review/find-photos.ts';
import { photosWithKeywords } from '../src/main/workbench/review/browse-photos.ts';
import { Workbench } from '../src/main/workbench/workbench.ts';
import { commandsFor } from '../test/support/command.ts';
import { corpusLines, DATA } from '../test/support/real-data.ts';
import { asCorpus, havingSeen } from './seen-library.ts';
import { measure, shareRight, suggester } from './suggestions.ts';
import { corel, fixed, mean, renamedCopies, scratch } from './support.ts';

const NONSENSE = [
  'qwertz uiop',
  'frobnak',
  'zxcv 9',
  'glorp the wibble',
  'nnnnn',
  'vlimt sprak',
  'ooga',
  'tralfaz',
  'b4 k9',
  'jjjj kkkk',
];

const random = seededRandom(0);
const folder = scratch();
const [train, test] = ['train', 'test'].map((part) => renamedCopies(corel(part), join(folder, part)));
const townWithTexts = corpusLines('town-archive/items.jsonl').map(({ subjects, ...line }) => ({
  ...line,
  keywords: subjects,
}));
const town = townWithTexts.map(({ image, keywords }) => ({ image, keywords }));
const figures = corpusLines('textbook-figures/items.jsonl').map(({ image, label }) => ({
  image,
  keywords: [label],
}));
const captioned = corpusLines('phrases/captions.jsonl');
const suggestions = await suggester([...train, ...test, ...town, ...figures]);
const termsOf = (photos) => [...new Set(photos.flatMap(({ keywords }) => keywords))];
const everyOther = (photos, parity) => photos.filter((_, i) => i % 2 === parity);

const table = {};
async function run(name, library) {
  const [five] = await suggestions(library, ['--top', 5]);
  const sure = five.filter((one) => one.sure);
  const { 'right %': sureRight, 'a photo': sureCount } = measure(sure, library.photos);
  table[name] = { ...measure(five, library.photos), 'sure right %': sureRight, 'sure a photo': sureCount };
}

const terms = termsOf(train);
const tagged = ['espgame_train', 'iaprtc12_train'].flatMap((name) =>
  readFileSync(join(DATA, `tag-lists/${name}.csv`), 'utf8').match(/(?<=[,;])[a-z]{3,}/g),
);
const tooMany = { terms: [...new Set([...terms, ...tagged])], withStarter: true };
await run('Corel, no examples', { terms, others: test, photos: test });
await run('Corel, no examples, photos not imported', { terms, photos: test });
await run('Corel, 135 examples', { terms, examples: shuffled(train, random).slice(0, 135), photos: test });
await run('Corel, 450 examples', { terms, examples: shuffled(train, random).slice(0, 450), photos: test });
await run('Corel, no examples, too many terms', { ...tooMany, others: test, photos: test });
await run('Corel, all examples, too many terms', { ...tooMany, examples: train, photos: test });
for (const [name, photos] of Object.entries({ Town: town, 'Town with titles': townWithTexts })) {
  await run(`${name}, no examples`, { terms: termsOf(town), others: photos, photos });
  const tested = everyOther(photos, 1);
  await run(`${name}, every other taught`, {
    terms: termsOf(town),
    examples: everyOther(photos, 0),
    others: tested,
    photos: tested,
  });
}
await run('Town, no examples, photos not imported', { terms: termsOf(town), photos: town });
console.table(table);

const alone = {};
for (const [name, all, subjects] of [
  [
    'a photo subject',
    shuffled(train, random).slice(0, 1500),
    ['tiger', 'horses', 'plane', 'polar', 'train', 'cars', 'flowers', 'birds'],
  ],
  ['one textbook', figures, termsOf(figures)],
]) {
  const results = [];
  for (const subject of subjects) {
    const labelled = all.map(({ image, keywords }) => ({
      image,
      keywords: keywords.includes(subject) ? ['kw17'] : [],
    }));
    const examples = shuffled(
      labelled.filter(({ keywords }) => keywords.length > 0),
      random,
    ).slice(0, 20);
    const photos = labelled.filter((photo) => !examples.includes(photo));
    const [sure] = await suggestions({ examples, others: photos, photos }, []);
    results.push({
      sure,
      found: sure.filter(({ right }) => right).length / photos.flatMap(({ keywords }) => keywords).length,
    });
  }
  alone[`20 examples of ${String(name)}`] = {
    'sure right %': fixed(100 * shareRight(results.flatMap(({ sure }) => sure))),
    'found %': fixed(100 * mean(results.map(({ found }) => found))),
  };
}
console.table(alone);

const library = (await havingSeen(captioned))();
await commandsFor(library)('import', asCorpus(captioned.map(({ image }) => ({ image }))));
const workbench = new Workbench(library);
const firsts = [];
for (const [i, { image, captions }] of captioned.entries()) {
  const { ids } = await findPhotos(workbench, { phrase: captions[i % captions.length] });
  firsts.push(Number(photosWithKeywords(workbench, [ids[0]])[0].file === image));
}
let fooled = 0;
for (const phrase of NONSENSE) fooled += Number((await findPhotos(workbench, { phrase })).weakFrom > 0);
workbench.close();
console.table({
  'A caption finds its photo first, %': fixed(100 * mean(firsts)),
  'Of ten nonsense phrases, with a good match': fooled,
});
