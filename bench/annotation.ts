import { copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '../src/main/maths/random.ts';
import { commandsFor } from '../test/support/command.ts';
import { asScan } from '../test/support/scans.ts';
import { range, write } from '../test/support/files.ts';
import { asJsonLines, corpusLines } from '../test/support/real-data.ts';
import { corel, fixed, mean, renamedCopies, scratch } from './support.ts';

const folder = scratch();
const [train, test] = ['train', 'test'].map((part) => renamedCopies(corel(part), join(folder, part)));
const figures = ['textbook-figures', 'news-zh'].map((name) => corpusLines(`${name}/items.jsonl`));
let made = 0;
const asCorpus = (lines) => write(join(folder, `${made++}.jsonl`), asJsonLines(lines));
const withoutKeywords = (lines) => lines.map((line) => ({ ...line, keywords: undefined }));

// An undone import keeps its vectors, so one library serves every case without describing a photo twice.
const tagwright = commandsFor(join(folder, 'library'));
await tagwright('import', asCorpus(withoutKeywords([...train, ...test, ...figures.flat()])));
await tagwright('undo');

/** Trains on `examples` and annotates `photos`, once for each list of options. Scored here, not by the product. */
async function suggestions(examples, photos, ...optionLists) {
  const library = join(folder, `library ${made++}`);
  mkdirSync(library);
  copyFileSync(join(folder, 'library/library.sqlite'), join(library, 'library.sqlite'));
  await commandsFor(library)('import', asCorpus(examples));
  const runs = [];
  for (const options of optionLists) {
    const lines = await commandsFor(library)('annotate', asCorpus(withoutKeywords(photos)), ...options);
    runs.push(
      lines.flatMap((line, i) =>
        line.suggestions.map((one) => ({ ...one, right: photos[i].keywords.includes(one.keyword) })),
      ),
    );
  }
  return runs;
}

const shareRight = (given) => mean(given.map(({ right }) => Number(right)));

function measure(given, photos) {
  const byKeyword = Map.groupBy(given, ({ keyword }) => keyword);
  const perKeyword = [
    ...Map.groupBy(
      photos.flatMap(({ keywords }) => keywords),
      (keyword) => keyword,
    ),
  ].map(([keyword, wanted]) => {
    const own = byKeyword.get(keyword) ?? [];
    const right = own.filter((one) => one.right).length;
    return { precision: right / (own.length || 1), recall: right / wanted.length };
  });
  const [P, R] = ['precision', 'recall'].map((name) => 100 * mean(perKeyword.map((row) => row[name])));
  const bins = [...Map.groupBy(given, ({ confidence }) => Math.floor(10 * confidence)).values()];
  const gaps = bins.map(
    (bin) => bin.length * Math.abs(mean(bin.map(({ confidence }) => confidence)) - shareRight(bin)),
  );
  return {
    F1: fixed((2 * P * R) / (P + R)),
    'N+': perKeyword.filter(({ recall }) => recall > 0).length,
    'right %': fixed(100 * shareRight(given)),
    'a photo': fixed(given.length / photos.length),
    'confidence gap': fixed((mean(gaps) * bins.length) / given.length, 3),
  };
}

const table = {};
async function run(name, examples, photos) {
  const [five, sure] = await suggestions(examples, photos, ['--top', 5], []);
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
    const [given] = await suggestions(examples, tested, ['--top', 1]);
    return fixed((100 * given.filter(({ right }) => right).length) / tested.length);
  };
  byTexts[name] = {
    'pixels only': await bestRight(photos.map(({ image, keywords }) => ({ image, keywords }))),
    'with texts': await bestRight(photos),
  };
}
console.table(byTexts);
