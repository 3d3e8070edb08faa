// Corpora with known senses, in two halves that share no word and no mix of Corel's subjects or of textbook figures.
// Settings are chosen on the first half. The five words, the six corpora and the senses of "nucleus" were watched too, so
// only the second half's made cases are new to the method.
import { seededRandom, shuffled } from '../src/main/maths/random.ts';
import { corpusLines } from '../test/support/real-data.ts';
import { corel } from './support.ts';

const read = (folder, names) =>
  Object.fromEntries(names.map((name) => [name, corpusLines(`${folder}/${name}.jsonl`)]));
export const FIVE_WORDS = read('photo-senses', ['wave', 'track', 'stick', 'court', 'boxer']);
export const SIX_CORPORA = {
  ...read('polysemy', ['nucleus', 'cell', 'mercury', 'plate']),
  textbooks: corpusLines('textbook-figures/items.jsonl'),
  news: corpusLines('news-zh/items.jsonl'),
};
const IN_FIRST_HALF = ['wave', 'stick', 'nucleus', 'mercury', 'textbooks'];

/** Corel's discs that have one plain subject each, none of them like another of its half. */
const DISCS = [
  [1, 12, 21, 33, 104, 108, 131, 153, 171, 182],
  [10, 13, 22, 113, 148, 163, 183, 189, 276, 384],
];
/** A photo of `phrases` has a subject if most of its captions name that one, and none names another. */
const SUBJECTS = [
  { dogs: /\bdogs?\b/i, snow: /\b(ski|snowboard)/i, football: /\b(football|soccer)/i },
  {
    dogs: /\bdogs?\b/i,
    bicycles: /\b(bike|bicycl|biker|cyclist)/i,
    climbing: /\bclimb/i,
    pools: /\bpool\b/i,
  },
];

const byDisc = Map.groupBy(corel('train'), ({ disc }) => disc);
const captioned = corpusLines('phrases/captions.jsonl');

export const flickrSubjects = (half) =>
  Object.entries(SUBJECTS[half]).map(([label, pattern]) => {
    const isOnly = (captions) =>
      Object.values(SUBJECTS[half]).every(
        (other) => other === pattern || !captions.some((one) => other.test(one)),
      );
    const having = captioned.filter(
      ({ captions }) => captions.filter((one) => pattern.test(one)).length >= 3 && isOnly(captions),
    );
    return having.map(({ image, captions }) => ({ image, label, captions }));
  });

function madeCases(half) {
  const random = seededRandom(half);
  const some = (items, count) => shuffled(items, random).slice(0, count);
  const mixed = (groups, sizes) =>
    shuffled(
      sizes.flatMap((size, i) => some(groups[i], size)),
      random,
    );
  const cases = {};

  for (const sizes of [
    [40],
    [10, 10],
    [45, 45],
    [80, 16],
    [90, 6],
    [60, 30, 8],
    [30, 30, 30, 30, 30],
    [90, 80, 60, 40, 30, 20, 12, 8],
  ]) {
    const photos = mixed(
      some(DISCS[half], sizes.length).map((disc) => byDisc.get(disc)),
      sizes,
    );
    cases[`Corel ${sizes.join(':')}, tags`] = photos.map(({ image, disc, keywords }) => ({
      image,
      label: disc,
      text: keywords.join(', '),
    }));
    cases[`Corel ${sizes.join(':')}, no texts`] = photos.map(({ image, disc }) => ({ image, label: disc }));
  }
  const discs = [...byDisc].filter((_, i) => i % 2 === half).flatMap(([, photos]) => photos);
  cases['Corel, 25 discs, tags'] = discs.map(({ image, disc, keywords }) => ({
    image,
    label: disc,
    text: keywords.join(', '),
  }));

  if (half === 1)
    cases['Corel, all 50 discs, no texts'] = corel('train').map(({ image, disc }) => ({
      image,
      label: disc,
    }));

  const subjects = flickrSubjects(half);
  for (const sizes of [[60], [20, 20, 20, 20], [90, 8], [60, 20, 6]]) {
    const photos = mixed(subjects, sizes.slice(0, subjects.length));
    cases[`Flickr ${sizes.join(':')}, five captions`] = photos.map(({ image, label, captions }) => ({
      image,
      label,
      text: captions.join(' '),
    }));
    cases[`Flickr ${sizes.join(':')}, one caption`] = photos.map(({ image, label, captions }) => ({
      image,
      label,
      caption: captions[0],
    }));
  }

  const figures = SIX_CORPORA.textbooks.filter((_, i) => i % 2 === half);
  const books = [...Map.groupBy(figures, ({ label }) => label).values()];
  cases['Every fourth figure'] = figures.filter((_, i) => i % 2 === 0);
  for (const sizes of [
    [15, 15],
    [70, 70],
    [75, 15],
    [75, 5],
    [40, 40, 40],
  ]) {
    const photos = mixed(some(books, sizes.length), sizes);
    cases[`Textbooks ${sizes.join(':')}, long texts`] = photos;
    if (sizes.at(-1) >= 40)
      cases[`Textbooks ${sizes.join(':')}, captions`] = photos.map(({ image, label, caption }) => ({
        image,
        label,
        caption,
      }));
  }

  const senses = [
    ['nucleus/atom', 'nucleus/comet', 'wave/water', 'stick/fetching'],
    ['nucleus/cell', 'nucleus/galaxy', 'track/dog race', 'court/basketball'],
  ];
  const labelled = Map.groupBy(Object.values({ ...FIVE_WORDS, ...SIX_CORPORA }).flat(), ({ label }) => label);
  for (const sense of senses[half]) cases[`Only ${sense}`] = labelled.get(sense);
  return cases;
}

export const HALVES = [0, 1].map((half) => ({
  ...Object.fromEntries(
    Object.entries({ ...FIVE_WORDS, ...SIX_CORPORA }).filter(
      ([name]) => IN_FIRST_HALF.includes(name) === (half === 0),
    ),
  ),
  ...madeCases(half),
}));
