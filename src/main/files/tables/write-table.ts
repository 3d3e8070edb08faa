import { stringify } from 'csv-stringify/sync';
import { asTextCell } from './table-cells.ts';
import { writeAtomically } from '../write-atomically.ts';

type Cells = (string | number | null | undefined)[][];

/** CSV that a spreadsheet opens as UTF-8, and in which no cell can run as a formula. */
export function tableText(rows: Cells): string {
  // Where columns are parted by semicolons, an unquoted one would start a cell of its own.
  return stringify(rows, { bom: true, cast: { string: asTextCell }, quoted_match: /[;\t\r]/ });
}

export const writeTable = (file: string, rows: Cells): Promise<void> =>
  writeAtomically(file, tableText(rows));
