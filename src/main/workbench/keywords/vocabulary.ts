import type { Decided, Keyword } from '../../../shared/domain.ts';
import { isInBranch, tidyKeyword } from '../../../shared/keyword-path.ts';
import { plural } from '../../../shared/plural.ts';
import { UserError } from '../../../shared/user-error.ts';
import { comparableName } from '../../annotation/vocabulary.ts';
import { byName } from '../../files/scan-folder.ts';
import { decide } from '../../library/decisions.ts';
import {
  findKeyword,
  listKeywords,
  addSynonym,
  removeSynonym,
  setProposed,
  keywordPath,
  addKeyword,
} from '../../library/keywords.ts';
import type { Library } from '../../library/library.ts';
import { photoCountsByKeyword } from '../../library/photo-keywords.ts';
import { setVocabularyClosed } from '../../library/settings.ts';
import { spareTermIds } from '../../library/terms.ts';
import type { Workbench } from '../workbench.ts';
import { addTyped } from './typed-keywords.ts';

/** Each keyword comes before its children. */
export function vocabulary({ library }: Workbench): Keyword[] {
  const counts = photoCountsByKeyword(library);
  const spare = new Set(spareTermIds(library));
  const childrenOf = Map.groupBy(listKeywords(library), ({ parentId }) => parentId);
  const under = (parentId: number | null): Keyword[] =>
    (childrenOf.get(parentId) ?? [])
      .sort((a, b) => byName(a.name, b.name))
      .flatMap((keyword) => [
        { ...keyword, photoCount: counts.get(keyword.id) ?? 0, isSpare: spare.has(keyword.id) },
        ...under(keyword.id),
      ]);
  return under(null);
}

export function keywordIdOf({ library }: Workbench, path: string): number {
  const id = findKeyword(library, path);
  if (id === undefined) throw new UserError(`The library has no keyword “${path}”.`);
  return id;
}

/** `change` is given the keyword's id and its path in quotes, and returns the decision's summary. */
export const changeKeyword = (
  workbench: Workbench,
  path: string,
  change: (id: number, name: string) => string,
): Decided =>
  decide(workbench.library, 'vocabulary', () =>
    change(keywordIdOf(workbench, path), `“${tidyKeyword(path)}”`),
  );

/** The keyword that a phrase is, which is added unless the vocabulary has just one of that name, in the singular or the plural. */
export function keywordForPhrase({ library }: Workbench, phrase: string): string {
  const path = tidyKeyword(phrase);
  const wanted = comparableName(path);
  const called = listKeywords(library).filter(
    ({ name, synonyms, isHeading }) =>
      wanted !== '' && !isHeading && [name, ...synonyms].some((one) => comparableName(one) === wanted),
  );
  const id = findKeyword(library, path) ?? (called.length === 1 ? called[0]!.id : undefined);
  if (id !== undefined) return keywordPath(library, id);
  decide(
    library,
    'vocabulary',
    () => `${addTyped(library, path).isProposal ? 'Proposed the term' : 'Added the keyword'} “${path}”`,
  );
  return path;
}

export const changeSynonyms = (
  workbench: Workbench,
  path: string,
  { add, remove }: { add: string[]; remove: string[] },
): Decided =>
  changeKeyword(workbench, path, (id, name) => {
    for (const synonym of add) addSynonym(workbench.library, id, tidyKeyword(synonym));
    for (const synonym of remove) removeSynonym(workbench.library, id, synonym);
    return `Changed the synonyms of ${name}`;
  });

/** A term is written with its whole path. */
function acceptWithParents(library: Library, id: number): void {
  const path = keywordPath(library, id);
  for (const one of listKeywords(library))
    if (one.isProposed && isInBranch(one.path, path)) setProposed(library, one.id, false);
}

/** They are full terms, even in a closed vocabulary. */
export function addTerms({ library }: Workbench, given: string[]): Decided {
  const paths = [...new Set(given.map(tidyKeyword))];
  const fresh = paths.filter((path) => findKeyword(library, path) === undefined);
  if (fresh.length === 0) throw new UserError(`The vocabulary has “${paths[0]}” already.`);
  return decide(library, 'vocabulary', () => {
    for (const path of fresh) acceptWithParents(library, addKeyword(library, path));
    return `Added ${fresh.length === 1 ? `the term “${fresh[0]}”` : plural(fresh.length, 'term')}`;
  });
}

export const acceptProposed = (workbench: Workbench, path: string): Decided =>
  changeKeyword(workbench, path, (id, name) => {
    acceptWithParents(workbench.library, id);
    return `Accepted ${name} into the vocabulary`;
  });

/** While it is closed, a word that is typed or comes from a topic, and that matches no term, is only proposed. */
export function closeVocabulary({ library }: Workbench, isClosed: boolean): Decided {
  return decide(library, 'vocabulary', () => {
    setVocabularyClosed(library, isClosed);
    return `${isClosed ? 'Closed' : 'Opened'} the vocabulary`;
  });
}
