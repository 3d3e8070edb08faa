import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom, shuffled } from '../src/main/maths/random.ts';
import { temporaryFolder, write } from '../test/support/files.ts';
import { DATA } from '../test/support/real-data.ts';

const removals = [];
process.on('exit', () => removals.forEach((remove) => remove()));
export const scratch = () => temporaryFolder((remove) => removals.push(remove));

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

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The median of several tries, in milliseconds. `action` is given the try's number. */
export async function millisecondsOf(action, tries = 9) {
  const times = [];
  for (let i = 0; i < tries; i++) times.push(1000 * (await secondsOf(() => action(i))));
  return fixed(median(times));
}

export function peer(...args) {
  const options = { encoding: 'utf8', maxBuffer: 2 ** 30 };
  const { status, stdout, stderr } = spawnSync(
    process.env.PYTHON ?? 'python3',
    ['bench/peers.py', ...args.map(String)],
    options,
  );
  if (status !== 0)
    throw new Error(
      `The peer did not run; bench/peers.py says what it needs.\n${String(stderr).slice(-2000)}`,
    );
  return JSON.parse(stdout.trim().split('\n').at(-1));
}

/** Of a process and all under it, in MB, counting shared pages once. Linux only. */
export function memoryOf(processId) {
  const read = (name) => readFileSync(join('/proc', String(processId), name), 'utf8');
  try {
    const children = readdirSync(join('/proc', String(processId), 'task')).flatMap(
      (task) => read(join('task', task, 'children')).match(/\d+/g) ?? [],
    );
    return children.reduce(
      (sum, child) => sum + memoryOf(Number(child)),
      Number(/^Pss:\s+(\d+)/m.exec(read('smaps_rollup'))[1]) / 1000,
    );
  } catch {
    return 0;
  }
}

/** Samples a process's memory until the result is called, which gives the most. */
export function watchMemory(processId) {
  let most = 0;
  const timer = setInterval(() => (most = Math.max(most, memoryOf(processId))), 1000);
  return () => {
    clearInterval(timer);
    return Math.round(Math.max(most, memoryOf(processId)));
  };
}

/** A different trailer on each copy keeps it from being recognised as a duplicate. */
export function distinctCopies(source, count) {
  const folder = scratch();
  const names = readdirSync(join(DATA, source));
  for (let i = 0; i < count; i++)
    write(
      join(folder, `${i}.jpg`),
      Buffer.concat([readFileSync(join(DATA, source, names[i % names.length])), Buffer.from(String(i))]),
    );
  return folder;
}
