import { withoutSense, leafOf } from '../../../shared/keyword-path.ts';
import { comparableName } from '../../annotation/vocabulary.ts';

const NAMES_OFFERED = 6;

const keyOf = (name: string) => comparableName(withoutSense(leafOf(name))) || name;

/** As "planet" is of "planets". */
export const isOtherFormOf = (name: string, word: string): boolean =>
  keyOf(word) === keyOf(name) && word.toLowerCase() !== leafOf(name).toLowerCase();

/**
 * Gives each of some sibling groups, the largest first, its best name that is not taken, followed by a few others to
 * pick from. No other group's name is among them.
 */
export function shareOutNames(ranked: string[][], taken: string[]): string[][] {
  const used = new Set(taken.map(keyOf));
  const firsts = ranked.map((names) => {
    const first = names.find((name) => !used.has(keyOf(name)));
    if (first) used.add(keyOf(first));
    return first;
  });
  return ranked.map((names, i) => {
    const others = [...Map.groupBy(names, keyOf)].flatMap(([key, [name]]) => (used.has(key) ? [] : name!));
    return firsts[i] ? [firsts[i], ...others].slice(0, NAMES_OFFERED) : [];
  });
}
