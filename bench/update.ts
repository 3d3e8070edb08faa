// Wang's third experiment: the examples of ten keywords are held back, and then come in through discovery and approval.
import { join } from 'node:path';
import { commandsFor } from '../test/support/command.ts';
import { write } from '../test/support/files.ts';
import { asJsonLines } from '../test/support/real-data.ts';
import { corel, fixed, mean, renamedCopies, scratch } from './support.ts';

const WITHHELD = 'tiger bear horses cars plane train coral swimmers temple flowers'.split(' ');

const folder = scratch();
const tagwright = commandsFor(join(folder, 'library'));
const [train, test] = ['train', 'test'].map((part) => renamedCopies(corel(part), join(folder, part)));
const isWithheld = ({ keywords }) => keywords.some((keyword) => WITHHELD.includes(keyword));
const asCorpus = (name, lines) => write(join(folder, `${name}.jsonl`), asJsonLines(lines));
await tagwright(
  'import',
  asCorpus(
    'kept',
    train.filter((photo) => !isWithheld(photo)),
  ),
);
await tagwright('import', join(folder, 'test'));

async function measure() {
  const lines = await tagwright('annotate', ...test.map(({ image }) => image), '--top', 5);
  const given = lines.map(({ suggestions }) => suggestions.map(({ keyword }) => keyword));
  const f1 = (keywords) => {
    const rows = keywords.map((keyword) => {
      const wanted = test.map((photo) => photo.keywords.includes(keyword));
      const offered = given.map((all) => all.includes(keyword));
      const right = wanted.filter((has, i) => has && offered[i]).length;
      return [right / (offered.filter(Boolean).length || 1), right / wanted.filter(Boolean).length];
    });
    const [P, R] = [0, 1].map((column) => 100 * mean(rows.map((row) => row[column])));
    return fixed((2 * P * R) / (P + R || 1));
  };
  const rest = [...new Set(test.flatMap(({ keywords }) => keywords))].filter(
    (keyword) => !WITHHELD.includes(keyword),
  );
  return { 'F1 of the ten': f1(WITHHELD), 'F1 of the rest': f1(rest) };
}

const before = await measure();
// They come as pages whose only text is their tags, and every proposal is approved as it is.
const pages = train.filter(isWithheld).map(({ image, keywords }) => ({ image, text: keywords.join(', ') }));
const topics = await tagwright('discover', asCorpus('pages', pages));
await tagwright('topics', 'approve', ...topics.map(({ id }) => id));
console.log(
  `${pages.length} photos came back in ${topics.length} topics: ${topics.map(({ name }) => name).join(', ')}`,
);
console.table({ before, after: await measure() });
