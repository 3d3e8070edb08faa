// Suggestions as the command gives them, scored here and not by the product.
import { join } from 'node:path';
import { commandsFor } from '../test/support/command.ts';
import { write } from '../test/support/files.ts';
import { asCorpus, havingSeen } from './seen-library.ts';
import { fixed, mean, scratch } from './support.ts';

const withoutKeywords = (lines) => lines.map((line) => ({ ...line, keywords: undefined }));

/**
 * Returns a function that makes a library of `examples`, `others` without keywords and a vocabulary of `terms`, and
 * annotates `photos` once for each list of options.
 */
export async function suggester(allPhotos) {
  const emptyLibrary = await havingSeen(allPhotos);
  return async ({ examples = [], others = [], terms = [], withStarter, photos }, ...optionLists) => {
    const tagwright = commandsFor(emptyLibrary());
    if (terms.length > 0)
      await tagwright('vocabulary', 'import', write(join(scratch(), 'terms.txt'), terms.join('\n')));
    if (withStarter) await tagwright('vocabulary', 'starter');
    if (examples.length + others.length > 0)
      await tagwright('import', asCorpus([...examples, ...withoutKeywords(others)]));
    const runs = [];
    for (const options of optionLists) {
      const lines = await tagwright('annotate', asCorpus(withoutKeywords(photos)), ...options);
      runs.push(
        lines.flatMap((line, i) =>
          line.suggestions.map((one) => ({ ...one, right: photos[i].keywords.includes(one.keyword) })),
        ),
      );
    }
    return runs;
  };
}

export const shareRight = (given) => mean(given.map(({ right }) => Number(right)));

export function measure(given, photos) {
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
