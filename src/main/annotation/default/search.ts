import { largestUnsorted } from '../../maths/largest.ts';
import { stackRows } from '../../maths/rows.ts';
import { proseOf, type TextVector } from '../index/text-index.ts';
import type { IndexView } from '../knowledge.ts';
import { generalFits } from '../names/name-odds.ts';
import type { Query } from '../picture.ts';

/** Among many examples, half as many neighbours lie much nearer, and take a third of the time. */
const NEIGHBOURS = { usual: 200, amongMany: 100, manyFrom: 60_000 };
/** Queries that share one pass over the index. */
const BATCH_SIZE = 16;
/** Texts that have less than this in common share a word or two by chance. */
const LEAST_TELLING_COSINE = 0.05;

/** The word model's view of the examples counts only if it has seen this many of those that look nearest. */
const NEAREST_SEEN = 20;

/** The examples that are near a query, with its likeness to each by looks and by its texts' words. */
export interface Search {
  query: Query;
  /** The rows that may not speak for it. */
  excluded: Set<number>;
  /** How many of the nearest have a say. */
  count: number;
  near: { row: number; similarity: number; cosine: number }[];
  words: TextVector;
  /** The word model has seen the query, and all that are `near`. */
  isSeen: boolean;
  /** How well each of the vocabulary's names fits it. Undefined without the word model, or if only one is asked about. */
  nameFits?: Float32Array;
  /** Its summed fit to the general terms, as a logarithm. Undefined without the word model. */
  level?: number;
}

export async function* search({ index, names, pause }: IndexView, queries: Query[]): AsyncIterable<Search> {
  for (let start = 0; start < queries.length; start += BATCH_SIZE) {
    const batch = queries.slice(start, start + BATCH_SIZE);
    const excluded = batch.map((query) => new Set(query.excluded.flatMap((id) => index.rowOf(id) ?? [])));
    const maySpeak = (i: number) => (row: number) => index.isExample(row) && !excluded[i]!.has(row);
    const count = index.exampleCount < NEIGHBOURS.manyFrom ? NEIGHBOURS.usual : NEIGHBOURS.amongMany;
    // With a text, this many are fetched by pixels and as many by words, and the nearest by both are among them.
    const withText = 2 * count;
    const vectors = batch.map(({ vector }) => vector);
    const counts = batch.map(({ texts }) => (index.texts.size > 0 && proseOf(texts) ? withText : count));
    const byPixels = await index.looks.nearest(
      stackRows(vectors, vectors[0]!.length),
      counts,
      maySpeak,
      index.exampleRows,
    );
    const seen = [...batch.keys()].filter(
      (i) => names && batch[i]!.wordVector && byPixels[i]!.rows.slice(0, NEAREST_SEEN).every(index.words.has),
    );
    const wordVectors = seen.map((i) => batch[i]!.wordVector!);
    const byWordModel =
      seen.length > 0
        ? await index.words.nearest(
            stackRows(wordVectors, wordVectors[0]!.length),
            count,
            (n) => maySpeak(seen[n]!),
            index.exampleRows,
          )
        : [];
    const withWords = names ? batch.filter(({ wordVector }) => wordVector) : [];
    const levels =
      withWords.length > 0
        ? await generalFits(
            stackRows(
              withWords.map(({ wordVector }) => wordVector!),
              names!.vectors.width,
            ),
            names!.general,
          )
        : [];
    const toName = batch.filter(({ wordVector, only }) => wordVector && only === undefined);
    const fits =
      toName.length > 0 ? await names?.fits(toName.map(({ wordVector }) => wordVector!)) : undefined;
    for (const [i, query] of batch.entries()) {
      const { rows, similarities } = byPixels[i]!;
      const isSeen = seen.includes(i);
      const { vector: words, cosines } = index.texts.search(query.texts);
      const had = new Set(rows);
      const others = [
        ...new Set([
          ...largestUnsorted(cosines, withText, 0, maySpeak(i)),
          ...(byWordModel[seen.indexOf(i)] ?? []),
        ]),
      ].filter((row) => !had.has(row));
      const { data } = await index.looks.vectors.products(
        { data: query.vector, width: query.vector.length },
        others,
      );
      const near = [...rows, ...others].map((row, n) => ({
        row,
        similarity: similarities[n] ?? data[n - rows.length]!,
        cosine: cosines[row] ?? 0,
      }));
      yield {
        query,
        excluded: excluded[i]!,
        near: isSeen ? near.filter(({ row }) => index.words.has(row)) : near,
        words,
        isSeen,
        count,
        level: levels[withWords.indexOf(query)],
        nameFits: fits?.[toName.indexOf(query)],
      };
      await pause();
    }
  }
}

export const hasTellingText = ({ near }: Search): boolean =>
  near.some(({ cosine }) => cosine >= LEAST_TELLING_COSINE);
