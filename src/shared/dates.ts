const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const YEAR = String.raw`(?<!\d)(1[5-9]\d\d|2[01]\d\d)`;

const padded = (number: number) => String(number).padStart(2, '0');

function span(year: number, month?: number, day?: number): [string, string] {
  if (!month || month > 12) return [`${year}-01-01`, `${year}-12-31`];
  const [first, last] = day && day <= 31 ? [day, day] : [1, 31];
  return [`${year}-${padded(month)}-${padded(first)}`, `${year}-${padded(month)}-${padded(last)}`];
}

/**
 * The first and last day that a date as archivists write it may mean: "1920-05-17", "17 May 1920", "ca. 1920", "1920s",
 * "192-?" or "1914–18". Where day and month could be either way round, it is the whole year.
 */
export function daysOf(written: string): [first: string, last: string] | undefined {
  const text = written.slice(0, 200).toLowerCase();
  const numbers = (pattern: string) => new RegExp(pattern).exec(text)?.slice(1).map(Number);
  const years = (first: number, last: number): [string, string] => [span(first)[0], span(last)[1]];

  const all = [...text.matchAll(new RegExp(String.raw`${YEAR}(?!\d)`, 'g'))].map(([year]) => Number(year));
  const [year, month, day] =
    numbers(String.raw`^${YEAR}(\d\d)(\d\d)$`) ??
    numbers(String.raw`${YEAR}[-:/.](\d\d?)[-:/.](\d\d?)(?!\d)`) ??
    [];
  if (year && (all.length < 2 || /\d:\d\d/.test(text))) return span(year, month, day);
  if (new Set(all).size > 1) return years(Math.min(...all), Math.max(...all));

  const [decade] = numbers(String.raw`(?<!\d)(1[5-9]\d|20\d)(?:0['’]?s|0er|[-?ux](?!\d))`) ?? [];
  if (decade) return years(10 * decade, 10 * decade + 9);
  const [only] = all;
  if (!only) return undefined;

  const [, short] = numbers(String.raw`${YEAR}\s?[-–/]\s?(\d\d)(?!\d)`) ?? [];
  if (short)
    return short > 12 && short > only % 100 ? years(only, only - (only % 100) + short) : span(only, short);
  const [a, b] = numbers(String.raw`(?<!\d)(\d\d?)[./-] ?(\d\d?)[./-] ?${YEAR}`) ?? [];
  if (a && b) {
    if (a > 12 || a === b || /\d\. ?\d/.test(text)) return span(only, b, a);
    return b > 12 ? span(only, a, b) : span(only);
  }
  const named = MONTHS.findIndex((name) => new RegExp(String.raw`\b${name}`).test(text)) + 1;
  return span(only, named, numbers(String.raw`(?<!\d)(\d\d?)(?!\d)`)?.[0]);
}
