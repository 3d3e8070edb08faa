import type { KeywordQuality } from '../../../shared/review.ts';
import { largest } from '../../maths/largest.ts';
import { someOf } from '../../maths/random.ts';
import type { Prepared } from '../annotator.ts';
import { heldOut } from '../index/hold-out.ts';
import type { IndexView } from '../knowledge.ts';
import { hasManyFolders } from '../shoots.ts';
import { roughScores, rowsWith } from './rough-scores.ts';
import { judgeEach } from './verdicts.ts';

const TESTED = { having: 80, alike: 100, others: 60 };
/** With fewer keyworded photos that lack it, a keyword is only measured against itself, and is always right. */
const FEWEST_LACKING = 10;

/** A sample of those that have the keyword, of the likeliest false alarms, and of the rest, each with how many it stands for. */
async function strata(view: IndexView, keywordId: number) {
  const { index } = view;
  const having = rowsWith(index, keywordId);
  if (having.length < 2) return [];
  const teachers = index.rowsWhere(index.hasKeywords);
  const lacks = (row: number) => index.hasKeywords(row) && !index.accepted.includes(row, keywordId);
  const alike = new Set(largest(await roughScores(index, keywordId), TESTED.alike, -Infinity, lacks));
  const others = teachers.filter((row) => lacks(row) && !alike.has(row));
  const byFolder = hasManyFolders(teachers.map((row) => ({ folder: index.folderAt(row) })));

  async function stratum(rows: number[], most: number) {
    await view.pause();
    const queries = await heldOut(view, someOf(rows, most), byFolder);
    return { size: rows.length, queries: queries.map((query) => ({ ...query, only: keywordId })) };
  }
  return [
    await stratum(having, TESTED.having),
    await stratum([...alike], TESTED.alike),
    await stratum(others, TESTED.others),
  ];
}

/** Precision and recall of a keyword's sure suggestions, with each example held out in turn. */
export async function measureKeyword(annotator: Prepared, keywordId: number): Promise<KeywordQuality | null> {
  const all = await annotator.knowledge.withIndex((view) => strata(view, keywordId));
  const suggested: number[] = [];
  for (const { size, queries } of all) {
    const sureOnes = (await judgeEach(annotator, queries)).filter(({ sure }) => sure);
    suggested.push((sureOnes.length * size) / (queries.length || 1));
  }
  if (all.length === 0) return null;
  const total = suggested.reduce((sum, count) => sum + count);
  const lacking = all[1]!.size + all[2]!.size;
  return {
    precision: total > 0 && lacking >= FEWEST_LACKING ? suggested[0]! / total : null,
    recall: suggested[0]! / all[0]!.size,
    tested: all.reduce((sum, { queries }) => sum + queries.length, 0),
  };
}
