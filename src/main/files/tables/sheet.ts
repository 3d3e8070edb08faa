import type { FileData } from '../write-atomically.ts';

export interface SheetRow {
  /** Where it starts, as an editor or a spreadsheet numbers it. */
  line: number;
  cells: string[];
  /** The columns whose cells cannot be given a text: formulas, and merged cells. */
  fixed?: number[];
}

/** New texts, by line and then by column. */
export type CellEdits = Map<number, Map<number, string>>;

/** A table's cells, whatever kind of file they are in. */
export interface Sheet {
  header: SheetRow;
  rows: SheetRow[];
  /** What parts the columns of a text file. */
  delimiter?: string;
  /** Of a workbook: this sheet, and all that it shows. */
  name?: string;
  names?: string[];
  /** The whole file again, with only these cells changed. */
  withEdits: (edits: CellEdits) => FileData | Promise<FileData>;
}
