// Writes vectors.bin and never-by-name.json in resources/starter. Run it after any change to the two lists there:
// node --import ./bench/load-source.ts scripts/embed-starter.ts
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fitBarredWeights } from '../src/main/annotation/names/never-by-name.ts';
import { VectorFile } from '../src/main/files/vector-file.ts';
import { WORD_SPACE } from '../src/main/spaces/spaces.ts';
import { generalWords, shippedPhrases } from '../src/main/workbench/words/general-words.ts';
import { keyOfPhrase } from '../src/main/workbench/words/phrase-vectors.ts';

const SHIPPED = 'resources/starter/vectors.bin';

const folder = mkdtempSync(join(tmpdir(), 'tagwright-'));
const earlier = new VectorFile(SHIPPED, WORD_SPACE.width);
const fresh = new VectorFile(join(folder, 'vectors.bin'), WORD_SPACE.width);
for (const phrase of new Set(shippedPhrases()))
  fresh.add(keyOfPhrase(phrase), earlier.get(keyOfPhrase(phrase)) ?? (await WORD_SPACE.embedText(phrase)));
copyFileSync(join(folder, 'vectors.bin'), SHIPPED);
rmSync(folder, { recursive: true });

const { barred, areBarred } = generalWords((phrase) => fresh.get(keyOfPhrase(phrase))!);
const weights = await fitBarredWeights(barred.examples, areBarred);
writeFileSync(
  'resources/starter/never-by-name.json',
  JSON.stringify(weights.map((weight) => Number(weight.toFixed(3)))),
);
