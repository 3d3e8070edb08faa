import { questionOf } from '../../../shared/chosen-files.ts';
import {
  CATALOGUE_FIELDS,
  type Catalogued,
  type Skipped,
  type TableField,
  type TableOptions,
} from '../../../shared/domain.ts';
import { tidyKeywords } from '../../../shared/keyword-path.ts';
import { reasonOf, UserError } from '../../../shared/user-error.ts';
import { extensionOf } from '../picture-extensions.ts';
import { systemOf, type CatalogueSystem } from './catalogue-systems.ts';
import { readDelimitedText, readLines } from './delimited-text.ts';
import { partingOf, separatorIfUsed, splitCell, type Parting } from './separators.ts';
import type { Sheet, SheetRow } from './sheet.ts';
import { columnsAmong, columnsHeaded, meritOf, type Columns } from './table-header.ts';

export interface KeywordRow extends Catalogued {
  line: number;
  /** What its file columns say, the best first. Empty if the row has only an identifier. */
  files: string[];
  keywords: string[];
}

interface Rows {
  rows: KeywordRow[];
  skipped: Skipped[];
}

/** How a sheet is read. */
export interface Layout extends Parting {
  sheet: Sheet;
  headings: string[];
  columns: Columns;
  system?: CatalogueSystem;
  separatorsOf: (column: number) => string[];
  /** Each column of a row that holds keywords, with those as they are written. */
  listsIn: (row: SheetRow) => [column: number, items: string[]][];
  /** The keyword that such an item stands for. */
  nameIn: (item: string) => string;
}

/** JSON Lines have no layout, and leave no doubt. */
export type Table = Rows & { layout?: Layout };

/** `isKeyword` tells the paths that the vocabulary has, whose bars part levels for certain. */
export type Reading = TableOptions & { isKeyword?: (path: string) => boolean };

/** What catalogues put where there is no identifier. */
export const isPlaceholder = (identifier: string): boolean =>
  /^(n ?a|none|null|nil|unknown|tb[acd]|s ?n|no (id|number)|0*)$/i.test(
    identifier.replace(/[^\p{L}\p{N} ]/gu, '').trim(),
  );

/** `cells` gives a line's values of a field, each keyword as one. */
function addRow(table: Rows, name: string, line: number, cells: () => (field: TableField) => string[]): void {
  try {
    const of = cells();
    const filled = (field: TableField) => of(field).flatMap((text) => text.trim() || []);
    const texts = Object.fromEntries(
      CATALOGUE_FIELDS.flatMap((field) =>
        filled(field)
          .slice(0, 1)
          .map((text) => [field, text]),
      ),
    );
    const row: KeywordRow = { line, files: filled('file'), keywords: tidyKeywords(of('keywords')), ...texts };
    if (row.files.length > 0 || !isPlaceholder(row.identifier ?? '')) table.rows.push(row);
    else if (row.keywords.length > 0 || Object.keys(texts).length > 0) throw new Error('It names no file');
  } catch (error) {
    table.skipped.push({ file: name, reason: `Line ${line}: ${reasonOf(error)}` });
  }
}

function layoutOf(sheet: Sheet, { separator, columns: given, isKeyword = () => false }: Reading): Layout {
  const all = sheet.header.cells.map((cell) => cell.trim());
  const headings = all.slice(0, all.findLastIndex(Boolean) + 1);
  const lost = Object.values(given ?? {})
    .flat()
    .find((heading) => heading && columnsHeaded(headings, heading).length === 0);
  if (lost) throw new Error(`It has no column "${lost}"`);
  const columns = columnsAmong(headings, given);
  const system = systemOf(headings);
  const cells = sheet.rows.flatMap(({ line, cells: texts }) =>
    columns.keywords.flatMap((i) =>
      texts[i] ? { line, heading: headings[i]!.toLowerCase(), text: texts[i] } : [],
    ),
  );
  // Our own export quotes what it must, so any other mark is part of a name.
  const isOurs = ['dc:identifier', 'dc:subject', 'file'].every((heading) => headings.includes(heading));
  const parting = isOurs
    ? { separators: [separator ?? ';'] }
    : partingOf(cells, separator ?? (system && separatorIfUsed(cells, system.separator)), isKeyword);
  const { separators } = parting;
  const separatorsOf = (column: number) =>
    system?.name === 'Omeka' && headings[column] === 'tags' ? [',', ...separators] : separators;
  // "a.jpg;sky;sun": one character parts both columns and keywords, and nobody quoted the cell.
  const runsOver = separators.includes(sheet.delimiter!) && columns.keywords.includes(headings.length - 1);
  function listsIn({ cells: texts }: SheetRow): [number, string[]][] {
    const beyond = texts.flatMap((text, i) => (i >= headings.length && text.trim() ? i : []));
    if (beyond.length > 0 && sheet.delimiter && !runsOver)
      throw new Error('It has more cells than the header; put quotes around a cell that holds the delimiter');
    return [...columns.keywords, ...(runsOver ? beyond : [])].map((i) => [
      i,
      splitCell(texts[i] ?? '', separatorsOf(i)),
    ]);
  }
  const nameIn = (item: string) => (system?.decoration ? item.trim().replace(system.decoration, '') : item);
  return { ...parting, sheet, headings, columns, system, separatorsOf, listsIn, nameIn };
}

