import type { Ground } from '../../../shared/domain.ts';
import { logistic } from '../../maths/logistic.ts';
import { dot } from '../../maths/rows.ts';
import { wordRuns } from '../../text/words.ts';
import { examplesWith, type Annotator, type Score } from '../annotator.ts';
import { proseOf } from '../index/text-index.ts';
import type { IndexView } from '../knowledge.ts';
import type { Query } from '../picture.ts';
import { cluesFor, type Clues } from './clues.ts';
import { neighbourhood, type WeightedNeighbour } from './neighbourhood.ts';
import { CALIBRATION, type Calibration, probabilityOf } from './calibration.ts';
import { hasTellingText, search, type Search } from './search.ts';
import { shareDistinctive, shareNotRejected, supportFor } from './judgement.ts';

const WORDS_SHOWN = 5;
const MOST_CONFIDENCE = 0.99;
/** From this probability on its own, a name counts among the grounds. */
const NAME_SPEAKS_FROM = 0.1;

/** The words that the photo's texts share most with the examples of a keyword. */
function sharedWords({ index }: IndexView, { query, words }: Search, examples: Score['examples']): string[] {
  const vectors = examples.map(({ id }) => index.texts.vectorAt(index.rowOf(id)!));
  const shared = [...words]
    .map(([stem, weight]) => ({
      stem,
      weight: weight * vectors.reduce((sum, vector) => sum + (vector.get(stem) ?? 0), 0),
    }))
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight);
  const all = wordRuns(proseOf(query.texts)).flat();
  return shared.slice(0, WORDS_SHOWN).map(({ stem }) => all.find((word) => word.stem === stem)!.written);
}

function evidenceFor(
  view: IndexView,
  found: Search,
  neighbours: WeightedNeighbour[],
  clues: Clues,
  usesText: boolean,
) {
  const { index, vocabulary } = view;
  const { keywordId, name } = clues;
  const isNamed = clues.inProse || clues.inPath;
  const near = examplesWith(keywordId, neighbours);
  // A keyword that a text or its name speaks for may have no example among the neighbours.
  const anyExamples = () =>
    index
      .someExamplesOf(keywordId)
      .filter((row) => !found.excluded.has(row))
      .slice(0, 3)
      .map((row) => ({ id: index.idAt(row), similarity: dot(index.vectorAt(row), found.query.vector) }));
  const examples = near.length > 0 || !clues.examples ? near : anyExamples();
  const words = [
    ...(isNamed ? [vocabulary.wordingOf(keywordId)] : []),
    ...(usesText ? sharedWords(view, found, examples) : []),
  ];
  const grounds: [Ground, boolean][] = [
    [
      'name',
      name !== undefined &&
        (logistic(name.logOdds) >= NAME_SPEAKS_FROM || (examples.length === 0 && !isNamed)),
    ],
    ['examples', examples.length > 0],
    ['text', words.length > 0],
  ];
  return {
    restsOn: grounds.flatMap(([ground, holds]) => (holds ? [ground] : [])),
    examples,
    words: [...new Map(words.map((word) => [word.toLowerCase(), word])).values()],
    related: found.query.accepted.filter(
      (own) =>
        examples.length > 0 &&
        2 * examples.filter(({ id }) => index.accepted.includes(index.rowOf(id)!, own)).length >=
          examples.length,
    ),
  };
}

/** The probability of each keyword, the likeliest first. */
async function judge(view: IndexView, calibration: Calibration, found: Search, count: number) {
  const hasText = hasTellingText(found);
  const textWeight = hasText ? calibration.textWeight : 0;
  const reading = { isSeen: found.isSeen, hasText, textWeight, completeness: calibration.completeness };
  const neighbours = await neighbourhood(view, found, textWeight);
  const judged = (await cluesFor(view, found, neighbours, count)).flatMap((clues) => {
    const probability =
      probabilityOf(clues, view.vocabulary.kindOf(clues.keywordId), reading, calibration) *
      supportFor(view, found, neighbours, clues) *
      shareDistinctive(clues, textWeight) *
      shareNotRejected(neighbours, clues);
    const confidence = Math.min(probability, MOST_CONFIDENCE);
    return probability > 0 ? [{ clues, sure: confidence >= view.sureFrom, confidence, probability }] : [];
  });
  return {
    judged: judged.sort((a, b) => b.probability - a.probability),
    neighbours,
    usesText: textWeight > 0,
  };
}

export async function annotate(
  view: IndexView,
  calibration: Calibration,
  queries: Query[],
  count: number,
): Promise<Score[][]> {
  const scores: Score[][] = [];
  for await (const found of search(view, queries)) {
    const { judged, neighbours, usesText } = await judge(view, calibration, found, count);
    const scoreOf = ({ clues, sure, confidence }: (typeof judged)[number]) => ({
      keywordId: clues.keywordId,
      confidence,
      sure,
      ...evidenceFor(view, found, neighbours, clues, usesText),
    });
    scores.push(judged.filter(({ sure }, rank) => sure || rank < count).map(scoreOf));
  }
  return scores;
}

/** Search-based annotation: what a keyword's name means, corrected by a regression among the nearest examples. */
export const defaultAnnotator: Annotator = {
  needs: () => [],
  usesWords: true,
  async prepare(knowledge) {
    const calibration = await knowledge.fitted(CALIBRATION);
    return (queries, count) => knowledge.withIndex((view) => annotate(view, calibration, queries, count));
  },
};
