// Writes the .bin and .json files in resources/starter. Run it after any change to the lists there:
// node --import ./bench/load-source.ts scripts/embed-starter.ts
import { rmSync, writeFileSync } from 'node:fs';
import { fitBarredWeights } from '../src/main/annotation/names/never-by-name.ts';
import { VectorFile } from '../src/main/files/vector-file.ts';
import { TEXT_SPACES, WORD_SPACE } from '../src/main/spaces/spaces.ts';
import { generalWords, shippedPhrases } from '../src/main/workbench/words/general-words.ts';
import { keyOfPhrase, PhraseVectors, shippedFileOf } from '../src/main/workbench/words/phrase-vectors.ts';

for (const space of TEXT_SPACES) {
  const file = shippedFileOf(space);
  const earlier = new VectorFile(file, space.width);
  rmSync(file);
  const fresh = new VectorFile(file, space.width);
  for (const phrase of new Set(shippedPhrases(space))) {
    const key = keyOfPhrase(space, phrase);
    fresh.add(key, earlier.get(key) ?? (await space.embedText(phrase)));
  }
}

const phrases = new PhraseVectors(WORD_SPACE);
const { barred, areBarred } = generalWords((phrase) => phrases.get(phrase)!);
const weights = await fitBarredWeights(barred.examples, areBarred);
writeFileSync(
  'resources/starter/never-by-name.json',
  JSON.stringify(weights.map((weight) => Number(weight.toFixed(3)))),
);
