import { largest } from '../../maths/largest.ts';
import { queryAt } from '../default/hold-out.ts';
import type { Profile } from '../default/profile.ts';
import type { Known } from '../default/search.ts';
import { verdicts } from './keyword-scores.ts';

/** With fewer other examples, an odd one is as likely to be a new side of the subject. */
const FEWEST_EXAMPLES = 5;
const MOST_CONFIDENCE = 0.02;

/**
 * Keywords that their photo's looks, texts and other keywords all speak against, the oddest first. Only subjects are
 * doubted, since looks say little of who, where or when.
 */
export async function doubtfulKeywords(
  known: Known,
  profile: Profile,
  {
    depth,
    isLeftOut,
    pause,
  }: { depth: number; isLeftOut: (id: number, keywordId: number) => boolean; pause: () => unknown },
): Promise<{ doubts: { id: number; keywordId: number; confidence: number }[]; mayBeMore: boolean }> {
  const { index, vocabulary } = known;
  const rows: number[] = [];
  const keywordIds: number[] = [];
  const oddness: number[] = [];
  for (const row of index.rowsWhere(index.hasKeywords)) {
    const vector = index.vectorAt(row);
    for (const keywordId of index.accepted.at(row)) {
      if (index.groups.countOf(keywordId) <= FEWEST_EXAMPLES || vocabulary.kindOf(keywordId) !== 'subjects')
        continue;
      const { cohesion, shortfall } = index.groups.compare(keywordId, vector, [vector]);
      rows.push(row);
      keywordIds.push(keywordId);
      oddness.push(shortfall / Math.sqrt(Math.max(cohesion, 0.05)));
    }
    if (row % 64 === 0) await pause();
  }
  const oddest = largest(oddness, depth, 0, (i) => !isLeftOut(index.idAt(rows[i]!), keywordIds[i]!));
  const queries = oddest.map((i) => {
    const query = queryAt(known, rows[i]!);
    return { ...query, accepted: query.accepted.filter((id) => id !== keywordIds[i]) };
  });
  const said = await verdicts(known, profile, queries, (n) => keywordIds[oddest[n]!]!);
  const doubts = oddest.map((i, n) => ({
    id: index.idAt(rows[i]!),
    keywordId: keywordIds[i]!,
    confidence: said[n]?.confidence ?? 0,
  }));
  return {
    doubts: doubts.filter(({ confidence }) => confidence < MOST_CONFIDENCE),
    mayBeMore: oddest.length === depth,
  };
}
