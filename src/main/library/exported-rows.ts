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
