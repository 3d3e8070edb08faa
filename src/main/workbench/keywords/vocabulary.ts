import type { Decided, Keyword } from '../../../shared/domain.ts';
import { tidyKeyword } from '../../../shared/keyword-path.ts';
import { UserError } from '../../../shared/user-error.ts';
import { comparableName } from '../../annotation/vocabulary.ts';
import { byName } from '../../files/scan-folder.ts';
import { decide } from '../../library/decisions.ts';
import {
  findKeyword,
  listKeywords,
  addSynonym,
  removeSynonym,
  setCandidate,
  keywordPath,
  addKeyword,
} from '../../library/keywords.ts';
import { photoCountsByKeyword } from '../../library/photo-keywords.ts';
import { setVocabularyClosed } from '../../library/settings.ts';
import { spareTermIds } from '../../library/terms.ts';
import type { Workbench } from '../workbench.ts';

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
    () => `Added the keyword “${keywordPath(library, addKeyword(library, path))}”`,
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

export const acceptCandidate = (workbench: Workbench, path: string): Decided =>
  changeKeyword(workbench, path, (id, name) => {
    setCandidate(workbench.library, id, false);
    return `Accepted ${name} into the vocabulary`;
  });

/** While it is closed, a topic's word that matches no term becomes a candidate. */
export function closeVocabulary({ library }: Workbench, isClosed: boolean): Decided {
  return decide(library, 'vocabulary', () => {
    setVocabularyClosed(library, isClosed);
    return `${isClosed ? 'Closed' : 'Opened'} the vocabulary`;
  });
}
