import { parse } from 'csv-parse/sync';
import { TABLE_FIELDS, type TableField, type TableOptions } from '../../shared/domain.ts';

const DELIMITERS = [',', ';', '\t', '|'];
const HEADER_WITHIN_LINES = 30;

/** For each field, the best headings first, without case, blanks or a Dublin Core prefix. */
const HEADINGS: Record<TableField, RegExp[]> = {
  file: [/^file$/, /^(source|digital)?(file|image|photo|picture|path)(name|path|file)?$/],
  identifier: [
    /^identifier$/,
    /^((object|item|local|record)?id(entifier)?|(accession|catalog(ue)?|inventory|object|call|reference)(no|number|code)|ref)$/,
  ],
  title: [/^title$/],
  caption: [/^caption$/, /^(description|scopeandcontent)$/],
  date: [/^date$/, /^(date(created|taken|timeoriginal)|creat(ed|iondate)|year)$/],
  keywords: [/^keywords$/, /^(keyword|tag|subject(term|heading)?)s?\d*$/],
};

const plainly = (heading: string) =>
  heading
    .normalize()
    .toLowerCase()
    .trim()
    .replace(/^dc(terms)?[:._]/, '')
    .replace(/[\s"._#-]/g, '');

export const cellsOf = (text: string, delimiter: string) =>
  parse(text, {
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    info: true,
  }) as unknown as { record: string[]; info: { lines: number } }[];

export function headingsIn(line: string, delimiter: string): string[] {
  try {
    return cellsOf(line, delimiter)[0]?.record.map((cell) => cell.trim()) ?? [];
  } catch {
    return [];
  }
}

export function columnsAmong(
  headings: string[],
  given: TableOptions['columns'] = {},
): Record<TableField, number[]> {
  const where = (test: (heading: string) => boolean) =>
    headings.flatMap((heading, i) => (heading && test(plainly(heading)) ? [i] : []));
  const taken = Object.values(given).map(plainly);
  const columnsOf = (field: TableField) =>
    given[field] === undefined
      ? (HEADINGS[field]
          .map((usual) => where((one) => usual.test(one) && !taken.includes(one)))
          .find(({ length }) => length > 0) ?? [])
      : where((one) => one === plainly(given[field]!));
  return Object.fromEntries(TABLE_FIELDS.map((field) => [field, columnsOf(field)])) as Record<
    TableField,
    number[]
  >;
}

/** The line near the top with the most known headings or, failing any, the widest. */
export function findHeader(text: string, given?: TableOptions['columns']) {
  const lines = text.split(/(?<=\n|\r(?!\n))/, HEADER_WITHIN_LINES);
  const headers = lines.flatMap((line, linesAbove) =>
    DELIMITERS.map((delimiter) => {
      const headings = headingsIn(line, delimiter);
      const columns = columnsAmong(headings, given);
      const known = TABLE_FIELDS.filter((field) => columns[field].length > 0);
      const isUsable = known.length > 1 && (known.includes('file') || known.includes('identifier'));
      const start = lines.slice(0, linesAbove).join('').length;
      return {
        start,
        linesAbove,
        delimiter,
        headings,
        columns,
        isUsable,
        merit: isUsable ? known.length : 0,
      };
    }),
  );
  const widthOf = ({ headings, isUsable }: (typeof headers)[number]) =>
    isUsable ? 0 : headings.filter(Boolean).length;
  return headers.sort((a, b) => b.merit - a.merit || widthOf(b) - widthOf(a))[0]!;
}
