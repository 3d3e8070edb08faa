// npm run bench [NAME…]. docs/quality.md and docs/performance.md say what each one measures.
import './load-source.ts';
import { DATA, hasData } from '../test/support/real-data.ts';

const BENCHES = [
  'annotation',
  'first-day',
  'papers',
  'discovery',
  'names',
  'update',
  'watch',
  'review',
  'key-presses',
  'bulk',
  'edits',
  'speed',
  'scale',
  'window',
];
/** These measure the picture model alone. */
const WITHOUT_WORD_MODEL = new Set(['papers', 'update', 'watch', 'edits']);
const names = process.argv.length > 2 ? process.argv.slice(2) : BENCHES;

if (!hasData) throw new Error(`There is no benchmark data in ${DATA}. Set TAGWRIGHT_DATA.`);
for (const name of names) {
  if (![...BENCHES, 'fit-confidence', 'fit-usual-picture'].includes(name))
    throw new Error(`The benchmarks are ${BENCHES.join(', ')}.`);
  console.log(`\n${name}`);
  process.env.TAGWRIGHT_WORD_MODEL = WITHOUT_WORD_MODEL.has(name) ? 'off' : 'on';
  await import(`./${name}.ts`);
}
