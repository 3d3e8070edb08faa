// Fits the default annotator's networks, on Corel-5K's training photos alone, and writes them into the source.
// It plays out libraries of many kinds, since a confidence must hold in all of them.
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { cluesFor } from '../src/main/annotation/default/clues.ts';
import { neighbourhood } from '../src/main/annotation/default/neighbourhood.ts';
import { inputsOf } from '../src/main/annotation/default/odds.ts';
import { search } from '../src/main/annotation/default/search.ts';
import { knowledgeOf } from '../src/main/annotation/knowledge.ts';
import { Names } from '../src/main/annotation/names/names.ts';
import { Vocabulary } from '../src/main/annotation/vocabulary.ts';
import { findContent } from '../src/main/library/contents.ts';
import { seededRandom, shuffled } from '../src/main/maths/random.ts';
import { dot, meanVector, scaleToLength } from '../src/main/maths/rows.ts';
import { SPACES, WORD_SPACE } from '../src/main/spaces/spaces.ts';
import { storedVector } from '../src/main/workbench/pictures.ts';
import { Workbench } from '../src/main/workbench/workbench.ts';
import { unattended } from '../src/shared/work.ts';
import { fitNetwork } from './fit-network.ts';
import { havingSeen } from './seen-library.ts';
import { corel } from './support.ts';

const MEANINGLESS = ['kw17', 'blorptang', 'series b', 'ghjk', 'box 12', 'favourites', 'to sort', 'mxyzptlk'];
const JUDGED = 16;

const train = corel('train');
const workbench = new Workbench((await havingSeen(train))());
const { library, meanings, vision } = workbench;
const terms = [...new Set(train.flatMap(({ keywords }) => keywords))];
const discs = [...new Set(train.map(({ disc }) => disc))];
const entryOf = (name, id) => ({ id, name, path: name, kind: 'subjects' });
await meanings.phrases.complete(
  meanings.waitingOf([...terms, ...MEANINGLESS].map(entryOf)),
  vision,
  unattended(),
);
const photos = train.map(({ image, keywords, disc }) => {
  const id = findContent(library, createHash('sha256').update(readFileSync(image)).digest('hex'));
  const vector = storedVector(library, id, SPACES.dinov2);
  const wordVector = storedVector(library, id, WORD_SPACE);
  const truth = keywords.map((keyword) => terms.indexOf(keyword));
  return {
    id,
    vector,
    wordVector,
    disc,
    truth,
    texts: {},
    folder: '',
    accepted: [],
    rejected: [],
    excluded: [id],
  };
});

const random = seededRandom(0);
const some = (items, count) => shuffled(items, random).slice(0, count);
const oneOf = (items) => items[Math.floor(random() * items.length)];
const meaningless = (names) => names.map(() => oneOf(MEANINGLESS));
const observations = { bothModels: [], pictureModel: [] };

/** `others` are in the library without keywords. Each photo has its `truth`, and each example what it was `taught`. */
async function play({ names, examples, others, queries, weight = 1 }) {
  const entries = names.map(entryOf);
  const pictures = [...examples.map((one) => ({ ...one, accepted: one.taught ?? one.truth })), ...others];
  const knowledge = knowledgeOf(pictures, {
    vocabulary: new Vocabulary(entries),
    likeness: SPACES.dinov2.likeness,
  });
  const meant = { bothModels: new Names(meanings.inputFor(entries)), pictureModel: undefined };
  await knowledge.withIndex(async (bare) => {
    for (const [network, known] of Object.entries(meant)) {
      const view = { ...bare, names: known };
      for await (const found of search(view, queries)) {
        const reading = { isSeen: found.isSeen, textWeight: 0, completeness: 1 };
        const clues = await cluesFor(view, found, await neighbourhood(view, found, 0));
        const judged = clues
          .filter((one) => one.examples)
          .map((one) => ({
            inputs: inputsOf(one, reading),
            outcome: found.query.truth.includes(one.keywordId),
            weight,
          }));
        observations[network].push(...judged.sort((a, b) => b.inputs[0] - a.inputs[0]).slice(0, JUDGED));
      }
    }
  });
}

