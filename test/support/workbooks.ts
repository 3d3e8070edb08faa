import { readFileSync } from 'node:fs';
import { read, utils, write as writeBook } from '@e965/xlsx';
import { write } from './files.ts';

/** `sheets` has each sheet's rows by its name. A cell is a value, or a cell object of SheetJS. */
export function writeWorkbook(file, sheets, merges = []) {
  const book = utils.book_new();
  for (const [name, rows] of Object.entries(sheets))
    utils.book_append_sheet(
      book,
      { ...utils.aoa_to_sheet(rows), '!merges': merges.map((range) => utils.decode_range(range)) },
      name,
    );
  return write(file, writeBook(book, { type: 'buffer', bookSST: true, bookType: file.split('.').at(-1) }));
}

export const rowsOfWorkbook = (file, name) =>
  utils.sheet_to_json(read(readFileSync(file)).Sheets[name], { header: 1, raw: false, defval: '' });
