import { TEXT_FIELDS } from '../../../shared/domain.ts';
import type { Sight } from '../../descriptors/sight.ts';
import { appearancesOfPhoto } from '../../library/corpora.ts';
import type { Library } from '../../library/library.ts';
import { keywordsOfPhoto } from '../../library/photo-keywords.ts';
import type { StoredPhoto } from '../../library/photos.ts';
import { stackRows, type Rows } from '../../maths/rows.ts';
import { storedVector } from '../pictures.ts';

/** Identical files count once. In the order of their hashes, neither names nor the order of import matter. */
export const twinGroups = (photos: StoredPhoto[]): StoredPhoto[][] =>
  [...Map.groupBy(photos, ({ hash }) => hash)].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, twins]) => twins);

/** What came with identical photos, in one corpus or in any, and the keywords that people gave them. */
export function textOf(library: Library, corpusId: number | null, twins: StoredPhoto[]): string {
  const texts = twins.flatMap(({ id }) => [
    ...keywordsOfPhoto(library, id)
      // A topic's keywords would only make discovery find that topic again.
      .filter(({ state, origin }) => state === 'accepted' && origin !== 'topic')
      .map(({ keyword }) => keyword),
    ...appearancesOfPhoto(library, id, corpusId ?? undefined).flatMap((appearance) =>
      TEXT_FIELDS.flatMap((field) => appearance[field]?.split('\n') ?? []),
    ),
  ]);
  return [...new Set(texts)].join('\n');
}

/** Photos that cannot be seen in this sight are left out. */
export function materialOf(
  library: Library,
  corpusId: number | null,
  photos: StoredPhoto[],
  sight: Sight,
): { groups: StoredPhoto[][]; texts: string[]; vectors: Rows } {
  const seen = twinGroups(photos).flatMap((twins) => {
    const vector = storedVector(library, twins[0]!.contentId, sight);
    return vector ? [{ twins, vector }] : [];
  });
  return {
    groups: seen.map(({ twins }) => twins),
    texts: seen.map(({ twins }) => textOf(library, corpusId, twins)),
    vectors: stackRows(
      seen.map(({ vector }) => vector),
      seen[0]?.vector.length ?? 1,
    ),
  };
}
