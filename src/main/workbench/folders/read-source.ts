import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename, dirname, extname, parse, resolve } from 'node:path';
import type { Appearance, Catalogued, Corpus, Skipped } from '../../../shared/domain.ts';
import { reasonOf, UserError } from '../../../shared/user-error.ts';
import type { Work } from '../../../shared/work.ts';
import { readCorpusFile } from '../../files/corpus-file.ts';
import { siblingFinder, type Siblings, type SiblingsOf } from '../../files/siblings.ts';
import { scanFolder } from '../../files/scan-folder.ts';
import { findCorpus } from '../../library/corpora.ts';
import type { Library } from '../../library/library.ts';

export interface SourceEntry {
  file: string;
  appearances: Appearance[];
  keywords: string[];
  catalogued?: Catalogued;
}

export interface Source {
  /** What its corpus is read from. Single pictures share a corpus that has no source. */
  corpusSource: string | null;
  /** For its corpus, the best first. */
  names: string[];
  folder: string;
  /** Its entries are its whole corpus, so a photo that it no longer lists has left that corpus. */
  isList?: boolean;
  /** In the order of the input; a file that is listed twice has two. */
  entries: SourceEntry[];
  skipped: Skipped[];
  siblingsOf: SiblingsOf;
}

export const bareEntry = (file: string): SourceEntry => ({ file, appearances: [{}], keywords: [] });

export const isCorpusFile = (path: string): boolean =>
  ['.jsonl', '.ndjson'].includes(extname(path).toLowerCase());

function namesFor(name: string, parent: string): string[] {
  return [name.trim() || 'Photos', `${basename(parent)}/${name}`];
}

/** A source is a path if there is such a file, and otherwise may be a corpus's name. */
export const corpusNamed = (library: Library, source: string): Corpus | undefined =>
  existsSync(source) ? undefined : findCorpus(library, 'name', source);

/** Lists the pictures of a folder, a `.jsonl` corpus or a single file. */
export async function readSource(
  given: string,
  { signal, report }: Work,
  isWanted?: (file: string, siblings: Siblings) => boolean,
): Promise<Source> {
  const path = resolve(given);
  report({ stage: `Looking through ${basename(path)}` });
  const unreadable = (error: unknown) => {
    signal.throwIfAborted();
    throw new UserError(`Cannot read ${path}: ${reasonOf(error)}.`, { cause: error });
  };

  const isFolder = (await stat(path).catch(unreadable)).isDirectory();
  const folder = isFolder ? path : dirname(path);
  if (!isFolder && isCorpusFile(path)) {
    const { lines, skipped } = await readCorpusFile(path);
    const entries = lines.map(({ file, appearance, keywords }) => ({
      file,
      appearances: [appearance],
      keywords,
    }));
    return {
      corpusSource: path,
      names: namesFor(parse(path).name, folder),
      folder,
      isList: true,
      entries,
      skipped,
      siblingsOf: siblingFinder(),
    };
  }

  if (!isFolder)
    return {
      corpusSource: null,
      names: ['Single pictures'],
      folder,
      entries: [bareEntry(path)],
      skipped: [],
      siblingsOf: siblingFinder(),
    };
  const { files, skipped, siblings } = await scanFolder(path, signal, isWanted).catch(unreadable);
  const names = namesFor(basename(folder), dirname(folder));
  return {
    corpusSource: folder,
    names,
    folder,
    entries: files.map(bareEntry),
    skipped,
    siblingsOf: siblingFinder(siblings),
  };
}
