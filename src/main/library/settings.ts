import type { Library } from './library.ts';

export function isVocabularyClosed(library: Library): boolean {
  return (
    library.get("SELECT 1 FROM setting WHERE name = 'closed vocabulary' AND value = 'true'") !== undefined
  );
}

export function setVocabularyClosed(library: Library, isClosed: boolean): void {
  library.run(
    "INSERT INTO setting VALUES ('closed vocabulary', @value) ON CONFLICT DO UPDATE SET value = @value",
    { value: String(isClosed) },
  );
}
