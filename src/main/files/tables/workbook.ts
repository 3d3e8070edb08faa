import { readFile, stat } from 'node:fs/promises';
import { read, SSF, utils, write, type CellObject, type WorkBook, type WorkSheet } from '@e965/xlsx';
import { unzipSync, zipSync, type Unzipped } from 'fflate';
import type { TableOptions } from '../../../shared/domain.ts';
import { reasonOf, UserError } from '../../../shared/user-error.ts';
import { editWorkbook } from './edit-workbook.ts';
import type { CellEdits, Sheet, SheetRow } from './sheet.ts';
import { bestHeader, HEADER_WITHIN_LINES } from './table-header.ts';

const MOST_BYTES = 200e6;
const MOST_MERGED_ROWS = 10_000;
const formats = SSF as {
  is_date: (format: string) => boolean;
  format: (format: string, value: number, options: { date1904?: boolean }) => string;
};

function checkSize(bytes: number): void {
  if (bytes > MOST_BYTES) throw new RangeError(`It unpacks to more than ${MOST_BYTES / 1e6} MB`);
}

/** The sizes are added up before anything is unpacked, and no part can outgrow the size that it declares. */
function unpack(bytes: Buffer): Unzipped {
  let total = 0;
  unzipSync(bytes, { filter: ({ originalSize }) => (checkSize((total += originalSize)), false) });
  return unzipSync(bytes);
}

function open(bytes: Buffer): { book: WorkBook; parts?: Unzipped } {
  try {
    const signature = bytes.toString('hex', 0, 2);
    if (signature !== '504b' && signature !== 'd0cf') throw new Error('Not a workbook');
    const parts = signature === '504b' ? unpack(bytes) : undefined;
    const options = { dense: true, cellNF: true, cellHTML: false };
    return { parts, book: read(parts ? zipSync(parts, { level: 0 }) : bytes, options) };
  } catch (error) {
    if (error instanceof RangeError) throw error;
    throw new Error(
      /password|encrypt/i.test(reasonOf(error))
        ? 'It is protected by a password. Save a copy without one'
        : 'It is damaged, or is not a workbook. Open it in a spreadsheet and save it again',
      { cause: error },
    );
  }
}

/** As the spreadsheet shows it, so that 0007 keeps its zeros. But a date gets its whole year, and a long number all its digits. */
function textOf({ t, v, w, z }: CellObject, date1904?: boolean): string {
  if (t === 'e' || v === undefined) return '';
  if (typeof v !== 'number') return typeof v === 'string' ? v : (w ?? String(v));
  const format = String(z ?? 'General');
  const codes = formats.is_date(format) ? format.replace(/\[.*?\]|".*?"/g, '') : '';
  if (/d|m.*y|y.*m/i.test(codes))
    return formats.format(/d/i.test(codes) ? 'yyyy-mm-dd' : 'yyyy-mm', v, { date1904 });
  return format === 'General' && !/^0\d/.test(w ?? '') ? String(v) : (w ?? String(v));
}

function rowsOf(sheet: WorkSheet, date1904?: boolean): SheetRow[] {
  const data = (sheet['!data'] ?? []) as (CellObject | undefined)[][];
  const rows = data.map((cells, i) => ({
    line: i + 1,
    cells: Array.from(cells, (cell) => (cell ? textOf(cell, date1904) : '')),
    fixed: cells.flatMap((cell, column) => (cell?.f ? column : [])),
  }));
  // A cell that is merged downwards speaks for each of its rows.
  for (const { s: first, e: last } of sheet['!merges'] ?? []) {
    for (const row of rows.slice(first.r, Math.min(last.r + 1, first.r + MOST_MERGED_ROWS)).filter(Boolean)) {
      while (row.cells.length < first.c) row.cells.push('');
      row.cells[first.c] = rows[first.r]?.cells[first.c] ?? '';
      for (let column = first.c; column <= last.c; column++) row.fixed.push(column);
    }
  }
  return rows.filter(Boolean);
}

/** The sheet that is asked for, or else the first that has known headings. */
export async function readWorkbook(file: string, options: TableOptions): Promise<Sheet> {
  checkSize((await stat(file)).size);
  const { book, parts } = open(await readFile(file));
  const names = book.SheetNames.filter((_, i) => !book.Workbook?.Sheets?.[i]?.Hidden);
  const wanted =
    options.sheet === undefined
      ? names
      : book.SheetNames.filter((name) => name.toLowerCase() === options.sheet!.toLowerCase());
  if (wanted.length === 0)
    throw new Error(
      `It has no sheet "${options.sheet}", only ${names.map((name) => `"${name}"`).join(', ')}`,
    );
  const headers = wanted.flatMap((name) => {
    const all = rowsOf(book.Sheets[name] ?? {}, book.Workbook?.WBProps?.date1904);
    return all.slice(0, HEADER_WITHIN_LINES).map((row) => ({ ...row, name, all }));
  });
  const { name = wanted[0]!, all = [], line = 1, cells = [] } = bestHeader(headers, options) ?? {};
  function withEdits(edits: CellEdits): Uint8Array {
    if (!parts?.['xl/workbook.xml'])
      throw new Error('Only an .xlsx workbook can be given back. Save it as one, and import that');
    return zipSync(editWorkbook(parts, name, edits));
  }
  return { header: { line, cells }, rows: all.filter((row) => row.line > line), name, names, withEdits };
}

const MOST_CELL_CHARACTERS = 32_767;

/** A new workbook in which every cell is text, so none can run as a formula or lose its zeros. */
export function asWorkbook(rows: (string | null | undefined)[][]): Buffer {
  const tooLong = rows.findIndex((row) => row.some((text) => text && text.length > MOST_CELL_CHARACTERS));
  if (tooLong >= 0)
    throw new UserError(
      `Row ${tooLong + 1} has more text than a workbook’s cell can hold. Export it as CSV.`,
    );
  const sheet = utils.aoa_to_sheet(rows.map((row) => row.map((text) => ({ t: 's', v: text ?? '', z: '@' }))));
  sheet['!cols'] = rows[0]!.map(() => ({ wch: 30 }));
  return write(utils.book_new(sheet, 'Catalogue'), {
    type: 'buffer',
    bookSST: true,
    compression: true,
  }) as Buffer;
}
