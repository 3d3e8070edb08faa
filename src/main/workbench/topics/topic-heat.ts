import type { Heat } from '../../../shared/sources.ts';
import type { TopicTree } from '../../../shared/topics.ts';
import { heatOf } from '../../discovery/heat.ts';
import { datedAppearances } from '../../library/collected.ts';
import type { Library } from '../../library/library.ts';
import { listRuns } from '../../library/runs.ts';
import { photoIdsOfTopic } from '../../library/topics.ts';

/** Below this a topic has cooled, and is not moved up the queue. */
const WARM = 0.05;

function heatsOfRun(
  library: Library,
  corpusId: number,
  topics: TopicTree[],
  now: number,
): (Heat | undefined)[] {
  const sightings = datedAppearances(library, corpusId).flatMap(
    ({ photoId, page, title, date, collectedAt }) => {
      // A page may claim any date, but cannot have been seen before it was written.
      const at = Math.min(Date.parse(date ?? '') || (collectedAt ?? NaN), collectedAt ?? now);
      const site = URL.parse(page ?? '')?.host.replace(/^www\./, '') ?? '';
      return Number.isNaN(at)
        ? []
        : [{ photoId, at, site, article: `${title?.toLowerCase() ?? page ?? photoId}`, page }];
    },
  );
  const span = sightings.reduce(
    ({ first, latest }, { at }) => ({ first: Math.min(first, at), latest: Math.max(latest, at) }),
    { first: now, latest: -Infinity },
  );
  // One site's pages that share a title are still different articles.
  const titles = Map.groupBy(sightings, ({ article }) => article);
  for (const same of titles.values())
    if (new Set(same.map(({ page }) => page)).size > new Set(same.map(({ site }) => site)).size)
      for (const one of same) one.article = one.page ?? one.article;
  const byPhoto = Map.groupBy(sightings, ({ photoId }) => photoId);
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
            .flatMap((id) => byPhoto.get(id) ?? []),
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
