import { UserError } from './user-error.ts';

export const LEVEL_SEPARATOR = '|';
const MOST_LEVELS = 32;
const MOST_CHARACTERS = 2000;

/** The names from the top of the vocabulary down to a keyword, as the library stores them. */
export function keywordLevels(path: string): string[] {
  if (path.length > MOST_CHARACTERS)
    throw new UserError(`A keyword is longer than ${MOST_CHARACTERS} characters`);
  const levels = path
    .normalize()
    .replaceAll('\0', '')
    .split(LEVEL_SEPARATOR)
    .map((level) => level.trim())
    .filter(Boolean);
  if (levels.length === 0) throw new UserError('A keyword is blank');
  if (levels.length > MOST_LEVELS) throw new UserError(`A keyword has more than ${MOST_LEVELS} levels`);
  return levels;
}

export const tidyKeyword = (path: string): string => keywordLevels(path).join(LEVEL_SEPARATOR);

/** The keywords among a list's items, each once. Blank items are dropped. */
export const tidyKeywords = (paths: string[]): string[] => [
  ...new Set(
    paths.filter((path) => path.replaceAll(LEVEL_SEPARATOR, '').replaceAll('\0', '').trim()).map(tidyKeyword),
  ),
];

/** What was typed in a field, parted at its semicolons. */
export const typedKeywords = (text: string): string[] => [
  ...new Set(
    text.split(';').flatMap((part) => (part.replaceAll(LEVEL_SEPARATOR, '').trim() ? part.trim() : [])),
  ),
];

/** Of a path that is tidy already, or is to be taken as it is written. */
export const levelsOf = (path: string): string[] => path.split(LEVEL_SEPARATOR);
export const leafOf = (path: string): string => levelsOf(path).at(-1)!;

const SENSE = /(?<=.) \(([^()|]*)\)$/;

/** "tiger" for "tiger (animal)". */
export const withoutSense = (keyword: string): string => keyword.replace(SENSE, '');

/** "animal" for "tiger (animal)". */
export const senseIn = (keyword: string): string | null => SENSE.exec(keyword)?.[1] || null;

/** Whether it is within the limits, and not blank. */
export function isKeyword(path: string): boolean {
  try {
    return keywordLevels(path).length > 0;
  } catch {
    return false;
  }
}

/** Whether a keyword is `head`, or is under it. */
export const isInBranch = (head: string, path: string): boolean =>
  path === head || path.startsWith(head + LEVEL_SEPARATOR);
