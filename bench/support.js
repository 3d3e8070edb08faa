import { copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom, shuffled } from '../src/main/maths/random.ts';
import { temporaryFolder, write } from '../test/support/files.js';
import { DATA } from '../test/support/real-data.js';

export const scratch = () => temporaryFolder((remove) => process.on('exit', remove));

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

export const fixed = (value, digits = 1) => Number(value.toFixed(digits));

export async function secondsOf(action) {
  const start = performance.now();
  await action();
  return (performance.now() - start) / 1000;
}

/** Corel-5K's "train" or "test" photos. The disc that each came from is its subject. */
export function corel(part) {
  const rows = readFileSync(join(DATA, `corel5k/${part}.csv`), 'utf8')
    .trim()
    .split(/\r?\n/)
    .slice(1);
  return rows.map((row) => {
    const [name, keywords] = row.split(',');
    return {
      image: join(DATA, 'corel5k', part, name),
      keywords: keywords.split(';').filter(Boolean),
      disc: Math.floor(parseInt(name) / 1000),
    };
  });
}

/** Shuffled copies under meaningless names, since Corel's file numbers give the subject away. Writes FOLDER.csv too. */
export function renamedCopies(photos, folder) {
  mkdirSync(folder, { recursive: true });
  const copies = shuffled(photos, seededRandom(0)).map((photo, i) => {
    const image = join(folder, `${i.toString(36).padStart(4, '0')}.jpg`);
    copyFileSync(photo.image, image);
    return { ...photo, image };
  });
  write(
    `${folder}.csv`,
    ['file,keywords', ...copies.map(({ image, keywords }) => `${image},${keywords.join(';')}`)].join('\n'),
  );
  return copies;
}
