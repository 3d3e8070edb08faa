// Needs the publisher's reference vectors, which lie beside the benchmark data.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dot } from '../../src/main/maths/rows.ts';
import { WORD_SPACE } from '../../src/main/spaces/spaces.ts';
import { unattended } from '../../src/shared/work.ts';
import { DATA, hasData } from '../support/real-data.ts';
import { lacksWordModel } from '../support/word-model.ts';
import { openWorkbench } from '../support/workbench.ts';

test.skipIf(!hasData || lacksWordModel)("both halves agree with the publisher's model", async () => {
  const { texts, picture } = JSON.parse(readFileSync(join(DATA, '../notes/siglip2-reference.json'), 'utf8'));
  const { vision } = openWorkbench();
  for (const { text, vector } of texts)
    expect(dot(await vision.embedText(WORD_SPACE, text, unattended()), vector)).toBeGreaterThan(0.995);
  const kinds = WORD_SPACE.descriptors.map(({ kind }) => kind);
  const { descriptors } = await vision.describe({ file: join(DATA, picture.file), kinds }, unattended());
  // The reference has 14 patches each way, and merges none.
  expect(dot(WORD_SPACE.vectorOf(descriptors), picture.vector)).toBeGreaterThan(0.9);
});
