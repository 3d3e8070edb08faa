import type { TableField } from './domain.ts';

/** A file that the user chose in a dialog, or dropped. The page hands its ticket back to use it. */
export interface ChosenFile {
  ticket: number;
  name: string;
}

/** A catalogue table that waits for its columns to be confirmed. */
export interface WaitingTable extends ChosenFile {
  headings: string[];
  example: string[];
  columns: Record<TableField, string>;
}
