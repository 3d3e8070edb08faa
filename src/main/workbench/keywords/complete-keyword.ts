import { isInBranch } from '../../../shared/keyword-path.ts';
import type { Completion } from '../../../shared/review.ts';
import { listKeywords, vocabularyChanges, type ListedKeyword } from '../../library/keywords.ts';
import { photoCountOf } from '../../library/photo-keywords.ts';
import type { Workbench } from '../workbench.ts';

const MOST_COMPLETIONS = 8;
const fold = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** For typing a keyword: names that begin so come first, and among equals the most used. A heading is offered only as a parent. */
export function keywordCompleter({
  library,
}: Workbench): (asked: { typed: string; withHeadings?: boolean; outside?: string }) => Completion[] {
  let cached: { changes: number; entries: (ListedKeyword & { folded: string[] })[] } | undefined;
  return ({ typed, withHeadings, outside }) => {
    const changes = vocabularyChanges(library);
    if (cached?.changes !== changes) {
      cached = {
        changes,
        entries: listKeywords(library).map((one) => ({
          ...one,
          folded: [one.name, one.path, ...one.synonyms].map(fold),
        })),
      };
    }
    const wanted = fold(typed.trim());
    function rankOf(text: string, i: number): number {
      if (text === wanted) return 0;
      if (!text.includes(wanted)) return Infinity;
      // What is under a keyword has its name in its path too, and comes after it.
      if (i === 1) return 3;
      return text.startsWith(wanted) ? 1 : 2;
    }
    return cached.entries
      .flatMap((entry) =>
        (withHeadings || !entry.isHeading) &&
        !(outside && isInBranch(outside, entry.path)) &&
        entry.folded.some((text) => text.includes(wanted))
          ? { ...entry, ranks: entry.folded.map(rankOf) }
          : [],
      )
      .map((match) => ({ ...match, rank: Math.min(...match.ranks) }))
      .sort((a, b) => a.rank - b.rank)
      .slice(0, 50 * MOST_COMPLETIONS)
      .map(({ id, path, synonyms, ranks, rank }) => ({
        path,
        rank,
        synonym: synonyms[ranks.indexOf(rank) - 2],
        photoCount: photoCountOf(library, id),
      }))
      .sort((a, b) => a.rank - b.rank || b.photoCount - a.photoCount)
      .slice(0, MOST_COMPLETIONS);
  };
}
