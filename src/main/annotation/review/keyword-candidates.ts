import { largest } from '../../maths/largest.ts';
import type { Prepared } from '../annotator.ts';
import { queryAt } from '../index/hold-out.ts';
import type { IndexView } from '../knowledge.ts';
import { roughScores } from './rough-scores.ts';
import { judgeEach, type Judged } from './verdicts.ts';

/** Below this a keyword is not worth a glance. */
const LEAST_CONFIDENCE = 0.05;

interface Asked {
  keywordId: number;
  depth: number;
  isWanted: (id: number) => boolean;
  /** The pictures whose texts or folders have these words. */
  naming: (wording: string) => Set<number>;
}

async function shortlist(view: IndexView, { keywordId, depth, isWanted, naming }: Asked) {
  const { index, vocabulary } = view;
  if (index.groups.countOf(keywordId) === 0 || !vocabulary.maySuggest(keywordId))
    return { queries: [], mayBeMore: false };
  const isOpen = (row: number) =>
    index.isPresent(row) &&
    isWanted(index.idAt(row)) &&
    !index.accepted.includes(row, keywordId) &&
    !index.rejected.includes(row, keywordId);
  const scores = await roughScores(index, keywordId);
  const namingIds = naming(vocabulary.wordingOf(keywordId));
  const alike = largest(scores, depth, -Infinity, isOpen);
  const named = largest(scores, depth / 3, -Infinity, (row) => namingIds.has(index.idAt(row)) && isOpen(row));
  return {
    queries: [...new Set([...alike, ...named])].map((row) => ({ ...queryAt(view, row), only: keywordId })),
    mayBeMore: alike.length === depth,
  };
}

/**
 * The pictures that may deserve a keyword, the surest first. The annotator is asked about the `depth` that look most
 * like it, and about those whose texts or folders name it.
 */
export async function keywordCandidates(annotator: Prepared, asked: Asked): Promise<Judged> {
  const { queries, mayBeMore } = await annotator.knowledge.withIndex((view) => shortlist(view, asked));
  const judged = await judgeEach(annotator, queries);
  const found = judged.filter(({ confidence }) => confidence >= LEAST_CONFIDENCE);
  return { found: found.sort((a, b) => b.confidence - a.confidence), mayBeMore };
}
