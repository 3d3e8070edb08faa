// Finds keywords by the words inside their names, synonyms and translations.
import { vocabularyChanges } from './keywords.ts';
import type { Library } from './library.ts';

/** Letters that no normal form takes apart. */
const PLAIN_LETTERS: Record<string, string> = {
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  ı: 'i',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  þ: 'th',
  ς: 'σ',
};
/** In these scripts a word may begin anywhere. */
const UNSPACED =
  /^ [\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}\p{Script=Lao}\p{Script=Khmer}]/u;

/** Without case, accents or punctuation, and with a blank before each word. */
const folded = (text: string) =>
  ` ${text}`
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]/g, '')
    .replace(/[øłđðıßæœþς]/g, (letter) => PLAIN_LETTERS[letter]!)
    .replace(/[^\p{L}\p{N}\p{M}]+/gu, ' ')
    .trimEnd();

const known = new WeakMap<Library, { changes: number; names: { id: number; words: string }[] }>();

function foldedNames(library: Library) {
  const changes = vocabularyChanges(library);
  if (known.get(library)?.changes !== changes) {
    const rows = library.all<{ id: number; name: string }>(
      `SELECT id, name FROM keyword UNION ALL SELECT keyword_id, name FROM synonym
       UNION ALL SELECT keyword_id, text FROM translation WHERE role <> 'note'`,
    );
    known.set(library, { changes, names: rows.map(({ id, name }) => ({ id, words: folded(name) })) });
  }
  return known.get(library)!.names;
}

/** The keywords that have a word which begins so. */
export function keywordsWithWord(library: Library, beginning: string): number[] {
  const words = folded(beginning);
  const wanted = UNSPACED.test(words) ? words.trimStart() : words;
  return wanted
    ? foldedNames(library)
        .filter((name) => name.words.includes(wanted))
        .map(({ id }) => id)
    : [];
}
