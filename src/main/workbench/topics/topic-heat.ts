import type { Heat } from '../../../shared/sources.ts';
import type { TopicTree } from '../../../shared/topics.ts';
import { heatOf } from '../../discovery/heat.ts';
import type { Library } from '../../library/library.ts';
import { listRuns } from '../../library/runs.ts';
import { photoIdsOfTopic } from '../../library/topics.ts';
import { pagesByPhoto, type OnPage } from './topic-articles.ts';

/** Below this a topic has cooled, and is not moved up the queue. */
const WARM = 0.05;

function heatsOfRun(
  library: Library,
  corpusId: number,
  topics: TopicTree[],
  now: number,
): (Heat | undefined)[] {
  const byPhoto = pagesByPhoto(library, corpusId, now);
  const dated = (pages: OnPage[] = []) =>
    pages.flatMap(({ at, ...rest }) => (at === undefined ? [] : { ...rest, at }));
  const sightings = dated([...byPhoto.values()].flat());
  const span = sightings.reduce(
    ({ first, latest }, { at }) => ({ first: Math.min(first, at), latest: Math.max(latest, at) }),
    { first: now, latest: -Infinity },
  );
  // What is proposed as more of an approved topic grows out of that topic's past.
  const withPast = ({ id, target, relation }: TopicTree) => [
    id,
    ...topics
      .filter(({ name, state }) => relation === 'more' && state === 'approved' && name === target)
      .map((one) => one.id),
  ];
  return topics.map((topic) =>
    sightings.length === 0
      ? undefined
      : heatOf(
          [...new Set(withPast(topic))]
            .flatMap((id) => photoIdsOfTopic(library, id))
            .flatMap((id) => dated(byPhoto.get(id))),
          span,
          now,
        ),
  );
}

/** The hottest first. Those that have cooled keep the order of their runs. */
export function byHeat(library: Library, topics: TopicTree[], now = Date.now()): TopicTree[] {
  const byRun = Map.groupBy(topics, ({ discoveryId }) => discoveryId);
  const score = ({ heat }: TopicTree) => heat?.score ?? 0;
  const warmth = (topic: TopicTree) => (score(topic) >= WARM ? score(topic) : 0);
  return listRuns(library)
    .flatMap(({ id, corpusId }) => {
      const own = byRun.get(id) ?? [];
      const heats = corpusId === null ? [] : heatsOfRun(library, corpusId, own, now);
      return own.map((topic, i) => ({ ...topic, heat: heats[i] })).sort((a, b) => score(b) - score(a));
    })
    .sort((a, b) => warmth(b) - warmth(a));
}
