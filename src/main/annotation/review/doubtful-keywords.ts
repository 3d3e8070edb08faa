import { largest } from '../../maths/largest.ts';
import type { Prepared } from '../annotator.ts';
import { queryAt } from '../index/hold-out.ts';
import type { IndexView } from '../knowledge.ts';
import type { Query } from '../picture.ts';
import { judgeEach, type Judged } from './verdicts.ts';

/** With fewer other examples, an odd one is as likely to be a new side of the subject. */
const FEWEST_EXAMPLES = 5;
const MOST_CONFIDENCE = 0.02;

interface Asked {
  depth: number;
  isLeftOut: (id: number, keywordId: number) => boolean;
}

/** The examples that are least like their keyword's others, each asked about that keyword as if it lacked it. */
async function oddest(view: IndexView, { depth, isLeftOut }: Asked): Promise<Query[]> {
  const { index, vocabulary, likeness, pause } = view;
  const rows: number[] = [];
  const keywordIds: number[] = [];
  const oddness: number[] = [];
  for (const row of index.rowsWhere(index.hasKeywords)) {
    const vector = index.vectorAt(row);
    for (const keywordId of index.accepted.at(row)) {
      if (index.groups.countOf(keywordId) <= FEWEST_EXAMPLES || vocabulary.kindOf(keywordId) !== 'subjects')
        continue;
      const { cohesion, shortfall } = index.groups.compare(keywordId, vector, likeness.cohesion, [vector]);
      rows.push(row);
      keywordIds.push(keywordId);
      oddness.push(shortfall / Math.sqrt(Math.max(cohesion, 0.05)));
    }
    if (row % 64 === 0) await pause();
  }
  return largest(oddness, depth, 0, (i) => !isLeftOut(index.idAt(rows[i]!), keywordIds[i]!)).map((i) => {
    const query = queryAt(view, rows[i]!);
    return { ...query, accepted: query.accepted.filter((id) => id !== keywordIds[i]), only: keywordIds[i] };
  });
}

/**
 * Keywords that their photo's looks, texts and other keywords all speak against, the oddest first. Only subjects are
 * doubted, since looks say little of who, where or when.
 */
export async function doubtfulKeywords(annotator: Prepared, asked: Asked): Promise<Judged> {
  const queries = await annotator.knowledge.withIndex((view) => oddest(view, asked));
  const judged = await judgeEach(annotator, queries);
  return {
    found: judged.filter(({ confidence }) => confidence < MOST_CONFIDENCE),
    mayBeMore: queries.length === asked.depth,
  };
}
