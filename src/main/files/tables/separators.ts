// What stands between the keywords of a cell.
import type { SeparatorDoubt } from '../../../shared/chosen-files.ts';
import { LEVEL_SEPARATOR, levelsOf } from '../../../shared/keyword-path.ts';
import { splitList } from './table-cells.ts';

/** Below this many rows, commas are as likely to be part of a name ("Washington, D.C."). */
const ENOUGH_ROWS_TO_DOUBT = 5;
const LINE = '\n';
/** The Latin, full-width, Arabic, Greek and Ethiopic ones. */
const SEMICOLONS = [';', '；', '؛', '\u037e', '፤'];
/** Unlike the Latin comma, these are what their scripts write lists with. */
const LIST_COMMAS = ['、', '，', '،', '､', '፣'];
/** DSpace's and Omeka's, which mean nothing else anywhere. */
const DOUBLED = ['||', '^^'];

export interface KeywordCell {
  line: number;
  heading: string;
  text: string;
}

export interface Parting {
  /** The first is the one to write. */
  separators: string[];
  doubt?: SeparatorDoubt;
}

export function splitCell(text: string, separators: string[]): string[] {
  const [first, ...others] = separators as [string, ...string[]];
  const present = others.filter((one) => text.includes(one));
  // Quotes protect a keyword only from the separator that was written with them.
  return present
    .reduce((items, one) => items.flatMap((item) => item.split(one)), splitList(text, first))
    .filter((item) => item.trim());
}

/** In a tree, a name is always under the same parent. In lists, it turns up anywhere. */
function isTree(keywords: string[]): boolean {
  const parents = new Map<string, string | undefined>();
  return keywords.every((keyword) =>
    levelsOf(keyword)
      .map((name) => name.trim())
      .every((name, i, names) => {
        if (!parents.has(name)) parents.set(name, names[i - 1]);
        return parents.get(name) === names[i - 1];
      }),
  );
}

function doubtIn(
  cells: KeywordCell[],
  separators: string[],
  isKeyword: (path: string) => boolean,
): SeparatorDoubt | undefined {
  const several = cells.filter(({ text }) => splitCell(text, separators).length > 1);
  const about = (mark: SeparatorDoubt['mark'], [first]: KeywordCell[]) => ({
    mark,
    line: first!.line,
    text: first!.text,
  });
  // Numbered columns hold a keyword each.
  const barred = cells.filter(
    ({ text, heading }) => text.includes(LEVEL_SEPARATOR) && !/hierarch|\d$/i.test(heading),
  );
  const texts = barred.map(({ text }) => text);
  const areLevels =
    4 * several.length >= barred.length ||
    texts.every(isKeyword) ||
    // Under Tagwright's own heading, bars part levels unless the cells speak against it.
    (barred.every(({ heading }) => heading === 'keywords') && (several.length > 0 || isTree(texts)));
  if (!areLevels) return about('|', barred);
  const withCommas = cells.filter(({ text }) => text.includes(','));
  const isCommon = withCommas.length >= Math.max(ENOUGH_ROWS_TO_DOUBT, cells.length / 4);
  return isCommon && several.length === 0 ? about(',', withCommas) : undefined;
}

/** A system's usual separator, unless the cells have another and not that one. */
export function separatorIfUsed(cells: KeywordCell[], usual: string): string | undefined {
  const has = (mark: string) => cells.some(({ text }) => text.includes(mark));
  return has(usual) || ![';', LEVEL_SEPARATOR].some(has) ? usual : undefined;
}

/** `known` is the separator that the user gave, or that the table's system uses. A new line always parts keywords. */
export function partingOf(
  cells: KeywordCell[],
  known: string | undefined,
  isKeyword: (path: string) => boolean,
): Parting {
  const used = (marks: string[]) => marks.filter((mark) => cells.some(({ text }) => text.includes(mark)));
  const semicolons = used(SEMICOLONS);
  const given = known ?? used(DOUBLED)[0];
  if (given !== undefined)
    return { separators: [...new Set([given, ...(given.trim() === ';' ? semicolons : []), LINE])] };
  // Beside semicolons, a comma of any script may be part of a name. The enumeration comma never is.
  const commas = used(semicolons.length > 0 ? ['、'] : LIST_COMMAS);
  const separators = [...new Set([...semicolons, ...commas, ...used([LINE]), ';', LINE])];
  return { separators, doubt: doubtIn(cells, separators, isKeyword) };
}
