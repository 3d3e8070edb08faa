import { largest } from '../../maths/largest.ts';
import { rowAt, zeroRows, type Rows } from '../../maths/rows.ts';

/** RT(w) of Xu §3.2. Tags are in lower case. */
export type RelatedTags = (tag: string) => string[];

export const RELATED_COUNT = 10;

/** Related tags from any list of keyword sets: those that occur most with a tag, by the Jaccard index. */
export function relatedInSets(sets: string[][]): RelatedTags {
  const setsByTag = new Map<string, string[][]>();
  for (const written of sets) {
    const tags = [...new Set(written.map((tag) => tag.toLowerCase()))];
    for (const tag of tags) (setsByTag.get(tag) ?? setsByTag.set(tag, []).get(tag)!).push(tags);
  }
  return (tag) => {
    const own = setsByTag.get(tag) ?? [];
    const others = [...Map.groupBy(own.flat(), (other) => other)].filter(([other]) => other !== tag);
    const overlaps = others.map(
      ([other, { length }]) => length / (own.length + setsByTag.get(other)!.length - length),
    );
    return largest(overlaps, RELATED_COUNT).map((i) => others[i]![0]);
  };
}

/** Eq. 8: Sim(w, w′) = exp(−dis(w, w′) · |access(w)| / |ISS|), and 0 where no path leads from w to w′. */
export function keywordSimilarities(keywords: string[], relatedTags: RelatedTags): Rows {
  const subspace = new Set([...keywords, ...keywords.flatMap((keyword) => relatedTags(keyword))]);
  const edges = new Map(
    [...subspace].map((tag) => [tag, relatedTags(tag).filter((other) => subspace.has(other))]),
  );
  const similarities = zeroRows(keywords.length, keywords.length);

  for (const [i, keyword] of keywords.entries()) {
    // A map visits what is added to it meanwhile, which makes this a breadth-first search.
    const distances = new Map([[keyword, 0]]);
    for (const [tag, distance] of distances) {
      for (const next of edges.get(tag)!) if (!distances.has(next)) distances.set(next, distance + 1);
    }
    const reach = (distances.size - 1) / subspace.size;
    rowAt(similarities, i).set(
      keywords.map((other, j) =>
        j !== i && distances.has(other) ? Math.exp(-distances.get(other)! * reach) : 0,
      ),
    );
  }
  return similarities;
}
