// What a typed text means in the vocabulary. Every field and command finds a keyword in the same way.
import { keywordLevels, LEVEL_SEPARATOR, tidyKeyword } from '../../../shared/keyword-path.ts';
import { UserError } from '../../../shared/user-error.ts';
import {
  addKeyword,
  findKeyword,
  keywordPath,
  listKeywords,
  setProposed,
  vocabularyChanges,
  type ListedKeyword,
} from '../../library/keywords.ts';
import type { Library } from '../../library/library.ts';
import { isVocabularyClosed } from '../../library/settings.ts';
import { editDistance } from '../../text/edit-distance.ts';

const MOST_NEAR = 3;

export const folded = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** `forms` are its name, its path and its synonyms, without case or accents. */
type Findable = ListedKeyword & { forms: string[] };
const cache = new WeakMap<Library, { changes: number; keywords: Findable[] }>();

export function findableKeywords(library: Library): Findable[] {
  const changes = vocabularyChanges(library);
  const cached = cache.get(library);
  if (cached?.changes === changes) return cached.keywords;
  const keywords = listKeywords(library).map((one) => ({
    ...one,
    forms: [one.name, one.path, ...one.synonyms].map(folded),
  }));
  // A transaction may yet be rolled back, and its count of changes with it.
  if (library.decisionId === null) cache.set(library, { changes, keywords });
  return keywords;
}

/**
 * The keywords that a text is the path, the name or a synonym of. Its own spelling goes before another letter case, and
 * a name before a synonym. Accents count, since they part one word from another.
 */
export function keywordsMeant(library: Library, typed: string): string[] {
  const text = tidyKeyword(typed);
  if (findKeyword(library, text) !== undefined) return [text];
  const [wanted, lower] = [folded(text), text.toLowerCase()];
  const alike = findableKeywords(library).filter(({ forms }) => forms.includes(wanted));
  const tests: ((keyword: Findable) => boolean)[] = [
    ({ name }) => name === text,
    ({ path }) => path.toLowerCase() === lower,
    ({ name }) => name.toLowerCase() === lower,
    ({ synonyms }) => synonyms.some((synonym) => synonym.toLowerCase() === lower),
  ];
  return (tests.map((test) => alike.filter(test)).find(({ length }) => length > 0) ?? []).map(
    ({ path }) => path,
  );
}

/** The terms that a text may be a slip for, the nearest first. */
export function nearestTerms(library: Library, typed: string): Findable[] {
  const wanted = folded(typed.trim());
  const most = Math.min(Math.floor(wanted.length / 3), 3);
  return findableKeywords(library)
    .flatMap((keyword) => {
      const distance = Math.min(...keyword.forms.map((form) => editDistance(wanted, form, most)));
      return distance <= most && !keyword.isHeading ? { keyword, distance } : [];
    })
    .sort((a, b) => a.distance - b.distance)
    .slice(0, MOST_NEAR)
    .map(({ keyword }) => keyword);
}

export const didYouMean = (paths: string[]): string =>
  paths.length > 0
    ? ` Did you mean ${paths
        .slice(0, MOST_NEAR)
        .map((path) => `“${path}”`)
        .join(' or ')}?`
    : '';

export function keywordIdMeant(library: Library, typed: string): number {
  const meant = keywordsMeant(library, typed);
  if (meant.length === 1) return findKeyword(library, meant[0]!)!;
  const near = meant.length > 0 ? meant : nearestTerms(library, typed).map(({ path }) => path);
  throw new UserError(`The library has no keyword “${typed}”.${didYouMean(near)}`);
}

/** Adds a keyword that someone typed. While the vocabulary is closed, each level that is new is only proposed. */
export function addTyped(library: Library, typed: string): { id: number; path: string; isProposal: boolean } {
  const lacking = keywordLevels(typed)
    .map((_, depth, levels) => levels.slice(0, depth + 1).join(LEVEL_SEPARATOR))
    .filter((path) => findKeyword(library, path) === undefined);
  const id = addKeyword(library, typed);
  const isProposal = lacking.length > 0 && isVocabularyClosed(library);
  for (const path of isProposal ? lacking : []) setProposed(library, findKeyword(library, path)!, true);
  return { id, path: keywordPath(library, id), isProposal };
}
