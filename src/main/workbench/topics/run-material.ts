import { TEXT_FIELDS } from '../../../shared/domain.ts';
import type { Likeness } from '../../descriptors/likeness.ts';
import { UNPLACED } from '../../discovery/start/extend-grouping.ts';
import { textsOfPhoto } from '../../library/corpora.ts';
import type { Library } from '../../library/library.ts';
import { keywordsOfPhoto } from '../../library/photo-keywords.ts';
import type { StoredPhoto } from '../../library/photos.ts';
import { photoIdsOfTopic, topicsOfRun } from '../../library/topics.ts';
import { rowAt, rowRange, zeroRows, type Rows } from '../../maths/rows.ts';
import type { Space } from '../../spaces/space.ts';
import { storedVector } from '../pictures.ts';

/** Identical files count once. In the order of their hashes, neither names nor the order of import matter. */
export const twinGroups = (photos: StoredPhoto[]): StoredPhoto[][] =>
  [...Map.groupBy(photos, ({ hash }) => hash)].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, twins]) => twins);

/** For each group of identical photos, what came with them, in one corpus or in any, and the keywords that people gave. */
export function textsOfGroups(library: Library, corpusId: number | null, groups: StoredPhoto[][]): string[] {
  const keywords = groups.map((twins) =>
    twins.flatMap(({ id }) =>
      keywordsOfPhoto(library, id)
        // A topic's keywords would only make discovery find that topic again.
        .filter(({ state, origin }) => state === 'accepted' && origin !== 'topic')
        .map(({ keyword }) => keyword),
    ),
  );
  // A keyword that every photo has would only make them all seem alike.
  const onAll = new Set(keywords[0]?.filter((keyword) => keywords.every((own) => own.includes(keyword))));
  return groups.map((twins, index) => {
    const texts = twins
      .flatMap(({ id }) => textsOfPhoto(library, id, corpusId ?? undefined))
      .flatMap((appearance) => TEXT_FIELDS.flatMap((field) => appearance[field]?.split('\n') ?? []));
    return [...new Set([...keywords[index]!.filter((keyword) => !onAll.has(keyword)), ...texts])].join('\n');
  });
}

/** Photos that cannot be seen in this space are left out. */
export function materialOf(
  library: Library,
  corpusId: number | null,
  photos: StoredPhoto[],
  space: Space,
): { groups: StoredPhoto[][]; texts: string[]; vectors: Rows; likeness: Likeness } {
  const all = twinGroups(photos);
  const groups: StoredPhoto[][] = [];
  let vectors: Rows | undefined;
  for (const twins of all) {
    const vector = storedVector(library, twins[0]!.contentId, space);
    if (vector) rowAt((vectors ??= zeroRows(all.length, vector.length)), groups.push(twins) - 1).set(vector);
  }
  return {
    groups,
    likeness: space.likeness,
    texts: textsOfGroups(library, corpusId, groups),
    vectors: rowRange(vectors ?? zeroRows(0, 1), 0, groups.length),
  };
}

/** The top-level topic that each group is in. What is more of an approved topic counts as that topic. */
export function topicsOfGroups(library: Library, runId: number, groups: StoredPhoto[][]): number[] {
  const topics = topicsOfRun(library, runId).filter(
    ({ parentId, state }) => parentId === null && state !== 'replaced',
  );
  const families = Map.groupBy(topics, ({ id, state, relation, name }) =>
    state === 'approved' || relation === 'more' ? name : id,
  );
  const numbers = new Map(
    [...families.values()].flatMap((family, number) =>
      family.flatMap(({ id }) => photoIdsOfTopic(library, id).map((photoId) => [photoId, number])),
    ),
  );
  return groups.map((twins) => Math.max(...twins.map(({ id }) => numbers.get(id) ?? UNPLACED)));
}
