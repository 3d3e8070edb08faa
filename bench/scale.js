// Suggestions at the size of Wang's training set. The vectors are random, which is no easier for an exact search.
import { TrainingSet } from '../src/main/annotation/training-set.ts';
import { defaultAnnotator } from '../src/main/annotation/default/default-annotator.ts';
import { Vocabulary } from '../src/main/annotation/vocabulary.ts';
import { seededRandom } from '../src/main/maths/random.ts';
import { scaleToLength } from '../src/main/maths/rows.ts';
import { range } from '../test/support/files.js';
import { fixed, secondsOf } from './support.js';

const KEYWORDS = 5000;
const random = seededRandom(0);
const vocabulary = new Vocabulary(
  range(KEYWORDS).map((id) => ({ id, name: `keyword${id}`, kind: 'subjects' })),
);
const picture = (id) => ({
  id,
  vector: scaleToLength(new Float32Array(768).map(() => random() - 0.5)),
  accepted: [...new Set(range(4).map(() => Math.floor(KEYWORDS * random() ** 2)))],
  ...Object.fromEntries(['rejected', 'topics', 'excluded'].map((name) => [name, []])),
  descriptors: {},
  texts: { fileName: `IMG_${id}` },
  folder: `/${id >> 7}`,
});
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

const [set, table] = [new TrainingSet(), {}];
for (const size of [16_179, 161_789]) {
  while (set.examples.length < size) set.put(picture(set.examples.length));
  let annotate;
  const fit = await secondsOf(
    async () => (annotate = await defaultAnnotator.prepare({ set, vocabulary }, {})),
  );
  const times = [];
  for (const id of range(21, size))
    times.push(await secondsOf(() => annotate([{ ...picture(id), accepted: [] }], 12)));
  table[size] = { 'one photo, ms': fixed(1000 * median(times)), 'background refit, s': fixed(fit) };
}
console.table(table);