function rowsIn(name: string, { sheet, columns, system, listsIn, nameIn }: Layout): Rows {
  const table: Rows = { rows: [], skipped: [] };
  // A system's cell may hold several dates or identifiers too, and AtoM fills the gaps with NULL.
  const first = (text: string) =>
    splitCell(text, [system?.separator.includes('|') ? system.separator : '^^']).find(
      (one) => one !== 'NULL',
    ) ?? '';
  for (const row of sheet.rows) {
    addRow(table, name, row.line, () => {
      const keywords = listsIn(row).flatMap(([, items]) => items.map(nameIn));
      return (field) => {
        if (field === 'keywords') return keywords;
        const texts = columns[field].map((column) => row.cells[column] ?? '');
        return system && (field === 'date' || field === 'identifier') ? texts.map(first) : texts;
      };
    });
  }
  return table;
}

async function readJsonLines(file: string, { columns: given }: TableOptions): Promise<Rows> {
  const table: Rows = { rows: [], skipped: [] };
  for (const [index, json] of (await readLines(file)).entries()) {
    if (!json.trim()) continue;
    addRow(table, file, index + 1, () => {
      const object = Object(JSON.parse(json)) as Record<string, string | string[] | null>;
      const values = Object.values(object);
      const columns = columnsAmong(Object.keys(object), given);
      return (field) => columns[field].flatMap((column) => values[column] ?? []).map(String);
    });
  }
  return table;
}

export const unusableTable = (file: string, error: unknown, commandHint?: string): UserError =>
  error instanceof UserError
    ? error
    : new UserError(`Cannot use the keyword table ${file}: ${reasonOf(error)}.`, {
        cause: error,
        commandHint,
      });

/** Reads a table as far as it can be read, whatever doubt remains. */
export async function openTable(file: string, reading: Reading = {}): Promise<Table> {
  try {
    const extension = extensionOf(file);
    if (/^(jsonl|ndjson)$/.test(extension)) return await readJsonLines(file, reading);
    if (extension === 'numbers') throw new Error('It is a Numbers document. Export it to Excel or CSV');
    const read = /^(xls[xm]?|ods)$/.test(extension)
      ? (await import('./workbook.ts')).readWorkbook
      : readDelimitedText;
    const layout = layoutOf(await read(file, reading), reading);
    return { ...rowsIn(file, layout), layout };
  } catch (error) {
    throw unusableTable(file, error);
  }
}

/** Reads a catalogue table, as a spreadsheet, a catalogue system, a person or `export` saved it. It guesses nothing. */
export async function readKeywordTable(file: string, reading: Reading = {}): Promise<Table> {
  const table = await openTable(file, reading);
  const { columns, doubt } = table.layout ?? {};
  if (columns && meritOf(columns) === 0)
    throw unusableTable(
      file,
      'No row near the top has the headings "file" and "keywords"',
      'Name other headings with --column.',
    );
  if (doubt)
    throw unusableTable(
      file,
      questionOf(doubt),
      `Add --separator "${doubt.mark}" if it parts keywords, or --separator ";" if ${doubt.mark === '|' ? 'it parts levels' : 'it does not'}.`,
    );
  return table;
}
