import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Benchmark data, which is not ours to ship. docs/quality.md describes it. */
export const DATA = resolve(
  process.env.TAGWRIGHT_DATA ?? fileURLToPath(new URL('../../../shared/data', import.meta.url)),
);

export const hasData = existsSync(join(DATA, 'polysemy'));

/** A corpus's lines, with absolute paths. */
export function corpusLines(name) {
  const file = join(DATA, name);
  const lines = readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  return lines.map((line) => ({ ...line, image: join(dirname(file), line.image) }));
}

export const asJsonLines = (lines) => lines.map((line) => JSON.stringify(line)).join('\n');
