import { LEVEL_SEPARATOR } from '../../shared/keyword-path.ts';
import { findKeyword, formerlyAt, synonymsAlong } from './keywords.ts';
import type { Library } from './library.ts';

/**
 * Lightroom writes a keyword's synonyms beside it, as flat words. These are such words among a file's keywords. A word
 * that is a keyword in its own right, or was one until it was merged, is not among them.
 */
export function exportedSynonyms(library: Library, inFile: string[]): string[] {
  if (inFile.length < 2) return [];
  const synonyms = new Set(synonymsAlong(library, inFile));
  return inFile.filter(
    (word) =>
      synonyms.has(word) &&
      !word.includes(LEVEL_SEPARATOR) &&
      findKeyword(library, word) === undefined &&
      formerlyAt(library, word).length === 0,
  );
}
