import { fileName } from './file-name.ts';

/** What other programs did to a photo's keywords since its files were last read. */
export interface OutsideChanges {
  added: string[];
  removed: string[];
  /** The files that were stripped, or put back to an earlier state. The library keeps the keywords that they lost. */
  overwritten: string[];
}

/** What a person should be told of them, if anything. */
export function outsideChangesInWords(
  { removed, overwritten }: OutsideChanges,
  { isWriting = false } = {},
): string | undefined {
  const names = overwritten.map(fileName);
  const sentences = [
    removed.length > 0 &&
      `Another program removed ${removed.map((keyword) => `“${keyword}”`).join(', ')}, and the library follows that`,
    names.length > 0 &&
      `Another program overwrote ${names.join(' and ')}. The library keeps the keywords${isWriting ? '' : ', to be written again'}. If they were meant to go, remove them here too`,
  ];
  return sentences.filter(Boolean).join('. ') || undefined;
}

const MOST_NAMED = 5;

/** "“Anna” from 1.jpg", for each keyword that another program removed. */
export const lossesIn = (file: string, { removed }: OutsideChanges): string[] =>
  removed.map((keyword) => `“${keyword}” from ${fileName(file)}`);

/** The end of a line in the history, which is empty if nothing was lost. */
export function lossesInWords(losses: string[]): string {
  const more =
    losses.length > MOST_NAMED ? `, and ${(losses.length - MOST_NAMED).toLocaleString('en')} more` : '';
  return losses.length > 0
    ? `. Another program removed ${losses.slice(0, MOST_NAMED).join(', ')}${more}`
    : '';
}
