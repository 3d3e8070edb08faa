import { relative } from 'node:path';
import type { TablePreview } from '../../../shared/chosen-files.ts';
import { TABLE_FIELDS, type ImportRequest } from '../../../shared/domain.ts';
import { unattended } from '../../../shared/work.ts';
import { openTable } from '../../files/tables/keyword-table.ts';
import { meritOf } from '../../files/tables/table-header.ts';
import { warningsAbout } from '../../files/tables/table-notes.ts';
import type { Workbench } from '../workbench.ts';
import { matchRows, readingFor } from './match-rows.ts';
import { readSource } from './read-source.ts';

const ROWS_SHOWN = 30;

/** What an import would make of its table. It changes nothing. */
export async function previewTable({ library }: Workbench, request: ImportRequest): Promise<TablePreview> {
  const table = await openTable(request.keywordTable!, readingFor(library, request));
  const { sheet, headings, columns, system, separators, doubt } = table.layout!;
  const source = await readSource(request.source, unattended());
  const matched = matchRows(library, table.rows, {
    ...source,
    files: source.entries.map(({ file }) => file),
  });
  const isTelling = ({ row, files }: (typeof matched)[number]) =>
    row.line === doubt?.line || files.length === 0;
  // The first rows, and a few of those that need a look, wherever they are.
  const shown = new Set([...matched.slice(0, ROWS_SHOWN), ...matched.filter(isTelling).slice(0, ROWS_SHOWN)]);
  return {
    sheet: sheet.name,
    sheets: sheet.names ?? [],
    system: system?.name,
    headings: [...new Set(headings.filter(Boolean))],
    columns: Object.fromEntries(
      TABLE_FIELDS.map((field) => [field, [...new Set(columns[field].map((i) => headings[i]!))]]),
    ) as TablePreview['columns'],
    separator: separators[0]!,
    doubt,
    isUsable: meritOf(columns) > 0,
    warnings: [...warningsAbout(table), ...table.skipped.slice(0, 1).map(({ reason }) => `${reason}.`)],
    rowCount: matched.length + table.skipped.length,
    foundCount: matched.filter(({ files }) => files.length > 0).length,
    rows: [...shown].map(({ row: { line, title, date, keywords }, files, misses }) => ({
      line,
      title,
      date,
      keywords,
      photo: files.map((file) => relative(source.folder, file)).join(', ') || undefined,
      miss: misses[0],
    })),
  };
}
