// Wang §4.4: an approved topic is represented by its mean vector.
import { toBytes, fromBytes } from '../../descriptors/descriptor.ts';
import type { Library } from '../../library/library.ts';
import { getPhotos } from '../../library/photos.ts';
import { addTopicMean, topicsLackingMean, meanOfTopic } from '../../library/topic-means.ts';
import { photoIdsOfTopic } from '../../library/topics.ts';
import { meanVector } from '../../maths/rows.ts';
import type { Space } from '../../spaces/space.ts';
import { SPACES } from '../../spaces/spaces.ts';
import { storedDescriptors } from '../pictures.ts';
import type { Workbench } from '../workbench.ts';

/** One mean for each descriptor that a space is made from, and that its photos have. */
export function storeMeans(
  library: Library,
  topicId: number,
  photoIds = photoIdsOfTopic(library, topicId),
): void {
  const contentIds = [...new Set(getPhotos(library, photoIds).map(({ contentId }) => contentId))];
  for (const descriptor of Object.values(SPACES).flatMap(({ descriptors }) => descriptors)) {
    const vectors = contentIds.flatMap(
      (id) =>
        (storedDescriptors(library, id, [descriptor])[descriptor.kind] as Float32Array | undefined) ?? [],
    );
    if (vectors.length > 0) addTopicMean(library, topicId, descriptor, toBytes(meanVector(vectors)));
  }
}

/** For topics that were approved in another space. Each new mean belongs to its approval, and is undone with it. */
export function completeTopicMeans({ library }: Workbench, { descriptors }: Space): void {
  for (const { id, approvalId } of descriptors.flatMap((descriptor) =>
    topicsLackingMean(library, descriptor),
  ))
    library.write(approvalId, () => storeMeans(library, id));
}

export function storedMean(library: Library, topicId: number, space: Space): Float32Array | undefined {
  const means = space.descriptors.flatMap((descriptor) => {
    const bytes = meanOfTopic(library, topicId, descriptor);
    return bytes ? [[descriptor.kind, fromBytes(descriptor, bytes)] as const] : [];
  });
  return space.vectorOf(Object.fromEntries(means));
}
