import type { TableField } from './domain.ts';

/** A file that the user chose in a dialog, or dropped. The page hands its ticket back to use it. */
export interface ChosenFile {
  ticket: number;
  name: string;
}

/** A cell that shows a mark which may part keywords, or may not. */
export interface SeparatorDoubt {
  mark: '|' | ',';
  line: number;
  text: string;
}

export const questionOf = ({ mark, line, text }: SeparatorDoubt): string =>
  `Line ${line} has "${text.slice(0, 80)}", where ` +
  (mark === '|'
    ? 'a bar may part keywords, or the levels of one keyword'
    : 'a comma may part keywords, or be part of one');

/** A catalogue table as it would be read. */
export interface TablePreview {
  sheet?: string;
  sheets: string[];
  system?: string;
  headings: string[];
  columns: Record<TableField, string[]>;
  separator: string;
  doubt?: SeparatorDoubt;
  /** It has a column that finds the photos, and one that brings them something. */
  isUsable: boolean;
  warnings: string[];
  rowCount: number;
  /** The rows that find their photo. */
  foundCount: number;
  rows: {
    line: number;
    photo?: string;
    miss?: { name: string; problem: string };
    title?: string;
    date?: string;
    keywords: string[];
  }[];
}
