// What the default annotator asks of a keyword besides a probability.
import type { IndexView } from '../knowledge.ts';
import type { Clues } from './clues.ts';
import type { WeightedNeighbour } from './neighbourhood.ts';
import type { Search } from './search.ts';

const LEAST_TEXT_COSINE = 0.1;
const FOLDER_MATES = { fewest: 3, share: 0.8 };

// Chosen on Corel-5K's training photos, with and without their own subjects.
const BAR = { lowest: 0.13, highest: 0.6, perRootOfExample: 0.052, librarySize: 4500 };

/**
 * The probability at which a keyword is offered unasked. It is lower for one that is rare, both in number and
 * in share: such a keyword says more about a photo, and would otherwise never gain examples.
 */
export function barToClear({ index }: IndexView, { exampleCount }: Clues): number {
  const count = exampleCount * Math.max(1, BAR.librarySize / index.exampleCount);
  return Math.min(Math.max(BAR.perRootOfExample * Math.sqrt(count), BAR.lowest), BAR.highest);
}

/** A rejection is strong evidence, but only for the photos that are nearer to it than to the keyword's examples. */
export function shareNotRejected(neighbours: WeightedNeighbour[], keywordId: number): number {
  const [pull, push] = (['accepted', 'rejected'] as const).map(
    (state) => neighbours.find(({ example }) => example[state].includes(keywordId))?.closeness ?? 0,
  ) as [number, number];
  return push === 0 ? 1 : pull ** 4 / (pull ** 4 + push ** 4);
}

function folderAgrees({ index }: IndexView, { query, excluded }: Search, keywordId: number): boolean {
  const mates = index.rowsInFolder(query.folder).filter((row) => !excluded.has(row));
  const having = mates.filter((row) => index.accepted.includes(row, keywordId));
  return having.length >= Math.max(FOLDER_MATES.fewest, FOLDER_MATES.share * mates.length);
}

/** With "none" a keyword is never suggested, and with "weak" only when more are asked for. */
export function supportFor(
  view: IndexView,
  found: Search,
  neighbours: WeightedNeighbour[],
  { keywordId, isNamed }: Clues,
): 'none' | 'weak' | 'enough' {
  if (isNamed) return 'enough';
  const kind = view.vocabulary.kindOf(keywordId);
  // The model cannot tell one face from another, and a stranger may be filed with the mayor.
  if (kind === 'people') return 'none';
  if (kind !== 'subjects' && folderAgrees(view, found, keywordId)) return 'enough';
  if (kind === 'dates') return 'none';

  const least = kind === 'subjects' ? view.likeness.sameSubject : view.likeness.sameScene;
  const isAlike = ({ example, similarity, cosine }: WeightedNeighbour) =>
    example.accepted.includes(keywordId) && (similarity >= least || cosine >= LEAST_TEXT_COSINE);
  return neighbours.some(isAlike) ? 'enough' : 'weak';
}
