import { reasonOf, UserError } from '../../../shared/user-error.ts';
import { extensionOf } from '../picture-extensions.ts';
import { readText } from '../read-text.ts';
import { fromTextCell } from '../tables/table-cells.ts';
import { cellsOf, headingsIn } from '../tables/delimited-text.ts';

const HEADING =
  /^((sensitive|never|banned|blocked|offensive)[ _-]?)?(terms?|words?|keywords?|subjects?|tags?)$/i;
const HEADING_WITHIN_ROWS = 30;

/** In a table, that which parts the most lines. In plain text only a tab, since a term may hold a comma. */
function delimiterOf(lines: string[], isTable: boolean): string {
  const parted = (delimiter: string) => lines.filter((line) => headingsIn(line, delimiter).length > 1).length;
  return (isTable ? ['\t', ';', ',', '|'] : ['\t']).reduce((best, one) =>
    parted(one) > parted(best) ? one : best,
  );
}

/** A term a line. In a table they are the column that is headed "term" or the like, or else the first. */
export async function readTermList(file: string): Promise<string[]> {
  const lines = (await readText(file)).split(/\r\n|\n|\r/).filter((line) => !/^(# |sep=.$)/.test(line));
  const filled = lines.filter((line) => line.trim());
  const hasHeading = filled
    .slice(0, 1)
    .some((line) => line.split(/[,;]/, 9).some((cell) => HEADING.test(cell.trim())));
  const delimiter = delimiterOf(filled.slice(0, 100), extensionOf(file) !== 'txt' || hasHeading);
  let rows: string[][];
  try {
    rows = cellsOf(filled.join('\n'), delimiter).map((record) =>
      record.map((cell) => fromTextCell(cell).replaceAll('\0', '').trim()),
    );
  } catch (error) {
    throw new UserError(`Cannot use the list ${file}: ${reasonOf(error)}.`, { cause: error });
  }
  const headerAt = rows
    .slice(0, HEADING_WITHIN_ROWS)
    .findIndex((row, at) => (at === 0 || row.length > 1) && row.some((cell) => HEADING.test(cell)));
  const column = headerAt < 0 ? 0 : rows[headerAt]!.findIndex((cell) => HEADING.test(cell));
  const terms = rows.slice(headerAt + 1).flatMap((row) => row[column]?.replace(/[,;]+$/, '') || []);
  if (terms.length === 0) throw new UserError(`${file} lists no term.`);
  return terms;
}
