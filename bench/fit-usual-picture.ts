// Writes the word model's mean vector for photos of all kinds, against which a topic's pictures are named.
import { meanVector } from '../src/main/maths/rows.ts';
import { WORD_SPACE } from '../src/main/spaces/spaces.ts';
import { Workbench } from '../src/main/workbench/workbench.ts';
import { write } from '../test/support/files.ts';
import { corpusLines } from '../test/support/real-data.ts';
import { havingSeen, vectorOfFile } from './seen-library.ts';
import { corel, fixed } from './support.ts';

const sets = [
  corel('train'),
  corpusLines('phrases/captions.jsonl'),
  corpusLines('textbook-figures/items.jsonl'),
];
const workbench = new Workbench((await havingSeen(sets.flat()))());
const vectorOf = ({ image }) => vectorOfFile(workbench, image, WORD_SPACE);
const usual = meanVector(sets.map((photos) => meanVector(photos.map(vectorOf))));
workbench.close();
write(
  'src/main/discovery/naming/usual-picture.json',
  JSON.stringify([...usual].map((value) => fixed(value, 4))),
);
