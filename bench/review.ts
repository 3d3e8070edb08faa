// The aids to review, on Corel-5K.
import { join } from 'node:path';
import { seededRandom, shuffled } from '../src/main/maths/random.ts';
import { commandsFor } from '../test/support/command.ts';
import { range, write } from '../test/support/files.ts';
import { asJsonLines } from '../test/support/real-data.ts';
import { havingSeen } from './seen-library.ts';
import { corel, fixed, mean, renamedCopies, scratch } from './support.ts';

const folder = scratch();
const random = seededRandom(0);
const table = {};
const [train, test] = ['train', 'test'].map((part) => renamedCopies(corel(part), join(folder, part)));
const tagwright = commandsFor((await havingSeen([...train, ...test]))());
const bare = (photos) => photos.map(({ image }) => ({ image }));
const importing = (lines) => tagwright('import', write(join(folder, 'photos.jsonl'), asJsonLines(lines)));
const percent = (share) => fixed(100 * share);

const planted = new Map(
  shuffled(train, random)
    .slice(0, 100)
    .map(({ image }) => [image, train[Math.floor(random() * train.length)].keywords[0]]),
);
for (const { image, keywords: own } of train) if (own.includes(planted.get(image))) planted.delete(image);
await importing(
  train.map((photo) => ({ ...photo, keywords: [...photo.keywords, planted.get(photo.image) ?? ''] })),
);
const doubts = await tagwright('review');
const isPlanted = ({ file, keyword }) => planted.get(file) === keyword;
table['Planted wrong keywords that are doubted, %'] = percent(doubts.filter(isPlanted).length / planted.size);
table['Doubts, among 15,000 keywords'] = doubts.length;
await tagwright('undo');

const taught = train.slice(0, 2250);
const untaught = train.slice(2250);
await importing([...taught, ...bare(untaught)]);
const everywhere = await tagwright('annotate', join(folder, 'photos.jsonl'));
const keywords = [...new Set(taught.flatMap((photo) => photo.keywords))];
const shares = [];
for (const keyword of shuffled(keywords, random).slice(0, 40)) {
  const sure = everywhere.filter(({ suggestions }) => suggestions.some((one) => one.keyword === keyword));
  const listed = new Set((await tagwright('review', keyword, '--depth', 120)).map(({ file }) => file));
  if (sure.length > 0)
    shares.push(Math.min(sure.filter(({ file }) => listed.has(file)).length / Math.min(sure.length, 120), 1));
}
table['Sure suggestions that a keyword’s first list of candidates has, %'] = percent(mean(shares));
await tagwright('undo');

await importing(bare(train));
const byImage = new Map(train.map((photo) => [photo.image, photo]));
const choices = [
  [
    'would teach most',
    (await tagwright('photos', '--order', 'teaching')).map(({ file }) => byImage.get(file)),
  ],
  ...range(2, 1).map((n) => [`at random, ${n}`, shuffled(train, random)]),
];
await tagwright('undo');
for (const [name, order] of choices) {
  await importing(order.slice(0, 100));
  const lines = await tagwright(
    'annotate',
    write(join(folder, 'test.jsonl'), asJsonLines(bare(test))),
    '--top',
    3,
  );
  table[`First three suggestions right after keywording 100, ${String(name)}, %`] = percent(
    mean(
      lines.flatMap(({ suggestions }, i) =>
        suggestions.map(({ keyword }) => Number(test[i].keywords.includes(keyword))),
      ),
    ),
  );
  await tagwright('undo');
}
console.table(table);
