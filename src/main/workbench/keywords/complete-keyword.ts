import type { Completion } from '../../../shared/review.ts';
import { listKeywords, vocabularyChanges } from '../../library/keywords.ts';
import { photoCountOf } from '../../library/photo-keywords.ts';
import type { Workbench } from '../workbench.ts';

const MOST_COMPLETIONS = 8;
const fold = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** For typing a keyword: names that begin so come first, and among equals the most used. */
export function keywordCompleter({ library }: Workbench): (typed: string) => Completion[] {
  let cached:
    | { changes: number; entries: { id: number; path: string; synonyms: string[]; folded: string[] }[] }
    | undefined;
  return (typed) => {
    const changes = vocabularyChanges(library);
    if (cached?.changes !== changes) {
      const terms = listKeywords(library).filter(({ isHeading }) => !isHeading);
      cached = {
        changes,
        entries: terms.map((one) => ({ ...one, folded: [one.name, one.path, ...one.synonyms].map(fold) })),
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
