// Libraries of any size. Each vector is a real Corel photo's with two others mixed in, and each file a link to that photo.
import { hash } from 'node:crypto';
import { cpSync, existsSync, linkSync, mkdirSync, statSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { toBytes } from '../src/main/descriptors/descriptor.ts';
import { VectorFile } from '../src/main/files/vector-file.ts';
import { addContent, addVector } from '../src/main/library/contents.ts';
import { addCorpus, setAppearances } from '../src/main/library/corpora.ts';
import { describePhoto } from '../src/main/library/descriptions.ts';
import { addKeyword } from '../src/main/library/keywords.ts';
import { offerKeyword } from '../src/main/library/photo-keywords.ts';
import { addPhoto, getPhotos } from '../src/main/library/photos.ts';
import { saveFields } from '../src/main/library/photo-fields.ts';
import { addRoot } from '../src/main/library/roots.ts';
import { listPhotoIds } from '../src/main/library/search-photos.ts';
import { seededRandom } from '../src/main/maths/random.ts';
import { rowAt, rowCount, scaleToLength } from '../src/main/maths/rows.ts';
import { modelFolder } from '../src/main/spaces/models/installed.ts';
import { MODELS, SPACES, WORD_SPACE } from '../src/main/spaces/spaces.ts';
import { keyOfPhrase } from '../src/main/workbench/words/phrase-vectors.ts';
import { storedDescriptors, storedVector } from '../src/main/workbench/pictures.ts';
import { Workbench } from '../src/main/workbench/workbench.ts';
import { commandsFor } from '../test/support/command.ts';
import { corpusLines } from '../test/support/real-data.ts';
import { havingSeen } from './seen-library.ts';
import { corel, renamedCopies, scratch } from './support.ts';

/** BENCH_FOLDER keeps them from one run to the next. */
const home = process.env.BENCH_FOLDER ?? scratch();
const IN_A_FOLDER = 400;
const IN_A_COMMIT = 20_000;

/** The models are the user's. The made-up terms' vectors must not reach the user's own store of phrases. */
function moveToOwnCache() {
  const cache = join(home, 'cache');
  for (const model of MODELS) {
    mkdirSync(join(cache, model.name), { recursive: true });
    for (const name of model.built.filter((one) => !existsSync(join(cache, model.name, one))))
      symlinkSync(join(modelFolder(model), name), join(cache, model.name, name));
  }
  process.env.TAGWRIGHT_CACHE = cache;
}

async function describeCorel() {
  const copies = renamedCopies(
    [...corel('train'), ...corel('test')],
    join(home, existsSync(join(home, 'corel')) ? 'again' : 'corel'),
  );
  const seed = join(home, 'seed');
  if (!existsSync(seed)) {
    cpSync((await havingSeen(copies))(), seed, { recursive: true });
    await commandsFor(seed)('import', join(home, 'corel'));
  }
  const workbench = new Workbench(seed);
  const keywordsOf = new Map(copies.map(({ image, keywords }) => [image.slice(-8), keywords]));
  const photos = getPhotos(workbench.library, listPhotoIds(workbench.library)).map((photo) => ({
    ...photo,
    keywords: keywordsOf.get(photo.file.slice(-8)),
    vector: storedDescriptors(workbench.library, photo.contentId, SPACES.dinov2.descriptors)['dinov2-small'],
    wordVector: storedVector(workbench.library, photo.contentId, WORD_SPACE),
  }));
  workbench.close();
  return photos;
}

export const real = await describeCorel();
moveToOwnCache();

/** Returns a function that gives the next made-up photo: the real one that it is mostly of, the second, and its vectors. */
export function mixer(seed) {
  const random = seededRandom(seed);
  return () => {
    const [first, second, third] = [0, 0, 0].map(() => real[Math.floor(random() * real.length)]);
    const mix = (name) => {
      const [a, b, c] = [first[name], second[name], third[name]];
      const mixed = new Float32Array(a.length);
      for (let i = 0; i < a.length; i++) mixed[i] = a[i] + 0.6 * b[i] + 0.4 * c[i];
      return mixed;
    };
    return { first, second, vector: mix('vector'), wordVector: scaleToLength(mix('wordVector')) };
  };
}

function link(target, file) {
  mkdirSync(dirname(file), { recursive: true });
  if (!existsSync(file)) linkSync(target, file);
}

/** Reading 50,000 terms takes the word model half an hour, so each gets a mix of two general terms' vectors. */
function makeUpMeanings({ meanings }) {
  const random = seededRandom(0);
  const { terms } = meanings.general;
  const any = () => rowAt(terms, Math.floor(random() * rowCount(terms)));
  const file = new VectorFile(join(modelFolder(WORD_SPACE.model), 'phrases.bin'), WORD_SPACE.width);
  for (const phrase of meanings.waiting.filter((one) => /kind \d/.test(one))) {
    const [a, b] = [any(), any()];
    file.add(keyOfPhrase(WORD_SPACE, phrase), scaleToLength(a.map((value, i) => value + 0.5 * b[i])));
  }
}

/**
 * Four photos in five have keywords, and one in four has a caption. The first 1,000, 10,000, 20,000 and 50,000
 * are also corpora, where they have textbook figures' texts.
 */
export function largeLibrary(size, terms = 5000) {
  const folder = join(home, `library ${size} ${terms}`);
  const photos = join(home, `photos ${size}`);
  if (existsSync(folder)) return { folder, photos };
  const workbench = new Workbench(folder);
  const next = mixer(0);
  const figures = corpusLines('textbook-figures/items.jsonl');
  const { library } = workbench;
  const words = [...new Set(real.flatMap(({ keywords }) => keywords))];
  const [rootId, corpusId, keywordIds, corpora] = library.write(null, () => [
    addRoot(library, photos),
    addCorpus(library, photos, ['Archive']),
    Array.from({ length: terms }, (_, i) =>
      addKeyword(library, i < words.length ? words[i] : `${words[i % words.length]}|kind ${i}`),
    ),
    [1000, 10_000, 20_000, 50_000]
      .filter((count) => count <= size)
      .map((count) => [count, addCorpus(library, null, [`Corpus ${count}`])]),
  ]);

  function add(n) {
    const { first, second, vector, wordVector } = next();
    const path = `${1920 + (Math.floor(n / IN_A_FOLDER) % 100)} box ${Math.floor(n / IN_A_FOLDER)}/IMG_${n}.jpg`;
    const digest = hash('sha256', `${n}`);
    link(first.file, join(photos, path));
    if (n < 200_000) link(first.file, workbench.thumbnailFile(digest));
    const contentId = addContent(library, { ...first, hash: digest });
    addVector(library, contentId, SPACES.dinov2.descriptors[0], toBytes(vector));
    addVector(library, contentId, WORD_SPACE.descriptors[0], toBytes(wordVector));
    const id = addPhoto(library, {
      rootId,
      path,
      contentId,
      size: first.size,
      modifiedAt: Math.round(statSync(first.file).mtimeMs),
    });
    saveFields(library, id, { carried: {}, keywords: [], stamp: '', companion: null, needsWrite: false });
    describePhoto(library, id, {
      date: path.slice(0, 4),
      caption:
        n % 4 === 0 ? `${first.keywords.join(' and ')} near ${second.keywords.join(' and ')}` : undefined,
    });
    setAppearances(library, corpusId, id, [{}]);
    const figure = figures[first.id % figures.length];
    const other = figures[second.id % figures.length];
    for (const [count, corpus] of corpora)
      if (n < count)
        setAppearances(library, corpus, id, [
          { title: figure.title, caption: `${figure.caption} ${other.heading ?? ''} ${n}` },
        ]);
    for (const word of n % 5 === 4 ? [] : first.keywords) {
      const place = words.indexOf(word);
      offerKeyword(library, {
        photoId: id,
        keywordId: keywordIds[place + words.length * (second.id % 40)] ?? keywordIds[place],
        state: 'accepted',
        origin: 'table',
      });
    }
  }

  for (let start = 0; start < size; start += IN_A_COMMIT) {
    library.write(null, () => {
      for (let n = start; n < Math.min(start + IN_A_COMMIT, size); n++) add(n);
    });
  }
  makeUpMeanings(workbench);
  workbench.close();
  return { folder, photos };
}
