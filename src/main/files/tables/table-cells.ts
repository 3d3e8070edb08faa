// How a text, or a list of keywords, stands in one cell. Writing and reading are each other's inverse.

/** Spreadsheets run these as formulas, in their full-width forms too. */
const FORMULA = /^'*\s*[=+\-@＝＋－＠]|^'*[\t\r]/;

export const asTextCell = (text: string): string => (FORMULA.test(text) ? `'${text}` : text);
export const fromTextCell = (cell: string): string =>
  cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;

/** A separator such as "; " is still one without its blank. */
const coreOf = (separator: string) => separator.trim() || separator;
const needsQuotes = (item: string, separator: string) =>
  item.includes(coreOf(separator)) || item.startsWith('"');

export const joinList = (items: string[], separator: string): string =>
  items
    .map((item) => (needsQuotes(item, separator) ? `"${item.replaceAll('"', '""')}"` : item))
    .join(separator);

/** Quotes that `joinList` would not have put are part of the keyword. */
export function splitList(cell: string, separator: string): string[] {
  const items = [] as string[];
  const between = coreOf(separator);
  const quoted = / *"([^"]*(?:""[^"]*)*)"/y;
  for (let at = 0; at <= cell.length;) {
    quoted.lastIndex = at;
    const inner = quoted.exec(cell)?.[1]?.replaceAll('""', '"');
    const from = inner !== undefined && needsQuotes(inner, separator) ? quoted.lastIndex : at;
    const found = cell.indexOf(between, from);
    const end = found < 0 ? cell.length : found;
    items.push(from > at && !cell.slice(from, end).trim() ? inner! : cell.slice(at, end));
    at = end + between.length;
  }
  return items;
}
