import type { Decided, Keyword, KeywordKind } from '../../shared/domain.ts';
import { tidyKeyword } from '../../shared/keyword-path.ts';
import { UserError } from '../../shared/user-error.ts';
import { decide } from '../library/decisions.ts';
import { findKeyword, listKeywords, setKeywordKind } from '../library/keywords.ts';
import { photoCountsByKeyword } from '../library/photo-keywords.ts';
import type { Workbench } from './workbench.ts';

const byName = new Intl.Collator('en', { numeric: true }).compare;

/** Each keyword comes before its children. */
export function vocabulary({ library }: Workbench): Keyword[] {
  const counts = photoCountsByKeyword(library);
  // A tab sorts before every letter and space.
  const sortKey = ({ path }: { path: string }) => path.replaceAll('|', '\t');
  return listKeywords(library)
    .map((keyword) => ({ ...keyword, photoCount: counts.get(keyword.id) ?? 0 }))
    .sort((a, b) => byName(sortKey(a), sortKey(b)));
}

/** Says what a branch of the vocabulary holds, which decides what evidence its keywords need. */
export function markBranch({ library }: Workbench, path: string, kind: KeywordKind): Decided {
  return decide(library, 'vocabulary', () => {
    const id = findKeyword(library, path);
    if (id === undefined) throw new UserError(`The library has no keyword “${path}”.`);
    setKeywordKind(library, id, kind);
    return `Marked “${tidyKeyword(path)}” as ${kind}`;
  });
}
