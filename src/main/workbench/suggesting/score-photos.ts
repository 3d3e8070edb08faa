import type { Prepared, Score } from '../../annotation/annotator.ts';
import type { Library } from '../../library/library.ts';
import { getPhotos } from '../../library/photos.ts';
import type { Needs } from '../pictures.ts';
import { inputOfPhoto, queryFor } from './input-pictures.ts';

/**
 * The `count` best keywords of each photo and any sure ones, by its id. Those that it got in bulk are among them, so
 * that accepting in bulk, or undoing that, changes no score. A photo that has no vector has none.
 */
export async function scorePhotos(
  library: Library,
  { annotate, needs }: Prepared & { needs: Needs },
  photoIds: number[],
  count: number,
): Promise<Map<number, Score[]>> {
  const asked = library.read(() =>
    getPhotos(library, photoIds).flatMap((photo) => {
      const query = queryFor(library, inputOfPhoto(photo), needs, { withBulk: true });
      return query ? { id: photo.id, query } : [];
    }),
  );
  const scores = await annotate(
    asked.map(({ query }) => query),
    count,
  );
  return new Map(asked.map(({ id }, i) => [id, scores[i]!]));
}
