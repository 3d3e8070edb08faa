import { logistic, logOdds } from '../../maths/logistic.ts';
import { dot } from '../../maths/rows.ts';
import { wordRuns } from '../../text/words.ts';
import { examplesWith, type Annotate, type Annotator, type Score } from '../annotator.ts';
import { proseOf } from '../text-index.ts';
import { candidatesFor, type Candidate } from './candidates.ts';
import { neighbourhood, type WeightedNeighbour } from './neighbourhood.ts';
import { PictureIndex } from './picture-index.ts';
import { fitProfile, type Profile } from './profile.ts';
import { hasTellingText, NEIGHBOURS, search, type Known, type Search } from './search.ts';
import { barToClear, shareNotRejected, supportFor } from './judgement.ts';

const WORDS_SHOWN = 5;
const MOST_CONFIDENCE = 0.99;

/** The words that the photo's texts share most with the examples of a keyword. */
function sharedWords({ index }: Known, { query, words }: Search, examples: Score['examples']): string[] {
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
  knowledge: Known,
  found: Search,
  neighbours: WeightedNeighbour[],
  candidate: Candidate,
  usesText: boolean,
) {
  const { index, vocabulary } = knowledge;
  const { keywordId, isNamed } = candidate;
  const near = examplesWith(keywordId, neighbours);
  // A keyword that only a text names may have no example among the neighbours.
  const anyExamples = () =>
    index
      .rowsWhere((row) => index.accepted.includes(row, keywordId) && !found.excluded.has(row), 3)
      .map((row) => ({ id: index.idAt(row), similarity: dot(index.vectorAt(row), found.query.vector) }));
  const examples = near.length > 0 ? near : anyExamples();
  const words = [
    ...(isNamed ? [vocabulary.wordingOf(keywordId)] : []),
    ...(usesText ? sharedWords(knowledge, found, examples) : []),
  ];
  return {
    examples,
    words: [...new Map(words.map((word) => [word.toLowerCase(), word])).values()],
    related: found.query.accepted.filter(
      (own) =>
        2 * examples.filter(({ id }) => index.accepted.includes(index.rowOf(id)!, own)).length >=
        examples.length,
    ),
  };
}

/** The probability of each candidate, the likeliest first. */
export async function judge(
  knowledge: Known,
  profile: Profile,
  found: Search,
  options: { count?: number; only?: number },
) {
  const [textWeight, coefficients] = hasTellingText(found)
    ? [profile.textWeight, profile.withText]
    : [0, profile.byPixels];
  const neighbours = await neighbourhood(knowledge.index, found, textWeight, NEIGHBOURS);
  const judged = candidatesFor(knowledge, found, neighbours, textWeight, options).flatMap((candidate) => {
    const support = supportFor(knowledge, found, neighbours, candidate);
    if (support === 'none') return [];
    const probability =
      logistic(logOdds(coefficients, candidate)) * shareNotRejected(neighbours, candidate.keywordId);
    const sure = support === 'enough' && probability >= barToClear(knowledge, candidate);
    return [{ candidate, sure, confidence: Math.min(probability, MOST_CONFIDENCE), probability }];
  });
  return {
    judged: judged.sort((a, b) => b.probability - a.probability),
    neighbours,
    usesText: textWeight > 0,
  };
}

/** Search-based annotation: a regression among the nearest examples, calibrated on the library itself. */
export const annotateWith =
  (knowledge: Known, profile: Profile): Annotate =>
  async (queries, count) => {
    const scores: Score[][] = [];
    for await (const found of search(knowledge.index, queries)) {
      const { judged, neighbours, usesText } = await judge(knowledge, profile, found, { count });
      const scoreOf = ({ candidate, sure, confidence }: (typeof judged)[number]) => ({
        keywordId: candidate.keywordId,
        confidence,
        sure,
        ...evidenceFor(knowledge, found, neighbours, candidate, usesText),
      });
      scores.push(judged.filter(({ sure }, rank) => sure || rank < count).map(scoreOf));
    }
    return scores;
  };

/** For examples that are not a library's, which keeps its index and its profile. */
export const defaultAnnotator: Annotator = {
  needs: () => [],
  async prepare({ set, vocabulary }) {
    const textsOf = (id: number) => set.examples[set.rowOf(id)!]!.texts;
    const knowledge = { index: new PictureIndex(set.examples), vocabulary, textsOf };
    return annotateWith(knowledge, await fitProfile((work) => work(knowledge)));
  },
};
