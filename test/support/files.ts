import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import sharp from 'sharp';
import { sampleDrawing } from '../../src/main/sample/sample.ts';

/** `whenDone` is given the function that removes the folder. */
export function temporaryFolder(whenDone) {
  const folder = mkdtempSync(join(tmpdir(), 'tagwright-'));
  whenDone(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function write(file, data) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, data);
  return file;
}

/** Even numbers are birds and odd ones are tower cranes. */
export const drawing = (number) => sharp(Buffer.from(sampleDrawing(number).svg), { density: 24 });

export const drawTo = async (file, number) => write(file, await drawing(number).jpeg().toBuffer());

export const range = (count, first = 0) => Array.from({ length: count }, (_, i) => first + i);

/** Draws 0.jpg, 1.jpg and so on, and returns their paths. */
export const drawFolder = (folder, numbers) =>
  Promise.all(numbers.map((n) => drawTo(join(folder, `${n}.jpg`), n)));

export async function drawCorpus(folder, numbers, extra = () => ({})) {
  await drawFolder(folder, numbers);
  const lines = numbers.map((n) =>
    JSON.stringify({ image: `${n}.jpg`, ...sampleDrawing(n).texts, ...extra(n) }),
  );
  return write(join(folder, 'cranes.jsonl'), lines.join('\n'));
}
