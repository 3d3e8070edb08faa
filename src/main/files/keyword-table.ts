import {
  CATALOGUE_FIELDS,
  type Catalogued,
  type Skipped,
  type TableField,
  type TableOptions,
} from '../../shared/domain.ts';
import { tidyKeywords } from '../../shared/keyword-path.ts';
import { reasonOf, UserError } from '../../shared/user-error.ts';
import { extensionOf } from './picture-extensions.ts';
import { readText } from './read-text.ts';
import { fromTextCell, splitList } from './table-cells.ts';
import { cellsOf, columnsAmong, findHeader, headingsIn } from './table-header.ts';

export interface KeywordRow extends Catalogued {
  line: number;
  /** Empty if the row has only an identifier. */
  file: string;
  keywords: string[];
}

interface Table {
  rows: KeywordRow[];
  skipped: Skipped[];
}

/** Below this many rows, commas are as likely to be part of a name ("Washington, D.C."). */
const ENOUGH_ROWS_TO_DOUBT = 5;
const MOST_ROWS = 2e6;

/** What catalogues put where there is no identifier. */
export const isPlaceholder = (identifier: string): boolean =>
  /^(n ?a|none|null|nil|unknown|tb[acd]|s ?n|no (id|number)|0*)$/i.test(
    identifier.replace(/[^\p{L}\p{N} ]/gu, '').trim(),
  );

/** `cells` gives a line's values of a field, each keyword as one. */
function addRow(
  table: Table,
  name: string,
  line: number,
  cells: () => (field: TableField) => string[],
): void {
  try {
    const of = cells();
    const texts = Object.fromEntries(
      CATALOGUE_FIELDS.flatMap((field) => (of(field)[0]?.trim() ? [[field, of(field)[0]!.trim()]] : [])),
    );
    const row: KeywordRow = {
      line,
      file: of('file')[0]?.trim() ?? '',
      keywords: tidyKeywords(of('keywords')),
      ...texts,
    };
    if (row.file || !isPlaceholder(row.identifier ?? '')) table.rows.push(row);
    else if (row.keywords.length > 0 || Object.keys(texts).length > 0) throw new Error('It names no file');
  } catch (error) {
    table.skipped.push({ file: name, reason: `Line ${line}: ${reasonOf(error)}` });
  }
}

function checkCommas({ rows }: Table): void {
  const withCommas = rows.filter(({ keywords }) => keywords.some((keyword) => keyword.includes(',')));
  if (
    withCommas.length < Math.max(ENOUGH_ROWS_TO_DOUBT, rows.length / 4) ||
    rows.some(({ keywords }) => keywords.length > 1)
  )
    return;
  const [{ line, keywords }] = withCommas as [KeywordRow];
  throw new Error(
    `Line ${line} has "${keywords[0]}", which may be one keyword or several. ` +
      'Put semicolons between keywords, or import with --separator "," (or ";" to keep the commas)',
  );
}

function parseTable(text: string, name: string, { separator, columns: given }: TableOptions): Table {
  const { start, linesAbove, delimiter, headings, columns, isUsable } = findHeader(text, given);
  const lost = Object.entries(given ?? {}).find(
    ([field, heading]) => heading && columns[field as TableField].length === 0,
  );
  if (lost) throw new Error(`It has no column "${lost[1]}"`);
  if (!isUsable)
    throw new Error(
      'No row near the top has the headings "file" and "keywords". Name other headings with --column',
    );
  const between = separator ?? ';';
  const width = headings.findLastIndex(Boolean) + 1;
  const table: Table = { rows: [], skipped: [] };
  for (const { record: cells, info } of cellsOf(text.slice(start), delimiter).slice(1)) {
    addRow(table, name, linesAbove + info.lines, () => {
      const overflow = cells.slice(width).filter((cell) => cell.trim());
      // "a.jpg;sky;sun": one character parts both columns and keywords, and nobody quoted the cell.
      if (overflow.length > 0 && !(delimiter === between && columns.keywords.includes(width - 1)))
        throw new Error(
          'It has more cells than the header; put quotes around a cell that holds the delimiter',
        );
      return (field) => {
        const own = columns[field].map((column) => fromTextCell(cells[column] ?? ''));
        return field === 'keywords' ? [...own, ...overflow].flatMap((list) => splitList(list, between)) : own;
      };
    });
  }
  // Our own export quotes what it must, so its commas are parts of names.
  if (!separator && !headings.includes('dc:subject')) checkCommas(table);
  return table;
}

function parseJsonLines(text: string, name: string, { columns: given }: TableOptions): Table {
  const table: Table = { rows: [], skipped: [] };
  for (const [index, json] of text.split(/\r\n|\n|\r/).entries()) {
    if (!json.trim()) continue;
    addRow(table, name, index + 1, () => {
      const object = Object(JSON.parse(json)) as Record<string, string | string[] | null>;
      const values = Object.values(object);
      const columns = columnsAmong(Object.keys(object), given);
      return (field) => columns[field].flatMap((column) => values[column] ?? []).map(String);
    });
  }
  return table;
}

/** Reads a catalogue table, as a spreadsheet, a person or `export` saved it. */
export async function readKeywordTable(table: string, options: TableOptions = {}): Promise<Table> {
  try {
    if (/^(xlsx?|xlsm|ods|numbers)$/.test(extensionOf(table)))
      throw new Error('It is a workbook. Save its sheet as "CSV UTF-8"');
    const text = await readText(table);
    if (text.split('\n', MOST_ROWS + 1).length > MOST_ROWS)
      throw new Error('It has more than two million lines');
    return (/^(jsonl|ndjson)$/.test(extensionOf(table)) ? parseJsonLines : parseTable)(text, table, options);
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(`Cannot use the keyword table ${table}: ${reasonOf(error)}.`, { cause: error });
  }
}

/** A table's headings, a row to show them by, and the heading that would be taken for each field. */
export async function tableOutline(table: string) {
  const text = await readText(table);
  const { start, delimiter, headings, columns } = findHeader(text);
  const guesses = Object.entries(columns).map(([field, [first]]) => [
    field,
    first === undefined ? '' : headings[first],
  ]);
  const secondLine = text
    .slice(start)
    .split(/\r\n|\n|\r/, 20)
    .slice(1)
    .find((line) => /[\p{L}\p{N}]/u.test(line));
  return {
    headings,
    example: headingsIn(secondLine ?? '', delimiter),
    columns: Object.fromEntries(guesses) as Record<TableField, string>,
  };
}
