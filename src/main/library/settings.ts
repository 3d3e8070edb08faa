import type { WebSettings } from '../../shared/sources.ts';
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

const USUAL_WEB_SETTINGS: WebSettings = { budgetMb: 2000, contact: '', language: 'en' };

export function getWebSettings(library: Library): WebSettings {
  const stored = library.json<Partial<WebSettings>>("SELECT value FROM setting WHERE name = 'web'");
  return { ...USUAL_WEB_SETTINGS, ...stored };
}

export function setWebSettings(library: Library, settings: WebSettings): void {
  library.run("INSERT INTO setting VALUES ('web', @value) ON CONFLICT DO UPDATE SET value = @value", {
    value: JSON.stringify(settings),
  });
}
