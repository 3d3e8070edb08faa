import { logistic, logOdds } from '../../maths/logistic.ts';
import { wordRuns } from '../../text/words.ts';
import { examplesWith, type Annotator, type Knowledge, type Score } from '../annotator.ts';
import { proseOf } from '../text-index.ts';
import { candidatesFor, type Candidate } from './candidates.ts';
import { neighbourhood, type Search, type WeightedNeighbour } from './neighbourhood.ts';
import { fitProfile, NEIGHBOURS, type Profile } from './profile.ts';
import { hasTellingText, search } from './search.ts';
import { barToClear, shareNotRejected, supportFor } from './judgement.ts';

const WORDS_SHOWN = 5;
const MOST_CONFIDENCE = 0.99;

/** The words that the photo's texts share most with the examples of a keyword. */
function sharedWords({ set }: Knowledge, { query, words }: Search, examples: Score['examples']): string[] {
  const vectors = examples.map(({ id }) => set.texts.vectorOf(id));
  const shared = [...words.vector]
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
  knowledge: Knowledge,
  found: Search,
  neighbours: WeightedNeighbour[],
  candidate: Candidate,
  usesText: boolean,
) {
  const { set, vocabulary } = knowledge;
  const { keywordId, isNamed } = candidate;
  const near = examplesWith(keywordId, neighbours);
  // A keyword that only a text names may have no example among the neighbours.
  const anyIds = set
    .idsWith(keywordId)
    .values()
    .filter((id) => !found.query.excluded.includes(id));
  const examples =
    near.length > 0
      ? near
      : [...anyIds.take(3)].map((id) => ({ id, similarity: found.pixels[set.rowOf(id)!]! }));
  const words = [
    ...(isNamed ? [vocabulary.wordingOf(keywordId)] : []),
    ...(usesText ? sharedWords(knowledge, found, examples) : []),
  ];
  return {
    examples,
    words: [...new Map(words.map((word) => [word.toLowerCase(), word])).values()],
    related: found.query.accepted.filter(
      (own) => 2 * examples.filter(({ id }) => set.idsWith(own).has(id)).length >= examples.length,
    ),
  };
}

async function score(knowledge: Knowledge, profile: Profile, found: Search, count: number): Promise<Score[]> {
  const usesText = hasTellingText(found);
  const [textWeight, coefficients] = usesText
    ? [profile.textWeight, profile.withText]
    : [0, profile.byPixels];
  const neighbours = await neighbourhood(knowledge.set, found, textWeight, NEIGHBOURS);

  const judged = candidatesFor(knowledge, found.query, neighbours, textWeight, count).flatMap((candidate) => {
    const support = supportFor(knowledge, found, neighbours, candidate);
    if (support === 'none') return [];
    const probability =
      logistic(logOdds(coefficients, candidate)) * shareNotRejected(neighbours, candidate.keywordId);
    const sure = support === 'enough' && probability >= barToClear(knowledge, candidate);
    return [{ candidate, sure, confidence: Math.min(probability, MOST_CONFIDENCE), probability }];
  });
  return judged
    .sort((a, b) => b.probability - a.probability)
    .filter(({ sure }, rank) => sure || rank < count)
    .map(({ candidate, sure, confidence }) => ({
      keywordId: candidate.keywordId,
      confidence,
      sure,
      ...evidenceFor(knowledge, found, neighbours, candidate, textWeight > 0),
    }));
}

/** Search-based annotation: a regression among the nearest examples, calibrated on the library itself. */
export const defaultAnnotator: Annotator = {
  needs: () => [],
  async prepare(knowledge) {
    const profile = knowledge.profile ?? (await fitProfile((work) => work(knowledge)));
    return async (queries, count) => {
      const scores: Score[][] = [];
      for await (const found of search(knowledge.set, queries))
        scores.push(await score(knowledge, profile, found, count));
      return scores;
    };
  },
};
