// Whether accepting in bulk hardens the annotator's mistakes, measured on photos that nothing was accepted for.
import { keywordPath } from '../src/main/library/keywords.ts';
import { tagPhotos } from '../src/main/workbench/keywords/tag-photos.ts';
import { acceptInBulk, sureSuggestions } from '../src/main/workbench/review/accept-in-bulk.ts';
import { answerProposals } from '../src/main/workbench/review/answer-proposals.ts';
import { undo } from '../src/main/workbench/undo.ts';
import { unattended } from '../src/shared/work.ts';
import { corelLibrary, test, train } from './corel-library.ts';
import { shareRight } from './suggestions.ts';
import { fixed, mean } from './support.ts';

const EXAMPLES = 135;
const ROUNDS = 2;

const pool = train.slice(EXAMPLES, EXAMPLES + 500);
const { workbench, truth } = await corelLibrary(train.slice(0, EXAMPLES), [...pool, ...test]);
const [poolIds, testIds] = [[...truth.keys()].slice(0, pool.length), [...truth.keys()].slice(pool.length)];

const sureOf = async (photoIds) =>
  (await sureSuggestions(workbench, { photoIds }, unattended())).map((one) => {
    const keyword = keywordPath(workbench.library, one.keywordId);
    return { ...one, keyword, right: truth.get(one.photoId).includes(keyword) };
  });

const table = {};
async function measure(name) {
  const sure = await sureOf(testIds);
  table[name] = {
    sure: sure.length,
    wrong: sure.filter(({ right }) => !right).length,
    'right %': fixed(100 * shareRight(sure)),
    'claimed %': fixed(100 * mean(sure.map(({ confidence }) => confidence))),
  };
}

/** A person gives each photo its last true keyword, which makes it an example. */
const typeOneEach = () =>
  [...Map.groupBy(poolIds, (id) => truth.get(id).at(-1))].map(([keyword, photoIds]) =>
    tagPhotos(workbench, { photoIds, add: [keyword], remove: [] }),
  );
async function takeBack(count) {
  for (let i = 0; i < count; i++) await undo(workbench);
}

await measure('before');
for (let round = 0; round < ROUNDS; round++) acceptInBulk(workbench, await sureOf(poolIds));
await measure('accepted in bulk, twice');
const typed = typeOneEach();
await measure('and then one keyword typed on each');
await takeBack(typed.length + ROUNDS);
typeOneEach();
await measure('only that keyword typed');
await takeBack(typed.length);
for (let round = 0; round < ROUNDS; round++)
  answerProposals(
    workbench,
    (await sureOf(poolIds)).map((one) => ({ ...one, photoIds: [one.photoId], isRight: true })),
  );
await measure('if they counted as examples');
workbench.close();
console.table(table);
