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
  const { index, vocabulary, names } = view;
  if (!vocabulary.maySuggest(keywordId)) return { queries: [], mayBeMore: false };
  const isOpen = (row: number) =>
    index.isPresent(row) &&
    isWanted(index.idAt(row)) &&
    !index.accepted.includes(row, keywordId) &&
    !index.rejected.includes(row, keywordId);
  const name = names?.vectorOf(keywordId);
  const byExamples = index.groups.countOf(keywordId) > 0 ? await roughScores(index, keywordId) : undefined;
  const byName = name && (await index.words.cosinesWith(name, index.rowCount));
  const lists = [byExamples, byName].flatMap((scores) =>
    scores ? [largest(scores, depth, -Infinity, isOpen)] : [],
  );
  const namingIds = naming(vocabulary.wordingOf(keywordId));
  const isNaming = (row: number) => namingIds.has(index.idAt(row)) && isOpen(row);
  const named = byExamples
    ? largest(byExamples, depth / 3, -Infinity, isNaming)
    : index.rowsWhere(isNaming, depth);
  return {
    queries: [...new Set([...lists.flat(), ...named])].map((row) => ({
      ...queryAt(view, row),
      only: keywordId,
    })),
    mayBeMore: [...lists, named].some(({ length }) => length === depth),
  };
}

/**
 * The pictures that may deserve a keyword, the surest first. The annotator is asked about the `depth` that look most
 * like its examples, as many that fit its name best, and about those whose texts or folders name it.
 */
export async function keywordCandidates(annotator: Prepared, asked: Asked): Promise<Judged> {
  const { queries, mayBeMore } = await annotator.knowledge.withIndex((view) => shortlist(view, asked));
  const judged = await judgeEach(annotator, queries);
  const found = judged.filter(({ confidence }) => confidence >= LEAST_CONFIDENCE);
  return { found: found.sort((a, b) => b.confidence - a.confidence), mayBeMore };
}
