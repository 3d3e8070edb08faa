import { topicLabel, type Contrast, type Exploration } from '../../../shared/topics.ts';
import type { Work } from '../../../shared/work.ts';
import { getPhotos } from '../../library/photos.ts';
import { getTopic, photosOfTopic } from '../../library/topics.ts';
import { largest } from '../../maths/largest.ts';
import { principalCoordinates } from '../../maths/principal-axes.ts';
import { dot, meanVector } from '../../maths/rows.ts';
import { currentSpace } from '../model/choose-space.ts';
import { storedVector } from '../pictures.ts';
import type { Workbench } from '../workbench.ts';
import { runDetail } from './browse-topics.ts';
import { wordsOfGroups } from './recount.ts';
import { sensitivityTest } from './sensitive-words.ts';

const TELLING_PHOTOS = 6;

function withVectors(workbench: Workbench, photoIds: number[]) {
  const space = currentSpace(workbench);
  return getPhotos(workbench.library, photoIds).flatMap((photo) => {
    const vector = storedVector(workbench.library, photo.contentId, space);
    return vector ? [{ photo, vector }] : [];
  });
}

export function exploreRun(workbench: Workbench, id: number): Exploration {
  const run = runDetail(workbench, id);
  const looks = [...run.topics.map(({ photos }) => photos), run.leftOut].flatMap((photos) => {
    const seen = withVectors(
      workbench,
      photos.map((photo) => photo.id),
    );
    return principalCoordinates(seen.map(({ vector }) => vector)).map(
      (place, i) => [seen[i]!.photo.id, place] as const,
    );
  });
  return { ...run, looks: Object.fromEntries(looks) };
}

/** The words and the pictures that most tell two topics from each other. */
export async function contrastTopics(
  workbench: Workbench,
  ids: [number, number],
  work: Work,
): Promise<Contrast> {
  const { library } = workbench;
  const topics = ids.map((id) => getTopic(library, id));
  const groups = ids.map((id) => photosOfTopic(library, id).map((photo) => photo.id));
  const words = await wordsOfGroups(
    workbench,
    topics[0]!.discoveryId,
    groups.map((photos) => ({ photos, among: groups.flat() })),
    work,
  );
  const isSensitive = sensitivityTest(library);
  const seen = groups.map((group) => withVectors(workbench, group));
  const means = seen.map((group) => meanVector(group.map(({ vector }) => vector)));
  return topics.map((topic, side) => {
    const margins = seen[side]!.map(
      ({ vector }) => dot(means[side]!, vector) - dot(means[1 - side]!, vector),
    );
    const photos = largest(margins, TELLING_PHOTOS).map((i) => seen[side]![i]!.photo);
    return {
      topicId: topic.id,
      name: topicLabel(topic),
      keywords: words[side]!.keywords.filter(({ keyword }) => !isSensitive(keyword)),
      photos,
    };
  });
}
