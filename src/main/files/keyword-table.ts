import { parse } from 'csv-parse/sync';
import type { Skipped } from '../../shared/domain.ts';
import { tidyKeywords } from '../../shared/keyword-path.ts';
import { reasonOf, UserError } from '../../shared/user-error.ts';
import { readText } from './read-text.ts';

export interface KeywordRow {
  line: number;
  file: string;
  keywords: string[];
}

const DELIMITERS = [',', ';', '\t', '|'];
const HEADER_WITHIN_LINES = 30;
const FILE_HEADING = /^(source)?(file|image|photo|picture|path)(name|path|file)?$/;
const KEYWORDS_HEADING = /^(keyword|tag|subject)s?$/;
/** Below this many rows, commas are as likely to be part of a name ("Washington, D.C."). */
const ENOUGH_ROWS_TO_DOUBT = 5;

const cellsOf = (text: string, delimiter: string) =>
  parse(text, {
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    info: true,
  }) as unknown as { record: string[]; info: { lines: number } }[];

function findHeader(text: string) {
  const lines = text.split(/(?<=\n|\r(?!\n))/, HEADER_WITHIN_LINES);
  for (const [index, line] of lines.entries()) {
    for (const delimiter of DELIMITERS) {
      const headings = line.split(delimiter).map((cell) => cell.toLowerCase().replace(/[\s"_-]/g, ''));
      const columns = (heading: RegExp) => headings.flatMap((cell, i) => (heading.test(cell) ? [i] : []));
      const [fileColumn] = headings.includes('file') ? columns(/^file$/) : columns(FILE_HEADING);
      const keywordColumns = headings.includes('keywords')
        ? columns(/^keywords$/)
        : columns(KEYWORDS_HEADING);
      if (fileColumn === undefined || keywordColumns.length === 0) continue;
      const body = text.slice(lines.slice(0, index).join('').length);
      const width = headings.findLastIndex(Boolean) + 1;
      return { body, linesAbove: index, delimiter, fileColumn, keywordColumns, width };
    }
  }
  throw new Error('No row near the top has the headings "file" and "keywords"');
}

function parseTable(text: string, table: string, separator: string | undefined) {
  const { body, linesAbove, delimiter, fileColumn, keywordColumns, width } = findHeader(text);
  const between = separator ?? ';';
  const rows: KeywordRow[] = [];
  const skipped: Skipped[] = [];

  for (const { record: cells, info } of cellsOf(body, delimiter).slice(1)) {
    const line = linesAbove + info.lines;
    const file = cells[fileColumn]?.trim() ?? '';
    const overflow = cells.slice(width).filter((cell) => cell.trim());
    try {
      // "a.jpg;sky;sun": one character parts both columns and keywords, and nobody quoted the cell.
      if (overflow.length > 0 && !(delimiter === between && keywordColumns.includes(width - 1))) {
        throw new Error(
          'It has more cells than the header; put quotes around a cell that holds the delimiter',
        );
      }
      const lists = [...keywordColumns.map((column) => cells[column] ?? ''), ...overflow];
      const keywords = tidyKeywords(lists.flatMap((list) => list.split(between)));
      if (file) rows.push({ line, file, keywords });
      else if (keywords.length > 0) throw new Error('It names no file');
    } catch (error) {
      skipped.push({ file: table, reason: `Line ${line}: ${reasonOf(error)}` });
    }
  }

  const withCommas = rows.filter(({ keywords }) => keywords.some((keyword) => keyword.includes(',')));
  const commasMaySeparate = withCommas.length >= Math.max(ENOUGH_ROWS_TO_DOUBT, rows.length / 4);
  if (!separator && commasMaySeparate && rows.every(({ keywords }) => keywords.length < 2)) {
    const [{ line, keywords }] = withCommas as [KeywordRow];
    throw new Error(
      `Line ${line} has "${keywords[0]}", which may be one keyword or several. ` +
        'Put semicolons between keywords, or import with --separator "," (or ";" to keep the commas)',
    );
  }
  return { rows, skipped };
}

/** Reads a table of files and their keywords, as a spreadsheet or a person saved it. */
export async function readKeywordTable(
  table: string,
  separator?: string,
): Promise<{ rows: KeywordRow[]; skipped: Skipped[] }> {
  const text = await readText(table);
  try {
    return parseTable(text, table, separator);
  } catch (error) {
    throw new UserError(`Cannot use the keyword table ${table}: ${reasonOf(error)}.`, { cause: error });
  }
}
