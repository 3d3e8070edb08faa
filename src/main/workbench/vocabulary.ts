import type { Decided, Keyword, KeywordKind } from '../../shared/domain.ts';
import { tidyKeyword } from '../../shared/keyword-path.ts';
import { UserError } from '../../shared/user-error.ts';
import { decide } from '../library/decisions.ts';
import {
  findKeyword,
  listKeywords,
  listSynonyms,
  setCandidate,
  setKeywordKind,
} from '../library/keywords.ts';
import { photoCountsByKeyword } from '../library/photo-keywords.ts';
import { setVocabularyClosed } from '../library/settings.ts';
import type { Workbench } from './workbench.ts';

const byName = new Intl.Collator('en', { numeric: true }).compare;

/** Each keyword comes before its children. */
export function vocabulary({ library }: Workbench): Keyword[] {
  const [counts, synonyms] = [photoCountsByKeyword(library), listSynonyms(library)];
  // A tab sorts before every letter and space.
  const sortKey = ({ path }: { path: string }) => path.replaceAll('|', '\t');
  return listKeywords(library)
    .map((keyword) => ({
      ...keyword,
      photoCount: counts.get(keyword.id) ?? 0,
      synonyms: synonyms.get(keyword.id) ?? [],
    }))
    .sort((a, b) => byName(sortKey(a), sortKey(b)));
}

function changeKeyword(
  { library }: Workbench,
  path: string,
  change: (id: number, name: string) => string,
): Decided {
  return decide(library, 'vocabulary', () => {
    const id = findKeyword(library, path);
    if (id === undefined) throw new UserError(`The library has no keyword “${path}”.`);
    return change(id, `“${tidyKeyword(path)}”`);
  });
}

/** Says what a branch of the vocabulary holds, which decides what evidence its keywords need. */
export const markBranch = (workbench: Workbench, path: string, kind: KeywordKind): Decided =>
  changeKeyword(workbench, path, (id, name) => {
    setKeywordKind(workbench.library, id, kind);
    return `Marked ${name} as ${kind}`;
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
