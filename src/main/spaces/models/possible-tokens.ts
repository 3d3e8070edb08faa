// Loading a tokenizer with its 250,000 tokens takes seconds and 300 MB. A text can only be made of its own substrings,
// so Hugging Face's tokenizer is given just those, and gives the same ids.

export const SPACE = '▁';
/** In UTF-16 units. */
const LONGEST_TOKEN = 64;

/** Returns a function that gives the ids of the tokens that occur in a text, whose blanks are spelt as `SPACE`. */
export function tokenFinder(tokens: string[]): (spelt: string) => Set<number> {
  const idOf = new Map<string, number>();
  tokens.forEach((token, id) => idOf.set(token, id));
  return (spelt) => {
    const ids = new Set<number>();
    for (let start = 0; start < spelt.length; start++) {
      for (let end = start + 1; end <= Math.min(spelt.length, start + LONGEST_TOKEN); end++) {
        const id = idOf.get(spelt.slice(start, end));
        if (id !== undefined) ids.add(id);
      }
    }
    return ids;
  };
}
