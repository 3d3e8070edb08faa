// A table in a text file, with commas, semicolons, tabs or bars between its columns.
import { readFile } from 'node:fs/promises';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { CsvError, parse, type Options } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import type { TableOptions } from '../../../shared/domain.ts';
import { extensionOf, PICTURE_EXTENSIONS } from '../picture-extensions.ts';
import { readText } from '../read-text.ts';
import type { CellEdits, Sheet, SheetRow } from './sheet.ts';
import { asTextCell, fromTextCell } from './table-cells.ts';
import { bestHeader, HEADER_WITHIN_LINES } from './table-header.ts';

const DELIMITERS = [',', ';', '\t', '|'];
const MOST_LINES = 2e6;
const AFTER_LINE = /(?<=\n|\r(?!\n))/;
const LINE_END = /\r\n|\n|\r/g;

/** A row with the text that it was read from. */
type Row = SheetRow & { written: string };

export const cellsOf = (text: string, delimiter: string, options?: Options): string[][] =>
  parse(text, {
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    ...options,
  });

export function headingsIn(line: string, delimiter: string, options?: Options): string[] {
  try {
    return cellsOf(line, delimiter, options)[0]?.map((cell) => cell.trim()) ?? [];
  } catch {
    return [];
  }
}

export async function readLines(file: string): Promise<string[]> {
  const lines = (await readText(file)).split(AFTER_LINE, MOST_LINES + 1);
  if (lines.length > MOST_LINES) throw new Error('It has more than two million lines');
  return lines;
}

/** Whether a quote that belongs to a text was taken to open a cell, which then ran on over other cells or rows. */
function hasStrayQuote({ written, cells }: Row, delimiter: string, width: number): boolean {
  if (!written.includes('"')) return false;
  const lines = written.split(AFTER_LINE).map((line) => line.split(delimiter));
  if (lines.length === 1 && (cells.length >= width || lines[0]!.length === cells.length)) return false;
  if (headingsIn(written, delimiter, { relax_quotes: false, rtrim: true }).length === 0) return true;
  // Two stray quotes may pair up. Each line is then a whole row by itself.
  const isPicture = (cell: string) => PICTURE_EXTENSIONS.has(extensionOf(cell.trim()));
  const fileColumn = lines[0]!.findIndex(isPicture);
  const isRow = (line: string[]) =>
    (delimiter === '\t' && line.length === width) ||
    (line.length >= width && isPicture(line[fileColumn] ?? ''));
  return lines.length > 1 && lines.every(isRow);
}

/** Tab-parted exports, such as CONTENTdm's, quote nothing. Undefined unless each line is a whole row. */
function unquotedRows(lines: string[], firstLine: number): Row[] | undefined {
  const rows = lines.map((written, i) => ({
    line: firstLine + i,
    written,
    cells: written
      .replace(LINE_END, '')
      .split('\t')
      .map((cell) => /^"((?:[^"]|"")*)"$/.exec(cell)?.[1]?.replaceAll('""', '"') ?? cell),
  }));
  const isWhole = ({ cells, written }: Row) => cells.length === rows[0]!.cells.length || !written.trim();
  return rows.every(isWhole) ? rows : undefined;
}

function rowsOf(lines: string[], firstLine: number, delimiter: string): { rows: Row[]; isQuoted: boolean } {
  const rows: Row[] = [];
  let at = 0;
  let isClosed = true;
  function keep(cells: string[]): null {
    const count = 1 + (cells.join().match(LINE_END)?.length ?? 0);
    rows.push({ line: firstLine + at, cells, written: lines.slice(at, (at += count)).join('') });
    return null;
  }
  try {
    cellsOf(lines.join(''), delimiter, { on_record: keep });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    isClosed = false;
  }
  const stray = rows.find((row) => hasStrayQuote(row, delimiter, rows[0]!.cells.length));
  if (isClosed && !stray) return { rows, isQuoted: true };
  const unquoted = delimiter === '\t' && unquotedRows(lines, firstLine);
  if (unquoted) return { rows: unquoted, isQuoted: false };
  throw new Error(
    `Line ${stray?.line ?? firstLine + at} opens a quote that its cell does not close. Remove it, or save the table again from a spreadsheet`,
  );
}

/** Every other cell stays as it was written, with its quotes and blanks. */
function edited(row: Row, texts: Map<number, string>, delimiter: string, isQuoted: boolean): string {
  const [ending] = /[\r\n]*$/.exec(row.written)!;
  const pieces = row.written.slice(0, row.written.length - ending.length).split(delimiter);
  const cells = row.cells.map((cell) => pieces.splice(0, cell.split(delimiter).length).join(delimiter));
  for (const [column, text] of texts) {
    const quoted = Boolean(cells[column]?.startsWith('"'));
    cells[column] = isQuoted
      ? stringify([[asTextCell(text)]], { delimiter, eof: false, quoted, quoted_match: /\r/ })
      : asTextCell(text).replace(/[\t\r\n]/g, ' ');
  }
  return cells.join(delimiter) + ending;
}

async function encodedLike(file: string, text: string): Promise<Buffer> {
  const encoding = getBOMEncoding(await readFile(file));
  if (!encoding?.startsWith('utf-16')) return Buffer.from(encoding ? `\uFEFF${text}` : text);
  const bytes = Buffer.from(`\uFEFF${text}`, 'utf16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}

export async function readDelimitedText(file: string, options: TableOptions): Promise<Sheet> {
  const lines = await readLines(file);
  const { above, delimiter } = bestHeader(
    lines
      .slice(0, HEADER_WITHIN_LINES)
      .flatMap((line, i) =>
        DELIMITERS.map((one) => ({ above: i, delimiter: one, cells: headingsIn(line, one) })),
      ),
    options,
  )!;
  const { rows, isQuoted } = rowsOf(lines.slice(above), above + 1, delimiter);
  const [header = { line: 1, cells: [] }, ...rest] = rows.map(({ line, cells }) => ({
    line,
    cells: cells.map(fromTextCell),
  }));
  function withEdits(edits: CellEdits): Promise<Buffer> {
    const written = rows.map((row) =>
      edits.has(row.line) ? edited(row, edits.get(row.line)!, delimiter, isQuoted) : row.written,
    );
    return encodedLike(file, lines.slice(0, above).join('') + written.join(''));
  }
  return { header, rows: rest, delimiter, withEdits };
}
