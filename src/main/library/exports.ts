import type { Library } from './library.ts';

/** What the last export said under each identifier. */
export const exportedDigests = (library: Library): Map<string, string> =>
  new Map(
    library
      .all<{ identifier: string; digest: string }>('SELECT * FROM exported_row')
      .map((row) => [row.identifier, row.digest]),
  );

export function markExported(library: Library, identifier: string, digest: string): void {
  library.run('INSERT OR REPLACE INTO exported_row VALUES (?, ?)', identifier, digest);
}

export const isExportedFile = (library: Library, hash: string): boolean =>
  library.get('SELECT 1 FROM exported_file WHERE hash = ?', hash) !== undefined;

export function addExportedFile(library: Library, hash: string): void {
  library.run('INSERT INTO exported_file VALUES (?) ON CONFLICT DO NOTHING', hash);
}
