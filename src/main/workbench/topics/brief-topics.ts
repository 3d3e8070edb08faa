import { extname } from 'node:path';
import { briefingHtml } from '../../../shared/briefing/as-html.ts';
import { briefingMarkdown } from '../../../shared/briefing/as-markdown.ts';
import type { Briefing, BriefedTopic } from '../../../shared/briefing/briefing.ts';
import { daysOf } from '../../../shared/dates.ts';
import type { Photo } from '../../../shared/domain.ts';
import { isHot } from '../../../shared/sources.ts';
import type { TopicTree } from '../../../shared/topics.ts';
import { UserError } from '../../../shared/user-error.ts';
import { trendOf } from '../../discovery/trend.ts';
import { writeAtomically } from '../../files/write-atomically.ts';
import { findKeyword } from '../../library/keywords.ts';
import { photoIdsWith } from '../../library/photo-keywords.ts';
import { photosWithContent, getPhotos } from '../../library/photos.ts';
import { listRuns } from '../../library/runs.ts';
import { contentIdsOf, listPhotoIds } from '../../library/search-photos.ts';
import { photoIdsOfTopic, notesOfTopic } from '../../library/topics.ts';
import { scaleToLength, meanVector } from '../../maths/rows.ts';
import { currentSpace } from '../model/choose-space.ts';
import { storedVector } from '../pictures.ts';
import type { Workbench } from '../workbench.ts';
import { type ExportTarget, exportTo } from '../writing/export-target.ts';
import { topicQueue } from './browse-topics.ts';
import { embedThumbnails } from './embed-thumbnails.ts';
import { pagesByPhoto, articlesAmong } from './topic-articles.ts';

export interface BriefingRequest extends ExportTarget {
  /** A date as people write it. By default, a week before the latest article. */
  since?: string;
  corpusId?: number;
}

const DAY_MS = 86_400_000;
const USUAL_DAYS = 7;
const PICTURES_SHOWN = 4;
const MEAN_OF = 100;
const VERDICT = /^(Approved|Rejected|Deferred|Already rejected)/;
const WRITERS: Record<string, typeof briefingHtml> = {
  '.html': briefingHtml,
  '.htm': briefingHtml,
  '.md': briefingMarkdown,
};

/** Those that have the topic's keyword, and then those that look like its pictures. */
async function ownMatches(workbench: Workbench, topic: TopicTree, ownIds: Set<number>): Promise<Photo[]> {
  const { library } = workbench;
  const members = photoIdsOfTopic(library, topic.id);
  const others = ownIds.difference(new Set(members));
  if (others.size === 0) return [];
  const space = currentSpace(workbench);
  const vectors = contentIdsOf(library, members.slice(0, MEAN_OF)).flatMap(
    (id) => storedVector(library, id, space) ?? [],
  );
  const mean = scaleToLength(meanVector(vectors));
  const contents = new Set(contentIdsOf(library, [...others]));
  const alike = await workbench.cachesFor(space).index.use(async ({ index }) => {
    if (vectors.length === 0) return [];
    const [nearest] = await index.looks.nearest(
      { data: mean, width: mean.length },
      PICTURES_SHOWN,
      () => (row) => contents.has(index.idAt(row)),
    );
    return nearest!.rows
      .filter((_, i) => nearest!.similarities[i]! >= space.likeness.similarGroup)
      .map(index.idAt);
  });
  const keyworded = photoIdsWith(library, findKeyword(library, topic.name ?? '?') ?? 0);
  const ids = [
    ...keyworded,
    ...alike.flatMap((id) => photosWithContent(library, id).map((photo) => photo.id)),
  ];
  return getPhotos(library, [...new Set(ids)].filter((id) => others.has(id)).slice(0, PICTURES_SHOWN));
}

function dayOf(written: string): number {
  const [first] = daysOf(written) ?? [];
  const at = Date.parse(first ?? '');
  if (Number.isNaN(at)) throw new UserError(`“${written}” is not a date. Give a day such as 2026-05-17.`);
  return at;
}

async function gather(workbench: Workbench, { since: given, corpusId }: BriefingRequest): Promise<Briefing> {
  const { library } = workbench;
  const madeAt = Date.now();
  const queue = topicQueue(workbench, PICTURES_SHOWN).filter(
    (topic) =>
      topic.corpusId !== null &&
      topic.corpusId === (corpusId ?? topic.corpusId) &&
      topic.state !== 'replaced',
  );
  if (queue.length === 0)
    throw new UserError('There are no topics to brief on. Collect or discover some first.');
  const corpora = new Map(
    [...new Set(queue.map((topic) => topic.corpusId!))].map((id) => {
      const pages = pagesByPhoto(library, id, madeAt);
      const times = [...pages.values()]
        .flat()
        .flatMap(({ at }) => at ?? [])
        .sort((a, b) => a - b);
      return [id, { pages, first: times[0], latest: times.at(-1) }];
    }),
  );
  const until = Math.max(
    ...corpora.values().flatMap(({ latest }) => (latest === undefined ? [] : [latest])),
    -Infinity,
  );
  const lastDay = Math.floor((until === -Infinity ? madeAt : until) / DAY_MS);
  const since = given === undefined ? (lastDay - USUAL_DAYS + 1) * DAY_MS : dayOf(given);
  const ownIds = new Set(listPhotoIds(library));

  const topics: BriefedTopic[] = [];
  for (const topic of queue) {
    const { pages: byPhoto, first = since } = corpora.get(topic.corpusId!)!;
    const pages = photoIdsOfTopic(library, topic.id).flatMap((id) => byPhoto.get(id) ?? []);
    const articles = articlesAmong(pages);
    const trend = trendOf(
      articles.flatMap(({ at }) => at ?? []),
      { first, since, until: Math.max(until, since) },
    );
    // What had ended before the time that the briefing looks back on is no news.
    if (trend.kind !== 'undated' && trend.after + trend.before === 0) continue;
    topics.push({
      ...topic,
      trend,
      section: isHot(topic.heat) && trend.after > 0 ? 'hot' : trend.kind,
      articles: articles.filter(({ title, page }) => title || page),
      decision:
        topic.state === 'proposed'
          ? undefined
          : notesOfTopic(library, topic.id).findLast(({ text }) => VERDICT.test(text)),
      own: await ownMatches(workbench, topic, ownIds),
    });
  }
  const runs = listRuns(library).filter(({ id }) => queue.some(({ discoveryId }) => discoveryId === id));
  return { since, madeAt, topics, runs };
}

/** One page on what is hot, new, growing and fading. Returns how many topics it tells of. */
export async function briefTopics(workbench: Workbench, request: BriefingRequest): Promise<number> {
  const write = WRITERS[extname(request.file).toLowerCase()];
  if (!write) throw new UserError('The name of a briefing must end in .html or .md.');
  const briefing = await gather(workbench, request);
  const hashes = briefing.topics.flatMap(({ photos, own }) => [...photos, ...own].map(({ hash }) => hash));
  await exportTo(workbench, request, async () =>
    writeAtomically(request.file, write(briefing, await embedThumbnails(workbench, hashes))),
  );
  return briefing.topics.length;
}
