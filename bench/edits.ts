// Whether a file with new bytes is the picture that was there before: edits against the most alike other picture.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { someOf } from '../src/main/maths/random.ts';
import { dot } from '../src/main/maths/rows.ts';
import { SPACES } from '../src/main/spaces/spaces.ts';
import { VisionPool } from '../src/main/vision/vision-pool.ts';
import { SAME_PICTURE } from '../src/main/workbench/folders/same-picture.ts';
import { unattended } from '../src/shared/work.ts';
import { EDITS } from '../test/support/edits.ts';
import { write } from '../test/support/files.ts';
import { DATA } from '../test/support/real-data.ts';
import { fixed, mean, scratch } from './support.ts';

const EDITED = 40;
const vision = new VisionPool();
const isSame = async (...files) =>
  (await vision.overlap({ files, enough: SAME_PICTURE.inPlace }, unattended())) >= SAME_PICTURE.inPlace;
const percentOf = async (verdicts) => fixed(100 * mean((await Promise.all(verdicts)).map(Number)));

const columns = {};
for (const set of ['corel5k/test', 'phrases/images', 'town-archive/images']) {
  const files = readdirSync(join(DATA, set)).map((name) => join(DATA, set, name));
  const vectors = await Promise.all(
    files.map(async (file) =>
      SPACES.dinov2.vectorOf(
        (await vision.describe({ file, kinds: ['dinov2-small'] }, unattended())).descriptors,
      ),
    ),
  );
  const nearestTo = (i) => {
    const likeness = vectors.map((vector, j) => (i === j ? -1 : dot(vector, vectors[i])));
    return files[likeness.indexOf(Math.max(...likeness))];
  };
  const put = (row, value) => ((columns[row] ??= {})[set] = value);
  put('the most alike other picture', await percentOf(files.map((file, i) => isSame(file, nearestTo(i)))));
  const folder = scratch();
  for (const [name, edit] of Object.entries(EDITS)) {
    const verdicts = someOf(files, EDITED).map(async (file, i) =>
      isSame(file, write(join(folder, `${i}.jpg`), await (await edit(file)).jpeg().toBuffer())),
    );
    put(name, await percentOf(verdicts));
  }
}
vision.close();
console.log('Taken for the same picture, %');
console.table(columns);
