import { largest } from '../../maths/largest.ts';
import { dot } from '../../maths/rows.ts';
import type { Prepared } from '../annotator.ts';
import { queryAt } from '../index/hold-out.ts';
import type { IndexView } from '../knowledge.ts';
import type { Query } from '../picture.ts';
import { judgeEach, type Judged } from './verdicts.ts';

/** With fewer other examples, an odd one is as likely to be a new side of the subject. */
const FEWEST_EXAMPLES = 5;
const MOST_CONFIDENCE = 0.03;
/** The quick test is rough, so the annotator is asked about this many for each unit of depth. */
const ASKED_FOR_EACH = 3;
const NAME_WEIGHT = 8;

interface Asked {
  depth: number;
  isLeftOut: (id: number, keywordId: number) => boolean;
}

/** How far an example lies from its keyword's others, towards the rest of the library, and how badly the name fits it. */
function oddnessOf(
  { index, likeness, names }: IndexView,
  keywordId: number,
  vector: Float32Array,
  wordVector?: Float32Array,
): number {
  const byLooks = 1 - index.groups.compare(keywordId, vector, likeness, [vector])!.position;
  const byWords =
    names &&
    wordVector &&
    index.words.groups.compare(keywordId, wordVector, names.general.likeness, [wordVector]);
  if (!byWords) return byLooks;
  const name = names.vectorOf(keywordId);
  const byName = name ? index.words.groups.meanProduct(keywordId, name) - dot(name, wordVector) : 0;
  return (byLooks + 1 - byWords.position) / 2 + NAME_WEIGHT * byName;
}

/** The examples that are least like their keyword's others, each asked about that keyword as if it lacked it. */
async function oddest(view: IndexView, { depth, isLeftOut }: Asked): Promise<Query[]> {
  const { index, vocabulary, pause } = view;
  const rows: number[] = [];
  const keywordIds: number[] = [];
  const oddness: number[] = [];
  for (const row of index.rowsWhere(index.hasKeywords)) {
    const vector = index.vectorAt(row);
    const wordVector = index.words.at(row);
    for (const keywordId of index.accepted.at(row)) {
      if (index.groups.countOf(keywordId) <= FEWEST_EXAMPLES || vocabulary.kindOf(keywordId) !== 'subjects')
        continue;
      rows.push(row);
      keywordIds.push(keywordId);
      oddness.push(oddnessOf(view, keywordId, vector, wordVector));
    }
    if (row % 64 === 0) await pause();
  }
  return largest(
    oddness,
    ASKED_FOR_EACH * depth,
    0,
    (i) => !isLeftOut(index.idAt(rows[i]!), keywordIds[i]!),
  ).map((i) => {
    const query = queryAt(view, rows[i]!);
    return { ...query, accepted: query.accepted.filter((id) => id !== keywordIds[i]), only: keywordIds[i] };
  });
}

/**
 * Keywords that their photo's looks, texts and other keywords, and their own names, all speak against, the least likely first. Only subjects are
 * doubted, since looks say little of who, where or when.
 */
export async function doubtfulKeywords(annotator: Prepared, asked: Asked): Promise<Judged> {
  const queries = await annotator.knowledge.withIndex((view) => oddest(view, asked));
  const judged = await judgeEach(annotator, queries);
  const found = judged
    .filter(({ confidence }) => confidence < MOST_CONFIDENCE)
    .sort((a, b) => a.confidence - b.confidence);
  return {
    found,
    mayBeMore: queries.length === ASKED_FOR_EACH * asked.depth,
  };
}
