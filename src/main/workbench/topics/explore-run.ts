import { plainPhoto, type Photo } from '../../../shared/domain.ts';
import type { Contrast, Exploration } from '../../../shared/exploration.ts';
import { withoutSense } from '../../../shared/keyword-path.ts';
import { withDescendants, type RunDetail } from '../../../shared/topics.ts';
import { UserError } from '../../../shared/user-error.ts';
import type { Work } from '../../../shared/work.ts';
import { keywordPath } from '../../library/keywords.ts';
import { getPhotos } from '../../library/photos.ts';
import { getRun } from '../../library/runs.ts';
import { largest } from '../../maths/largest.ts';
import { principalCoordinates } from '../../maths/principal-axes.ts';
import { dot, meanVector } from '../../maths/rows.ts';
import { currentSpace } from '../model/choose-space.ts';
import { storedVector } from '../pictures.ts';
import type { Workbench } from '../workbench.ts';
import { runDetail } from './browse-topics.ts';
import { tellingWords } from './explore-selection.ts';
import { wordsOfGroups } from './recount.ts';
import { remember } from './remember.ts';

const TELLING_PHOTOS = 6;

export const idsOf = (photos: Photo[]): number[] => photos.map(({ id }) => id);

export function withVectors(workbench: Workbench, photoIds: number[]) {
  const space = currentSpace(workbench);
  return getPhotos(workbench.library, photoIds).flatMap((photo) => {
    const vector = storedVector(workbench.library, photo.contentId, space);
    return vector ? [{ photo: plainPhoto(photo), vector }] : [];
  });
}

/** The keyword whose senses were sought or are proposed, or else the corpus's name, which is often its query. */
function wordOf({ library }: Workbench, { id, name, topics }: RunDetail): string {
  const { keywordId } = getRun(library, id);
  if (keywordId !== null) return keywordPath(library, keywordId);
  return (
    topics.find(({ relation }) => relation === 'split')?.target ?? withoutSense(name.replace(/\.jsonl$/i, ''))
  );
}

export function exploreRun(workbench: Workbench, id: number): Exploration {
  const run = runDetail(workbench, id);
  const looks = [...run.topics, { id: 0, photos: run.leftOut }].flatMap((topic) => {
    const ids = idsOf(topic.photos);
    return remember(workbench, `looks ${id} ${topic.id}`, ids, () => {
      const seen = withVectors(workbench, ids);
      return principalCoordinates(seen.map(({ vector }) => vector)).map(
        (place, i) => [seen[i]!.photo.id, place] as const,
      );
    });
  });
  return { ...run, looks: Object.fromEntries(looks), word: wordOf(workbench, run) };
}

/** The words and the pictures that most tell two topics from each other. A parent counts without its sub-topic. */
export async function contrastTopics(
  workbench: Workbench,
  { runId, pair }: { runId: number; pair: [number, number] },
  work: Work,
): Promise<Contrast> {
  const all = withDescendants(runDetail(workbench, runId).topics);
  if (pair[0] === pair[1]) throw new UserError('Comparing needs two different topics.');
  const whole = pair.map((id) => {
    const topic = all.find((one) => one.id === id);
    if (!topic) throw new UserError(`That run has no topic ${id}.`);
    return new Set(idsOf(topic.photos));
  });
  const groups = whole.map((own, side) => [
    ...(own.size > whole[1 - side]!.size ? own.difference(whole[1 - side]!) : own),
  ]);
  const words = await wordsOfGroups(
    workbench,
    runId,
    groups.map((photos) => ({ photos, among: groups.flat() })),
    work,
  );
  const seen = groups.map((group) => withVectors(workbench, group));
  const means = seen.map((group) => meanVector(group.map(({ vector }) => vector)));
  return pair.map((topicId, side) => {
    const margins = seen[side]!.map(
      ({ vector }) => dot(means[side]!, vector) - dot(means[1 - side]!, vector),
    );
    const photos = largest(margins, TELLING_PHOTOS).map((i) => seen[side]![i]!.photo);
    return { topicId, photos, ...tellingWords(workbench, words[side]!) };
  });
}
