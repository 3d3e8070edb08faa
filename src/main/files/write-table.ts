import { stringify } from 'csv-stringify/sync';
import { writeAtomically } from './write-atomically.ts';

/** CSV that a spreadsheet opens as UTF-8, and in which no cell can run as a formula. */
export function writeTable(file: string, rows: (string | number | null | undefined)[][]): Promise<void> {
  return writeAtomically(file, stringify(rows, { bom: true, escape_formulas: true }));
}
