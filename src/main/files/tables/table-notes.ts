import { TABLE_FIELDS } from '../../../shared/domain.ts';
import { LEVEL_SEPARATOR } from '../../../shared/keyword-path.ts';
import type { Table } from './keyword-table.ts';

const quoted = (texts: string[]) => texts.map((text) => `"${text}"`).join(', ');

/** What a person should check about the keywords that were read. */
export function warningsAbout({ rows, layout }: Table): string[] {
  const keywords = rows.flatMap((row) => row.keywords);
  if (keywords.length === 0)
    return [
      layout?.columns.keywords.length === 0
        ? 'No keywords were found in the table: no column was taken for them.'
        : 'No keywords were found in the table.',
    ];
  const termId = layout?.system?.name === 'Islandora' && keywords.find((keyword) => /^\d+$/.test(keyword));
  return termId
    ? [`"${termId}" may be a term’s number in Islandora. If so, export the terms by their names.`]
    : [];
}

/** Which sheet and columns were used, and which were left. */
export function notesAbout(table: Table): string[] {
  if (!table.layout) return warningsAbout(table);
  const { sheet, headings, columns, system } = table.layout;
  const used = TABLE_FIELDS.flatMap((field) =>
    columns[field].length > 0 ? `${quoted(columns[field].map((i) => headings[i]!))} as ${field}` : [],
  );
  const left = headings.filter((heading, i) => heading && !Object.values(columns).flat().includes(i));
  const otherSheets = sheet.names?.filter((name) => name !== sheet.name) ?? [];
  const path = table.rows.flatMap((row) => row.keywords).find((keyword) => keyword.includes(LEVEL_SEPARATOR));
  return [
    ...warningsAbout(table),
    otherSheets.length > 0 && `Read the sheet "${sheet.name}", and left ${quoted(otherSheets)}.`,
    `Used ${system ? `${system.name}’s columns` : 'the columns'} ${used.join('; ')}.`,
    left.length > 0 && `Left ${quoted(left)}.`,
    path && `A bar was taken to part the levels of one keyword, as in "${path}".`,
  ].filter((note): note is string => Boolean(note));
}
