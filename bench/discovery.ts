// Discovery on many corpora with known senses, beside BERTopic, the papers' forms, and its own start alone.
import { CLUSTERERS, discover, prepare } from '../src/main/discovery/discover.ts';
import { nmi, renumber } from '../src/main/discovery/partition.ts';
import { similarPhotos } from '../src/main/discovery/relations.ts';
import { firstGrouping } from '../src/main/discovery/start/first-grouping.ts';
import { seededRandom } from '../src/main/maths/random.ts';
import { stackRows } from '../src/main/maths/rows.ts';
import { SPACES } from '../src/main/spaces/spaces.ts';
import { Workbench } from '../src/main/workbench/workbench.ts';
import { TEXT_FIELDS } from '../src/shared/domain.ts';
import { FIVE_WORDS, HALVES, SIX_CORPORA } from './discovery-cases.ts';
import { asCorpus, havingSeen, vectorOfFile } from './seen-library.ts';
import { fixed, mean, peer } from './support.ts';

const SEEDS = [0, 1, 2];
const quiet = () => {};
const cases = HALVES.flatMap((half, i) =>
  Object.entries(half).map(([name, lines]) => ({ half: i, name, lines })),
);
const workbench = new Workbench((await havingSeen(cases.flatMap(({ lines }) => lines)))());
const vectorOf = ({ image }) => vectorOfFile(workbench, image, SPACES.dinov2);

/** Beyond the start's sample, each photo goes with the one in it that looks most like it. */
async function startAlone(material) {
  const { sample, grouping } = await firstGrouping(material, {}, seededRandom(0));
  const groupOf = new Map(sample.map((photo, i) => [photo, grouping[i]]));
  return (await similarPhotos(material.vectors, sample, 1)).map(
    ([nearest], photo) => groupOf.get(photo) ?? groupOf.get(nearest.photo),
  );
}

for (const one of cases) {
  const { name, lines } = one;
  const texts = lines.map((line) => TEXT_FIELDS.flatMap((field) => line[field] ?? []).join('\n'));
  const input = { texts, vectors: stackRows(lines.map(vectorOf), 768), likeness: SPACES.dinov2.likeness };
  const truth = renumber(lines.map(({ label }) => label));
  // The photos that are left out count as one more topic, as BERTopic's outliers do.
  async function whole(method) {
    const { topics } = await discover({ ...input, seed: 0, method }, quiet);
    const places = lines.map(() => -1);
    topics.forEach(({ photos }, topic) => photos.forEach((photo) => (places[photo] = topic)));
    return {
      count: topics.length,
      score: truth.includes(1) ? nmi(renumber(places), truth) : Number(topics.length === 1),
    };
  }
  const { copies, material } = await prepare(input, quiet);
  const scoreOf = (labels) => nmi(renumber(labels), renumber(copies.map(([first]) => truth[first])));
  const tries = [];
  for (const seed of SEEDS) tries.push(await CLUSTERERS.default(material, {}, seededRandom(seed), quiet));
  const { count, score } = await whole('default');
  Object.assign(one, { truth, hasTexts: texts.some(Boolean), topics: count });
  one.scores = {
    Tagwright: score,
    'start alone': scoreOf(await startAlone(material)),
    'with the graph': scoreOf(tries[0].photos),
    'least loss of three': scoreOf(tries.toSorted((a, b) => a.loss - b.loss)[0].photos),
  };
  if (name in SIX_CORPORA || name in FIVE_WORDS)
    for (const method of ['three', 'two', 'kmeans']) one.scores[method] = (await whole(method)).score;
}
workbench.close();

const withTexts = cases.filter(({ hasTexts }) => hasTexts);
for (const [i, topics] of peer('bertopics', ...withTexts.map(({ lines }) => asCorpus(lines))).entries()) {
  const { truth, scores } = withTexts[i];
  scores.BERTopic = truth.includes(1)
    ? nmi(renumber(topics), truth)
    : Number(new Set(topics.filter((topic) => topic >= 0)).size <= 1);
}

function row(some) {
  const names = Object.keys(some[0].scores).filter((name) => some.every(({ scores }) => name in scores));
  return {
    cases: some.length,
    ...Object.fromEntries(
      names.map((name) => [name, fixed(mean(some.map(({ scores }) => scores[name])), 2)]),
    ),
  };
}
const isMade = ({ name }) => !(name in SIX_CORPORA || name in FIVE_WORDS || name.startsWith('Only nucleus'));
console.table(
  Object.fromEntries(
    cases
      .filter((one) => !isMade(one))
      .map((one) => [one.name, { ...row([one]), cases: undefined, topics: one.topics }]),
  ),
);
console.table({
  'The five words': row(cases.filter(({ name }) => name in FIVE_WORDS)),
  'The six corpora': row(cases.filter(({ name }) => name in SIX_CORPORA)),
  'One sense': row(cases.filter(({ truth }) => !truth.includes(1))),
  'Beyond the sample': row(cases.filter(({ lines }) => lines.length > 1200)),
  ...Object.fromEntries(
    [0, 1].flatMap((half) =>
      [true, false].map((hasTexts) => [
        `Made cases of the ${['first', 'second'][half]} half, ${hasTexts ? 'with' : 'without'} texts`,
        row(cases.filter((one) => isMade(one) && one.half === half && one.hasTexts === hasTexts)),
      ]),
    ),
  ),
});
