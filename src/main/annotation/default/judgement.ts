// What the default annotator asks of a keyword besides a probability.
import { clamp } from '../../maths/clamp.ts';
import { logistic } from '../../maths/logistic.ts';
import type { IndexView } from '../knowledge.ts';
import type { Clues } from './clues.ts';
import type { WeightedNeighbour } from './neighbourhood.ts';
import type { Search } from './search.ts';

const LEAST_TEXT_COSINE = 0.1;
const OF_ANOTHER_SCENE = 0.3;
const FOLDER_MATES = { fewest: 3, share: 0.8 };

/** How close an example would have to be to pull as hard as a name that is certain. */
const CLOSENESS_OF_NAME = 0.5;

/** A rejection is strong evidence, but only for the photos that are nearer to it than to what speaks for the keyword. */
export function shareNotRejected(
  neighbours: WeightedNeighbour[],
  { keywordId, examples, name, inProse, inPath }: Clues,
): number {
  const push = neighbours.find(({ example }) => example.rejected.includes(keywordId))?.closeness ?? 0;
  const byName = !examples && (inProse || inPath) ? 1 : logistic(name?.logOdds ?? -Infinity);
  const pull = Math.max(examples?.nearest ?? 0, CLOSENESS_OF_NAME * byName ** 0.25);
  return push === 0 ? 1 : pull ** 4 / (pull ** 4 + push ** 4);
}

/** Photos taken at random seldom lie further than this from their library. The fewer they are, the further they may. */
const separationByChance = (count: number) => Math.max(0.03, 0.25 / count);
/** This many times that is a real difference. */
const BEYOND_CHANCE = 5 / 3;
const OF_MIXED_EXAMPLES = 0.2;
const FEWEST_OTHERS = 20;

/**
 * Examples that look like any other photos, as a donor's do, say nothing of looks. Where nearly every example has their
 * keyword, nothing else would speak against it.
 */
export function shareDistinctive({ examples, name, inProse, inPath }: Clues, textWeight: number): number {
  if (!examples || inProse || inPath || examples.otherCount < FEWEST_OTHERS) return 1;
  const byChance = separationByChance(examples.count);
  const real = BEYOND_CHANCE * byChance;
  const mixed = clamp((real - examples.separation) / (real - byChance), 0, 1);
  const unopposed = Math.max(2 * examples.share - 1, 0);
  const left = Math.max(OF_MIXED_EXAMPLES, logistic(name?.logOdds ?? -Infinity), textWeight);
  return 1 - mixed * unopposed * (1 - left);
}

function folderAgrees({ index }: IndexView, { query, excluded }: Search, keywordId: number): boolean {
  const mates = index.rowsInFolder(query.folder).filter((row) => !excluded.has(row));
  const having = mates.filter((row) => index.accepted.includes(row, keywordId));
  return having.length >= Math.max(FOLDER_MATES.fewest, FOLDER_MATES.share * mates.length);
}

/** The share of its probability that a keyword keeps. Who, where and when need more than a likeness. */
export function supportFor(
  view: IndexView,
  found: Search,
  neighbours: WeightedNeighbour[],
  { keywordId, inProse, inPath }: Clues,
): number {
  const kind = view.vocabulary.kindOf(keywordId);
  if (inProse || inPath || kind === 'subjects') return 1;
  // The model cannot tell one face from another, and a stranger may be filed with the mayor.
  if (kind === 'people') return 0;
  if (folderAgrees(view, found, keywordId)) return 1;
  if (kind === 'dates') return 0;
  const isSameScene = ({ example, similarity, cosine }: WeightedNeighbour) =>
    example.accepted.includes(keywordId) &&
    (similarity >= view.likeness.sameScene || cosine >= LEAST_TEXT_COSINE);
  return neighbours.some(isSameScene) ? 1 : OF_ANOTHER_SCENE;
}
