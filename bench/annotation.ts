import { join } from 'node:path';
import { seededRandom } from '../src/main/maths/random.ts';
import { range, write } from '../test/support/files.ts';
import { corpusLines } from '../test/support/real-data.ts';
import { asScan } from '../test/support/scans.ts';
import { measure, suggester } from './suggestions.ts';
import { corel, fixed, renamedCopies, scratch } from './support.ts';

const folder = scratch();
const [train, test] = ['train', 'test'].map((part) => renamedCopies(corel(part), join(folder, part)));
const figures = ['textbook-figures', 'news-zh'].map((name) => corpusLines(`${name}/items.jsonl`));
const suggestions = await suggester([...train, ...test, ...figures.flat()]);
const terms = [...new Set(train.flatMap(({ keywords }) => keywords))];
let made = 0;

const table = {};
async function run(name, examples, photos) {
  const [five, sure] = await suggestions({ examples, terms, photos }, ['--top', 5], []);
  Object.assign(table, {
    [`${name}, five`]: measure(five, photos),
    [`${name}, sure`]: measure(sure, photos),
  });
}

const scanned = (photos, isScanned) =>
  Promise.all(
    photos.map(async (photo, i) =>
      isScanned(photo)
        ? { ...photo, image: write(join(folder, `scans/${made++}.jpg`), await asScan(photo.image, i)) }
        : photo,
    ),
  );
const random = seededRandom(0);
const isEven = ({ disc }) => disc % 2 === 0;

await run('Corel-5K', train, test);
for (const fifth of range(5)) {
  const isNew = ({ disc }) => disc % 5 === fifth;
  await run(
    `never taught ${fifth}`,
    train.filter((photo) => !isNew(photo)),
    [...train, ...test].filter(isNew),
  );
}
await run(
  'half keyworded',
  train.map((photo) => ({ ...photo, keywords: photo.keywords.filter(() => random() < 0.5) })),
  test,
);
// The worst case for scans: each subject is taught in one form and tested in the other.
await run('scans', await scanned(train, isEven), await scanned(test, (photo) => !isEven(photo)));
console.table(table);

const byTexts = {};
for (const [name, lines, keywordOf] of [
  ['textbook chapters', figures[0], ({ label, chapter }) => `${label} ${chapter}`],
  ['news categories', figures[1], ({ label }) => label],
]) {
  const photos = lines.map((line) => ({ ...line, keywords: [keywordOf(line)] }));
  const bestRight = async (all) => {
    const [examples, tested] = [0, 1].map((parity) => all.filter((_, i) => i % 2 === parity));
    const [given] = await suggestions({ examples, photos: tested }, ['--top', 1]);
    return fixed((100 * given.filter(({ right }) => right).length) / tested.length);
  };
  byTexts[name] = {
    'pixels only': await bestRight(photos.map(({ image, keywords }) => ({ image, keywords }))),
    'with texts': await bestRight(photos),
  };
}
console.table(byTexts);
