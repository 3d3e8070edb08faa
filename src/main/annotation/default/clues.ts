import type { Observation } from '../../maths/logistic.ts';
import { isUndecided } from '../annotator.ts';
import { proseOf } from '../index/text-index.ts';
import type { IndexView } from '../knowledge.ts';
import type { WeightedNeighbour } from './neighbourhood.ts';
import type { Search } from './search.ts';

/** What speaks for one keyword, as the calibration sees it. */
export interface Clues extends Omit<Observation, 'outcome'> {
  keywordId: number;
  exampleCount: number;
  isNamed: boolean;
}

/** For the features below. Fitted on Corel-5K's training photos; the last two, for texts, are guesses. */
export const USUAL_COEFFICIENTS = [0.65, 3, 1.58, -0.12, 1.5, 2];

const MOST_JUDGED = 40;
const YEAR_OF_DATE = /(?<!\d)((?:18|19|20)\d\d)([-_.]?)(?:0[1-9]|1[0-2])\2[0-3]\d(?!\d)/;
/** Less like a keyword's examples than they are like each other: the mark of a subject that was never taught. */
const SHORTFALL_PENALTY = 4;
/** Looks say little of who, where or when, so a text that names one of those counts as this score. */
const NAMED_SCORE = 0.5;

/**
 * Each keyword's regression score. A neighbour with fewer keywords than is usual around it is keyworded in
 * part, so what it lacks counts for less.
 */
function regressionScores(neighbours: WeightedNeighbour[]): Map<number, number> {
  const voters = neighbours.filter(({ weight }) => weight > 0);
  const total = voters.reduce((sum, { weight }) => sum + weight, 0);
  const counts = voters.map(({ example }) => example.accepted.length).sort((a, b) => a - b);
  const usual = counts[Math.floor(0.75 * counts.length)] ?? 1;
  const silenceOf = ({ example, weight }: WeightedNeighbour) =>
    (Math.max(weight, 0) / total) * Math.max(1 - (example.accepted.length + 1) / usual, 0);
  const allSilence = voters.reduce((sum, voter) => sum + silenceOf(voter), 0);

  const sums = new Map<number, { score: number; silence: number }>();
  for (const neighbour of neighbours) {
    for (const keywordId of neighbour.example.accepted) {
      const sum = sums.get(keywordId) ?? { score: 0, silence: allSilence };
      sums.set(keywordId, {
        score: sum.score + neighbour.weight,
        silence: sum.silence - silenceOf(neighbour),
      });
    }
  }
  return new Map([...sums].map(([keywordId, { score, silence }]) => [keywordId, score / (1 - silence)]));
}

/** The `count` likeliest keywords and those that a text names, or the only one that is asked about. */
export function cluesFor(
  { index, vocabulary, likeness }: IndexView,
  { query, excluded }: Pick<Search, 'query' | 'excluded'>,
  neighbours: WeightedNeighbour[],
  textWeight: number,
  count = 0,
): Clues[] {
  const { fileName, folders } = query.texts;
  const inProse = vocabulary.mentions(proseOf(query.texts));
  // A camera's counter is no year, so of a file name's digits only a whole date is read.
  const year = YEAR_OF_DATE.exec(fileName ?? '')?.[1];
  const inPath = vocabulary.mentions([fileName?.replace(/\d+/g, ' '), year, folders].join('\n'));
  const scores = regressionScores(neighbours);
  const isWanted = (id: number) => isUndecided(query, id) && vocabulary.maySuggest(id);
  const best = [...scores.keys()].filter(isWanted).sort((a, b) => scores.get(b)! - scores.get(a)!);
  const named = [...inProse.keys(), ...inPath.keys()].filter(isWanted);

  const keywordIds =
    query.only === undefined
      ? new Set([...best.slice(0, Math.max(count, MOST_JUDGED)), ...named])
      : [query.only];
  return [...keywordIds].flatMap((keywordId) => {
    const left = [...excluded].filter((row) => index.accepted.includes(row, keywordId)).map(index.vectorAt);
    const { count: exampleCount, shortfall } = index.groups.compare(
      keywordId,
      query.vector,
      likeness.cohesion,
      left,
    );
    if (exampleCount === 0) return [];
    const isNamed = named.includes(keywordId);
    const isToldByText = isNamed && vocabulary.kindOf(keywordId) !== 'subjects';
    const score = Math.min(Math.max(scores.get(keywordId) ?? 0, isToldByText ? NAMED_SCORE : 0), 1.2);
    const ofProse = Number(inProse.has(keywordId));
    const ofPath = Number(inPath.has(keywordId));
    return {
      keywordId,
      exampleCount,
      isNamed,
      features: [1, score, Math.log(score + 0.02), Math.log(exampleCount + 1), ofProse, ofPath],
      offset: isToldByText
        ? 0
        : (-SHORTFALL_PENALTY * (1 - textWeight) * shortfall) / (1 - likeness.unrelated),
    };
  });
}
