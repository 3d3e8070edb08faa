import { relative, resolve } from 'node:path';
import { readKeywordTable } from '../files/keyword-table.ts';
import { fileMatcher } from '../files/match-files.ts';
import type { Source } from './read-source.ts';

/** Gives a source's entries the table's keywords. A row that means no file, or several, is listed as skipped. */
export async function applyKeywordTable(source: Source, given: string, separator?: string): Promise<void> {
  const table = resolve(given);
  const { rows, skipped } = await readKeywordTable(table, separator);
  const entries = new Map(source.entries.map((entry) => [entry.file, entry]));
  const match = fileMatcher(source.folder, [...entries.keys()]);

  for (const { line, file, keywords } of rows) {
    const matches = match(file);
    if (matches.length === 1) {
      entries.get(matches[0]!)!.keywords.push(...keywords);
      continue;
    }
    const some = matches.slice(0, 3).map((path) => relative(source.folder, path));
    const problem =
      matches.length === 0 ? 'which is not among the pictures' : `which may be ${some.join(' or ')}`;
    skipped.push({
      file: resolve(source.folder, file),
      reason: `Line ${line} of the table names "${file}", ${problem}`,
    });
  }
  source.skipped = source.skipped.concat(skipped);
}
