import type { KeywordMeasures } from '../../../shared/review.ts';
import { largest } from '../../maths/largest.ts';
import { someOf } from '../../maths/random.ts';
import { heldOut } from '../default/hold-out.ts';
import type { Profile } from '../default/profile.ts';
import type { Known } from '../default/search.ts';
import { hasManyFolders } from '../shoots.ts';
import { roughScores, rowsWith, verdicts } from './keyword-scores.ts';

const TESTED = { having: 80, alike: 100, others: 60 };

/**
 * Precision and recall of a keyword's sure suggestions, with each example held out in turn. A large library is sampled
 * in three strata, each weighted by its size: those that have it, the likeliest false alarms, and the rest.
 */
export async function measureKeyword(
  known: Known,
  profile: Profile,
  keywordId: number,
): Promise<KeywordMeasures | null> {
  const { index } = known;
  const having = rowsWith(index, keywordId);
  const teachers = index.rowsWhere(index.hasKeywords);
  if (having.length < 2) return null;
  const lacks = (row: number) => index.hasKeywords(row) && !index.accepted.includes(row, keywordId);
  const alike = new Set(largest(await roughScores(index, keywordId), TESTED.alike, -Infinity, lacks));
  const byFolder = hasManyFolders(teachers.map((row) => ({ folder: index.folderAt(row) })));
  let tested = 0;

  async function suggestedAmong(rows: number[], most: number): Promise<number> {
    const sample = someOf(rows, most);
    const said = await verdicts(known, profile, await heldOut(known, sample, byFolder), () => keywordId);
    tested += sample.length;
    return (said.filter((verdict) => verdict?.sure).length * rows.length) / (sample.length || 1);
  }

  const right = await suggestedAmong(having, TESTED.having);
  const wrong =
    (await suggestedAmong([...alike], TESTED.alike)) +
    (await suggestedAmong(
      teachers.filter((row) => lacks(row) && !alike.has(row)),
      TESTED.others,
    ));
  return {
    precision: right + wrong > 0 ? right / (right + wrong) : null,
    recall: right / having.length,
    tested,
  };
}
