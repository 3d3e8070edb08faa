// GDELT refuses a whole query for one unquoted hyphen, comma or bracket, or for one word of under three letters.

/** What is already in GDELT's syntax: a list of alternatives, a phrase, or an operator such as domain:example.org. */
const SYNTAX =
  /(-?\([^()]*\sOR\s[^()]*\)|(?<!\S)-?(?:[a-z]+\d*:)?"[^"]+"|(?<!\S)-?[a-z]+[:<>]-?[^\s"]+|(?<!\S)-\p{L}\S*)/u;
const BETWEEN_CLAUSES = /[,;:!?](?!\d)|[()[\]{}"“”]|\s[-–—|/]+\s/;

const quoted = (text: string) => `"${text}"`;
const asKeyword = (word: string) => (/^[\p{L}\p{M}\p{N}]+$/u.test(word) ? word : quoted(word));
const isTooShort = (word: string) => /^[ -~]{1,2}$/.test(word);

/** A short word is allowed inside a phrase, so its clause becomes one. */
const keywordsOf = (text: string): string[] =>
  text.split(BETWEEN_CLAUSES).flatMap((clause) => {
    const words = clause.split(/\s+/).filter(Boolean);
    if (!/[\p{L}\p{N}]/u.test(clause)) return [];
    return words.length > 1 && words.some(isTooShort) ? quoted(words.join(' ')) : words.map(asKeyword);
  });

function inSyntax(part: string): string {
  if (/^-\p{L}[^:<>]*$/u.test(part)) return `-${asKeyword(part.slice(1))}`;
  const [, sign, list] = /^(-?)\((.*)\)$/s.exec(part) ?? [];
  if (list === undefined) return part;
  const alternatives = list.split(/\sOR\s/).map((one) => one.trim());
  return `${sign}(${alternatives.map((one) => (SYNTAX.test(one) ? one : asKeyword(one))).join(' OR ')})`;
}

/** What a person typed, or an article's title, as GDELT accepts it. */
export function gdeltQuery(typed: string): string {
  const text = /\sOR\s/.test(typed) && !/[()]/.test(typed) ? `(${typed})` : typed;
  return text
    .split(SYNTAX)
    .flatMap((part, i) => (i % 2 === 1 ? inSyntax(part) : keywordsOf(part)))
    .join(' ');
}
