// A library of Corel photos that a bench works in directly, with Corel's terms as its vocabulary.
import { join } from 'node:path';
import { seededRandom, shuffled } from '../src/main/maths/random.ts';
import { photoIdsAt } from '../src/main/workbench/folders/roots.ts';
import { Workbench } from '../src/main/workbench/workbench.ts';
import { commandsFor } from '../test/support/command.ts';
import { write } from '../test/support/files.ts';
import { asCorpus, havingSeen } from './seen-library.ts';
import { corel, renamedCopies, scratch } from './support.ts';

const TRAINING_PHOTOS = 1000;

const all = corel('train');
const terms = write(
  join(scratch(), 'terms.txt'),
  [...new Set(all.flatMap(({ keywords }) => keywords))].join('\n'),
);
export const train = renamedCopies(
  shuffled(all, seededRandom(0)).slice(0, TRAINING_PHOTOS),
  join(scratch(), 'a'),
);
export const test = renamedCopies(corel('test'), join(scratch(), 'b'));
const emptyLibrary = await havingSeen([...train, ...test]);

/** `truth` has the true keywords of the `others` by their ids, which the library is not told. */
export async function corelLibrary(examples, others) {
  const folder = emptyLibrary();
  const tagwright = commandsFor(folder);
  await tagwright('vocabulary', 'import', terms);
  await tagwright('import', asCorpus([...examples, ...others.map(({ image }) => ({ image }))]));
  const workbench = new Workbench(folder);
  const truth = new Map(others.map(({ image, keywords }) => [photoIdsAt(workbench, [image])[0], keywords]));
  return { workbench, truth };
}
