// Describing thousands of photos takes many minutes, so benches share the vectors of one library.
import { hash } from 'node:crypto';
import { copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findContent } from '../src/main/library/contents.ts';
import { storedVector } from '../src/main/workbench/pictures.ts';
import { commandsFor } from '../test/support/command.ts';
import { write } from '../test/support/files.ts';
import { asJsonLines } from '../test/support/real-data.ts';
import { scratch } from './support.ts';

/** Set it to a folder to keep the vectors between runs. */
const SEEN = process.env.TAGWRIGHT_BENCH_LIBRARY ?? join(scratch(), 'seen');

export const asCorpus = (lines) => write(join(scratch(), 'photos.jsonl'), asJsonLines(lines));

/** Returns a function that makes an empty library in which these photos need not be described again. */
export async function havingSeen(photos) {
  const tagwright = commandsFor(SEEN);
  await tagwright(
    'import',
    asCorpus([...new Set(photos.map(({ image }) => image))].map((image) => ({ image }))),
  );
  // An undone import keeps its vectors.
  await tagwright('undo');
  return () => {
    const folder = join(scratch(), 'library');
    mkdirSync(folder);
    copyFileSync(join(SEEN, 'library.sqlite'), join(folder, 'library.sqlite'));
    return folder;
  };
}

export const vectorOfFile = ({ library }, file, space) =>
  storedVector(library, findContent(library, hash('sha256', readFileSync(file))), space);
