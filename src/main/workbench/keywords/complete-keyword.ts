import { isInBranch } from '../../../shared/keyword-path.ts';
import type { Completion } from '../../../shared/review.ts';
import type { ListedKeyword } from '../../library/keywords.ts';
import { photoCountOf } from '../../library/photo-keywords.ts';
import type { Workbench } from '../workbench.ts';
import { findableKeywords, folded, nearestTerms } from './typed-keywords.ts';

const MOST_COMPLETIONS = 8;

interface Asked {
  typed: string;
  withHeadings?: boolean;
  /** Nothing of these keywords' branches is offered. */
  outside?: string[];
}

/**
 * For typing a keyword: names that begin so come first, and among equals the most used. A heading is offered only as a
 * parent. Where no keyword holds the text, those that it may be a slip for are offered.
 */
export function completeKeyword(
  { library }: Workbench,
  { typed, withHeadings, outside = [] }: Asked,
): Completion[] {
  const wanted = folded(typed.trim());
  function rankOf(text: string, i: number): number {
    if (text === wanted) return 0;
    if (!text.includes(wanted)) return Infinity;
    // What is under a keyword has its name in its path too, and comes after it.
    if (i === 1) return 3;
    return text.startsWith(wanted) ? 1 : 2;
  }
  const isOffered = ({ isHeading, path }: ListedKeyword) =>
    (withHeadings || !isHeading) && !outside.some((head) => isInBranch(head, path));
  const completionOf = ({ id, path, isProposed }: ListedKeyword) => ({
    path,
    isProposed,
    photoCount: photoCountOf(library, id),
  });
  const holding = findableKeywords(library)
    .filter((keyword) => keyword.forms.some((text) => text.includes(wanted)) && isOffered(keyword))
    .map((keyword) => {
      const ranks = keyword.forms.map(rankOf);
      const rank = Math.min(...ranks);
      return { keyword, rank, synonym: keyword.synonyms[ranks.indexOf(rank) - 2] };
    })
    .sort((a, b) => a.rank - b.rank)
    .slice(0, 50 * MOST_COMPLETIONS)
    .map(({ keyword, ...match }) => ({ ...completionOf(keyword), ...match }))
    .sort((a, b) => a.rank - b.rank || b.photoCount - a.photoCount)
    .slice(0, MOST_COMPLETIONS);
  if (holding.length > 0) return holding;
  return nearestTerms(library, typed)
    .filter(isOffered)
    .map((keyword) => ({ ...completionOf(keyword), isNear: true }));
}
