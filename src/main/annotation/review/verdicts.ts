import type { Prepared } from '../annotator.ts';
import type { Query } from '../picture.ts';

/** What the annotator says of one keyword for one picture. */
export interface Verdict {
  id: number;
  keywordId: number;
  confidence: number;
  sure: boolean;
}

export interface Judged {
  found: Verdict[];
  /** Not every picture was looked at. */
  mayBeMore: boolean;
}

/** For queries that each ask about one keyword. The confidence is 0 where the annotator would never suggest it. */
export async function judgeEach({ annotate }: Prepared, queries: Query[]): Promise<Verdict[]> {
  const scores = await annotate(queries, 1);
  return queries.map(({ id, only }, i) => {
    const { confidence = 0, sure = false } = scores[i]![0] ?? {};
    return { id, keywordId: only!, confidence, sure };
  });
}
