import { TABLE_FIELDS, type TableField, type TableOptions } from '../../../shared/domain.ts';
import { systemOf } from './catalogue-systems.ts';

export const HEADER_WITHIN_LINES = 30;

export type Columns = Record<TableField, number[]>;

/** For each field, the best headings first, as `plainly` gives them. */
const HEADINGS: Record<TableField, RegExp[]> = {
  file: [
    /^file$/,
    /^(source|digital|original)?(file|image|photo|picture|path)(name|path|file|url)?$/,
    /^(digitalobject(path|ur[il])|objectlocation)$/,
  ],
  identifier: [
    /^identifier$/,
    /^((object|item|local|record)?id(entifier)?|(accession|catalog(ue)?|inventory|object|call|reference)(no|number|code)|ref)$/,
  ],
  title: [/^title$/],
  caption: [/^caption$/, /^(description(long|abstract)?|abstract|scopeandcontent)$/],
  date: [/^date$/, /^(date(created|taken|(time)?original)|creat(ed|iondate)|year)$/, /^(date)?issued$/],
  keywords: [
    /^(keyword|tag|(topical|local|lc|lcsh|tgm|aat|hierarchical)?subject)s?(terms?|headings?|accesspoints|\(s\))?(lcsh|lctgm|tgm|aat|fast|mesh|local|other|topic(al)?|general|geographic|names?|keywords?)?\d*$/,
  ],
};

/** Without case, blanks, a schema's prefix, a language or a remark in brackets. */
const plainly = (heading: string) =>
  heading
    .normalize('NFKC')
    .toLowerCase()
    .trim()
    .replace(/^(dc(terms)?[:._]|dublin core ?:|field_)/, '')
    .replace(/\[[^[]*\]$|\([^(]*\)$|@[\w-]+$/, '')
    .replace(/[\s"._#:*–-]/g, '');

/** The columns with this very heading or, failing that, with one like it. */
export function columnsHeaded(headings: string[], wanted: string): number[] {
  const where = (form: (heading: string) => string) =>
    headings.flatMap((heading, i) => (heading && form(heading) === form(wanted) ? i : []));
  const same = where((heading) => heading.trim());
  return same.length > 0 ? same : where(plainly);
}

/** Keywords are taken from all their columns. For any other field, a row's first filled one counts. */
export function columnsAmong(headings: string[], given: TableOptions['columns'] = {}): Columns {
  const system = systemOf(headings);
  const plain = headings.map(plainly);
  const chosen = (field: TableField) =>
    [given[field] ?? []].flat().flatMap((one) => columnsHeaded(headings, one));
  const taken = TABLE_FIELDS.flatMap(chosen);
  function usual(field: TableField): number[] {
    const ranks = [...(system?.headings?.[field] ?? []), ...HEADINGS[field]]
      .map((known) =>
        plain.flatMap((one, i) =>
          known.test(one) && !taken.includes(i) && !system?.misleading?.test(one) ? i : [],
        ),
      )
      .filter(({ length }) => length > 0);
    const all = field === 'file' && system ? ranks.flat() : (ranks[0] ?? []);
    // Omeka's tags also arrange its site ("featured"), so its subjects go before them.
    const subjects = system?.name === 'Omeka' ? all.filter((i) => plain[i] !== 'tags') : [];
    return subjects.length > 0 ? subjects : all;
  }
  return Object.fromEntries(
    TABLE_FIELDS.map((field) => [
      field,
      [...new Set(given[field] === undefined ? usual(field) : chosen(field))],
    ]),
  ) as Columns;
}

/** How many fields have a column. Zero if rows could not find their photos, or would bring them nothing. */
export function meritOf(columns: Columns): number {
  const known = TABLE_FIELDS.filter((field) => columns[field].length > 0);
  return known.length > 1 && (known.includes('file') || known.includes('identifier')) ? known.length : 0;
}

/** The row with the most known headings or, failing any, the widest. */
export function bestHeader<Row extends { cells: string[] }>(
  rows: Row[],
  { columns }: TableOptions,
): Row | undefined {
  return rows
    .map((row) => {
      const merit = meritOf(columnsAmong(row.cells, columns));
      return { row, merit, width: merit > 0 ? 0 : new Set(row.cells.filter(Boolean)).size };
    })
    .sort((a, b) => b.merit - a.merit || b.width - a.width)[0]?.row;
}
