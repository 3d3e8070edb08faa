import { InvalidArgumentError, Option } from 'commander';
import { TABLE_FIELDS, type TableField, type TableOptions } from '../../shared/domain.ts';

export interface TableFlags {
  column?: TableOptions['columns'];
  separator?: string;
  sheet?: string;
}

function column(text: string, earlier: TableOptions['columns'] = {}): TableOptions['columns'] {
  const [, name = '', heading = ''] = /^([^=]*)=(.*)$/s.exec(text) ?? [];
  const field = name.toLowerCase() as TableField;
  if (TABLE_FIELDS.includes(field)) return { ...earlier, [field]: [earlier[field] ?? [], heading].flat() };
  throw new InvalidArgumentError(`Give FIELD=HEADING, where the field is one of ${TABLE_FIELDS.join(', ')}.`);
}

export const columnOption = (): Option =>
  new Option(
    '--column <field=heading>',
    'which column holds a field; may be repeated, also for one field',
  ).argParser(column);
export const separatorOption = (): Option =>
  new Option(
    '--separator <text>',
    'what stands between keywords in a cell (default: ";", or what the table uses)',
  );
export const sheetOption = (): Option =>
  new Option('--sheet <name>', 'which sheet of a workbook is the table');

export const tableOptionsIn = ({ column: columns, separator, sheet }: TableFlags): TableOptions => ({
  columns,
  separator: separator || undefined,
  sheet,
});
