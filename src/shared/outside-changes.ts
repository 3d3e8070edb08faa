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
  const names = overwritten.map((file) => file.split(/[\\/]/).at(-1));
  const sentences = [
    removed.length > 0 &&
      `Another program removed ${removed.map((keyword) => `“${keyword}”`).join(', ')}, and the library follows that`,
    names.length > 0 &&
      `Another program overwrote ${names.join(' and ')}. The library keeps the keywords${isWriting ? '' : ', to be written again'}`,
  ];
  return sentences.filter(Boolean).join('. ') || undefined;
}
