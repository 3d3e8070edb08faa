import { join } from 'node:path';
import { commandsFor } from '../test/support/command.js';
import { corel, fixed, mean, renamedCopies, scratch } from './support.js';

const folder = scratch();
const tagwright = commandsFor(join(folder, 'library'));
renamedCopies(corel('train'), join(folder, 'train'));
const truth = new Map(
  renamedCopies(corel('test'), join(folder, 'test')).map(({ image, keywords }) => [image, keywords]),
);
await tagwright('import', join(folder, 'train'), '--keywords', join(folder, 'train.csv'));

async function measure(...options) {
  const lines = await tagwright('annotate', join(folder, 'test'), ...options);
  const made = lines.flatMap(({ file, suggestions }) =>
    suggestions.map(({ keyword }) => ({ keyword, right: truth.get(file).includes(keyword) })),
  );
  const perKeyword = [...Map.groupBy([...truth.values()].flat(), (keyword) => keyword)].map(
    ([keyword, wanted]) => {
      const given = made.filter((one) => one.keyword === keyword);
      const right = given.filter((one) => one.right).length;
      return { precision: right / (given.length || 1), recall: right / wanted.length };
    },
  );
  const [P, R] = ['precision', 'recall'].map((name) => 100 * mean(perKeyword.map((row) => row[name])));
  return {
    P: fixed(P),
    R: fixed(R),
    F1: fixed((2 * P * R) / (P + R)),
    'N+': perKeyword.filter(({ recall }) => recall > 0).length,
    'right %': fixed(100 * mean(made.map(({ right }) => Number(right)))),
  };
}

console.table({ 'five keywords': await measure('--top', 5), 'sure ones': await measure() });