// A whole vocabulary, with few examples or many, under its own names or under meaningless ones.
for (const count of [20, 45, 135, 135, 450, 1350, 4000, 4000]) {
  for (const [names, asked] of [
    [terms, 400],
    [meaningless(terms), 120],
  ]) {
    const all = shuffled(photos, random);
    const others = random() < 0.5 ? all.slice(count, count + 1500) : [];
    await play({ names, examples: all.slice(0, count), others, queries: all.slice(-asked) });
  }
}

// Subjects that were never taught.
for (const count of [450, 1350, 3600, 3600, 3600]) {
  const untaught = shuffled(discs, random);
  for (const half of [untaught.slice(0, 10), untaught.slice(10, 20)]) {
    const isNew = ({ disc }) => half.includes(disc);
    const queries = some(photos.filter(isNew), 160);
    await play({
      names: terms,
      examples: some(
        photos.filter((one) => !isNew(one)),
        count,
      ),
      others: random() < 0.5 ? queries : [],
      queries,
      weight: 1.5,
    });
  }
}

const meanOf = (disc) =>
  meanVector(photos.filter((one) => one.disc === disc).map(({ wordVector }) => wordVector));
const discMeans = new Map(discs.map((disc) => [disc, scaleToLength(meanOf(disc))]));
const discsLike = (disc) =>
  discs.toSorted(
    (a, b) => dot(discMeans.get(disc), discMeans.get(b)) - dot(discMeans.get(disc), discMeans.get(a)),
  );

// One keyword or a few, and no counter-examples: a term, one disc's subject, several subjects under one name, or
// several among others that are much like them.
const common = [...terms.keys()].filter(
  (id) => photos.filter(({ truth }) => truth.includes(id)).length >= 45,
);
for (let round = 0; round < 480; round++) {
  const count = [1, 1, 1, 2, 5][round % 5];
  const kind = oneOf(['term', 'term', 'term', 'disc', 'disc', 'mixed', 'alike', 'alike']);
  const alike = discsLike(oneOf(discs)).slice(0, 15);
  const chosen = kind === 'term' ? some(common, count) : shuffled(kind === 'alike' ? alike : discs, random);
  const width = { mixed: 5, alike: 3 }[kind] ?? 1;
  const ids = Array.from({ length: count }, (_, id) => id);
  const has = ({ truth, disc }, id) =>
    kind === 'term' ? truth.includes(chosen[id]) : chosen.slice(width * id, width * (id + 1)).includes(disc);
  const all = photos.map((photo) => ({ ...photo, truth: ids.filter((id) => has(photo, id)), taught: [] }));
  for (const id of ids) {
    const having = all.filter(({ truth }) => truth.includes(id));
    for (const photo of some(having, Math.min([20, 20, 5, 40, 2, 10, 80][round % 7], having.length / 2)))
      photo.taught.push(id);
  }
  const company = kind === 'alike' ? alike : round % 2 ? some(discs, 10) : discs;
  const rest = some(
    all.filter(
      ({ taught, truth, disc }) => taught.length === 0 && (truth.length > 0 || company.includes(disc)),
    ),
    oneOf([250, 600]),
  );
  const names = ids.map((id) => terms[chosen[id]]);
  await play({
    names: kind === 'term' && random() < 0.7 ? names : meaningless(names),
    examples: all.filter(({ taught }) => taught.length > 0),
    others: random() < 0.65 ? rest : [],
    queries: rest.slice(0, count > 2 ? 100 : 250),
  });
}
workbench.close();

const networks = Object.fromEntries(
  Object.entries(observations).map(([name, all]) => [name, fitNetwork(all)]),
);
writeFileSync('src/main/annotation/default/networks.json', JSON.stringify(networks));
console.log('Fitted. Run "npm run format", and raise the version of CALIBRATION.');
