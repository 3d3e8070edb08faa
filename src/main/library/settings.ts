import { SURE_FROM, type TableOptions } from '../../shared/domain.ts';
import type { WebSettings } from '../../shared/sources.ts';
import type { Library } from './library.ts';

const read = <Value>(library: Library, name: string) =>
  library.json<Value>('SELECT value FROM setting WHERE name = ?', name);

function store(library: Library, name: string, value: unknown): void {
  library.run('INSERT INTO setting VALUES (@name, @json) ON CONFLICT DO UPDATE SET value = @json', {
    name,
    json: JSON.stringify(value),
  });
}

export const isVocabularyClosed = (library: Library): boolean => read(library, 'closed vocabulary') === true;
export const setVocabularyClosed = (library: Library, isClosed: boolean): void =>
  store(library, 'closed vocabulary', isClosed);

export const sureFrom = (library: Library): number => read(library, 'sure from') ?? SURE_FROM.usual;
export const setSureFrom = (library: Library, probability: number): void =>
  store(library, 'sure from', probability);

const USUAL_WEB_SETTINGS: WebSettings = { budgetMb: 2000, contact: '', language: 'en' };

export const getWebSettings = (library: Library): WebSettings => ({
  ...USUAL_WEB_SETTINGS,
  ...read<Partial<WebSettings>>(library, 'web'),
});
export const setWebSettings = (library: Library, settings: WebSettings): void =>
  store(library, 'web', settings);

/** A catalogue table, the folder that it describes, and how it was read. */
export type ImportedTable = TableOptions & { table: string; source: string };

/** The latest first. */
export const importedTables = (library: Library): ImportedTable[] => read(library, 'tables') ?? [];

export function rememberTable(library: Library, imported: ImportedTable): void {
  const earlier = importedTables(library);
  if (JSON.stringify(earlier[0]) !== JSON.stringify(imported))
    store(library, 'tables', [imported, ...earlier.filter(({ table }) => table !== imported.table)]);
}
