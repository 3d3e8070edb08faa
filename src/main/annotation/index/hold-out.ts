import { stackRows } from '../../maths/rows.ts';
import type { IndexView } from '../knowledge.ts';
import type { Query } from '../picture.ts';

const LONGEST_BURST = 200;

/** A picture of the index as it stands, for which only other pictures may speak. */
export function queryAt({ index, textsOf }: IndexView, row: number): Query {
  const example = index.exampleAt(row);
  const looks = { vector: index.vectorAt(row), wordVector: index.words.at(row), descriptors: {} };
  return {
    ...example,
    ...looks,
    texts: textsOf(example.id),
    folder: index.folderAt(row),
    topics: [],
    excluded: [example.id],
  };
}

/** Examples as if they were new: with no keywords, and without their copies, their burst or, `byFolder`, their shoot. */
export async function heldOut(
  view: IndexView,
  rows: number[],
  byFolder: boolean,
): Promise<(Query & { burst: number[] })[]> {
  const { index } = view;
  if (rows.length === 0) return [];
  const queries = rows.map((row) => queryAt(view, row));
  const vectors = stackRows(
    queries.map(({ vector }) => vector),
    queries[0]!.vector.length,
  );
  const nearest = await index.looks.nearest(vectors, LONGEST_BURST, () => index.isExample);
  return queries.map((query, i) => {
    const burst = nearest[i]!.rows.filter((_, n) => nearest[i]!.similarities[n]! > view.likeness.burst).map(
      index.idAt,
    );
    const shoot = byFolder ? index.rowsInFolder(query.folder).map(index.idAt) : [];
    return { ...query, accepted: [], rejected: [], burst, excluded: [query.id, ...burst, ...shoot] };
  });
}
