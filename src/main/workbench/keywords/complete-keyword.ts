import type { Completion } from '../../../shared/review.ts';
import { listKeywords, vocabularyChanges, type ListedKeyword } from '../../library/keywords.ts';
import { photoCountOf } from '../../library/photo-keywords.ts';
import type { Workbench } from '../workbench.ts';

const MOST_COMPLETIONS = 8;
const fold = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** For typing a keyword: names that begin so come first, and among equals the most used. A heading is offered only as a parent. */
export function keywordCompleter({
  library,
}: Workbench): (asked: { typed: string; withHeadings?: boolean }) => Completion[] {
  let cached: { changes: number; entries: (ListedKeyword & { folded: string[] })[] } | undefined;
  return ({ typed, withHeadings }) => {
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
    const rankOf = (text: string, i: number) =>
      text === wanted
        ? 0
        : text.startsWith(wanted)
          ? 1
          : text.includes(wanted)
            ? 2 + Number(i === 1)
            : Infinity;
    return cached.entries
      .flatMap((entry) =>
        (withHeadings || !entry.isHeading) && entry.folded.some((text) => text.includes(wanted))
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
