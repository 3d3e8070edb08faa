import { dotProducts, rowAt, stackRows } from '../../maths/rows.ts';
import type { Query } from '../annotator.ts';
import type { TrainingSet } from '../training-set.ts';
import type { Search } from './neighbourhood.ts';

/** Queries that share one pass over the training set. */
const BATCH_SIZE = 32;
/** Texts that have less than this in common share a word or two by chance. */
const LEAST_TELLING_COSINE = 0.05;

export async function* search(set: TrainingSet, queries: Query[]): AsyncIterable<Search> {
  for (let start = 0; start < queries.length; start += BATCH_SIZE) {
    const batch = queries.slice(start, start + BATCH_SIZE);
    const { vectors } = set;
    const similarities = await dotProducts(
      stackRows(
        batch.map(({ vector }) => vector),
        vectors.width,
      ),
      vectors,
    );
    for (const [i, query] of batch.entries()) {
      yield { query, pixels: rowAt(similarities, i), words: set.texts.search(query.texts) };
    }
  }
}

export function hasTellingText({ query, words }: Search): boolean {
  const excluded = new Set(query.excluded);
  return words.cosines.entries().some(([id, cosine]) => cosine >= LEAST_TELLING_COSINE && !excluded.has(id));
}
