import { hash } from 'node:crypto';
import { DESCRIPTOR_KINDS } from '../../descriptors/descriptors.ts';
import { DESCRIPTORS_OF_SIGHT, type Sight } from '../../descriptors/sight.ts';
import { sizeOfContent, vectorOf } from '../../library/contents.ts';
import type { Library } from '../../library/library.ts';
import { getPhotos } from '../../library/photos.ts';

/**
 * Finds, among photos whose files have vanished, those with the very same pixels as a content. Such a one was renamed
 * and had its metadata edited, which changes its bytes and not its vector.
 */
export function lookalikeFinder(
  library: Library,
  vanishedIds: number[],
  sight: Sight,
): (contentId: number) => number[] {
  const kind = DESCRIPTOR_KINDS[DESCRIPTORS_OF_SIGHT[sight][0]!];
  const looksOf = (contentId: number) =>
    `${JSON.stringify(sizeOfContent(library, contentId))} ${hash('sha1', vectorOf(library, contentId, kind) ?? String(contentId))}`;
  let byLooks: Map<string, { id: number }[]> | undefined;
  return (contentId) => {
    if (vanishedIds.length === 0) return [];
    byLooks ??= Map.groupBy(getPhotos(library, vanishedIds), (photo) => looksOf(photo.contentId));
    return byLooks.get(looksOf(contentId))?.map(({ id }) => id) ?? [];
  };
}
