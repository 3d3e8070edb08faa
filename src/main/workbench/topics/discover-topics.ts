import { basename, resolve } from 'node:path';
import type { Skipped } from '../../../shared/domain.ts';
import { tidyKeyword } from '../../../shared/keyword-path.ts';
import type { DiscoveryMethod } from '../../../shared/methods.ts';
import { plural } from '../../../shared/plural.ts';
import type { RunDetail } from '../../../shared/topics.ts';
import { UserError } from '../../../shared/user-error.ts';
import type { Work } from '../../../shared/work.ts';
import { pagesByKeyword } from '../../annotation/xu/training-heuristic.ts';
import { asSensesToTeach } from '../../discovery/standing.ts';
import type { Discovery, FoundTopic, FoundGroup } from '../../discovery/discover.ts';
import { findCorpus } from '../../library/corpora.ts';
import { findKeyword } from '../../library/keywords.ts';
import type { Library } from '../../library/library.ts';
import { photoIdsWith } from '../../library/photo-keywords.ts';
import { getPhotos, type StoredPhoto } from '../../library/photos.ts';
import { listPhotoIds } from '../../library/search-photos.ts';
import { getRun, listRuns, saveRun, setRunMembers, type RunScope } from '../../library/runs.ts';
import type { Space } from '../../spaces/space.ts';
import { LeasedJob, type Ledger } from '../leased-job.ts';
import { textsOfTwins } from '../pictures.ts';
import { corpusNamed, readSource } from '../folders/read-source.ts';
import { readySpace } from '../model/ready-space.ts';
import { runOnThread } from '../thread/run-on-thread.ts';
import { storePhotos } from '../folders/store-photos.ts';
import type { Workbench } from '../workbench.ts';
import { runDetail } from './browse-topics.ts';
import { photosOfEditedTopics } from './earlier-topics.ts';
import { Namer } from './naming/namer.ts';
import { relateTopics, withEarlierExamples } from './relate-topics.ts';
import { materialOf, topicsOfGroups } from './run-material.ts';
import { sensitivityTest } from './sensitive-words.ts';
import { storeTopics } from './store-topics.ts';
import { settlePairs } from '../folders/pairs.ts';

export interface DiscoveryOptions {
  seed: number;
  method: DiscoveryMethod;
  detail?: number;
  topicCount?: number;
  themeCount?: number;
}

/** Xu's training set from pages: a topic for each keyword that the pages' own texts agree on. */
function byNaming(
  library: Library,
  corpusId: number | null,
  groups: StoredPhoto[][],
): Discovery & { topics: FoundTopic[] } {
  const pages = groups.map((twins) => textsOfTwins(library, twins, corpusId ?? undefined));
  const topics = [...pagesByKeyword(pages)].map(([name, photos]) => ({
    names: [name],
    photos,
    keywords: [],
    phrases: [],
    commonPhrases: [],
    children: [],
  }));
  return { topics, clusters: [], graph: null, settings: {} };
}

async function discoverAmong(
  workbench: Workbench,
  {
    scope,
    photos,
    space,
    job,
    teaching,
    extending,
  }: {
    scope: RunScope;
    photos: StoredPhoto[];
    space: Space;
    job: Ledger & Partial<Pick<LeasedJob, 'finish'>>;
    teaching?: string;
    /** A run whose topics stay, and are added to. */
    extending?: number;
  },
  { method, seed, ...options }: DiscoveryOptions,
  work: Work,
): Promise<RunDetail> {
  const { library } = workbench;
  const { groups, ...material } = library.read(() => materialOf(library, scope.corpusId, photos, space));
  if (groups.length === 0) throw new UserError('None of those photos can be read now.');
  const earlier = extending === undefined ? undefined : topicsOfGroups(library, extending, groups);
  const { topics, clusters, graph, settings } =
    method === 'xu'
      ? byNaming(library, scope.corpusId, groups)
      : await runOnThread('discover', { ...material, ...options, method, seed, earlier }, work, [
          material.vectors.data.buffer as ArrayBuffer,
        ]);
  const byId = (topic: FoundGroup): FoundGroup => ({
    ...topic,
    photos: topic.photos.flatMap((index) => groups[index]!.map(({ id }) => id)),
    children: topic.children.map(byId),
  });
  const isSensitive = sensitivityTest(library);
  const found =
    method === 'xu'
      ? (topics.map(byId) as FoundTopic[]).filter(({ names }) => !names.some(isSensitive))
      : await new Namer(workbench, scope.corpusId, work).nameTopics(topics.map(byId), []);

  const { standings, joined } = library.read(() => {
    const all = teaching
      ? asSensesToTeach(found, teaching)
      : relateTopics(library, found, space, scope.keywordId);
    return { standings: all, joined: withEarlierExamples(library, found, all, space) };
  });

  return job.commit(() => {
    const photoThemes = Object.fromEntries(
      graph?.photoThemes.flatMap((row, index) => groups[index]!.map(({ id }) => [id, row] as const)) ?? [],
    );
    const runId = saveRun(library, {
      ...scope,
      method,
      seed,
      settings,
      graph: graph && { ...graph, photoThemes },
    });
    const members = new Map<number, number | null>(
      groups.flatMap((twins, index) => twins.map(({ id }) => [id, clusters[index] ?? null])),
    );
    for (const id of [...joined, ...photosOfEditedTopics(library, runId)])
      members.set(id, members.get(id) ?? null);
    setRunMembers(library, runId, members);
    storeTopics(library, runId, found, standings, { onlyAdds: extending !== undefined });
    job.finish?.(`Discovered ${plural(found.length, 'topic')} in “${getRun(library, runId).name}”`);
    return runDetail(workbench, runId);
  });
}

/**
 * Proposes topics for a corpus, given by id or as on the command line. A file or a folder is read first.
 * The training set is not touched.
 */
export async function discoverTopics(
  workbench: Workbench,
  { source: given, ...options }: DiscoveryOptions & { source: string | number },
  work: Work,
): Promise<RunDetail & { skipped: Skipped[] }> {
  const { library } = workbench;
  const known = typeof given === 'number' ? findCorpus(library, 'id', given) : corpusNamed(library, given);
  if (!known && typeof given === 'number') throw new UserError('That corpus is no longer in the library.');
  const source = known ? undefined : await readSource(String(given), work);
  const path = known ? (known.source ?? known.name) : resolve(String(given));
  const space = await readySpace(workbench, work);

  const job = new LeasedJob(library, {
    kind: 'discover',
    summary: `Read “${basename(path)}” for discovery`,
    request: { source: path },
    folders: source ? [source.folder] : [],
  });
  try {
    if (source) await settlePairs(workbench, source, work);
    const read =
      source && (await storePhotos(workbench, { sources: [source], space, job, teaches: false }, work));
    work.signal.throwIfAborted();

    const corpus = known ?? read?.corpus;
    const skipped = read?.skipped ?? [];
    // The corpus may hold photos that its source no longer has.
    const wanted = source && new Set(source.entries.map(({ file }) => file));
    const all = corpus ? getPhotos(library, listPhotoIds(library, { corpusId: corpus.id })) : [];
    const photos = all.filter(({ file }) => wanted?.has(file) ?? true);
    if (!corpus || photos.length === 0) {
      const why = skipped[0] ? ` ${skipped[0].file}: ${skipped[0].reason}.` : '';
      throw new UserError(`There is no readable picture in ${path}.${why}`);
    }
    const scope = { corpusId: corpus.id, keywordId: null };
    return { ...(await discoverAmong(workbench, { scope, photos, space, job }, options, work)), skipped };
  } finally {
    job.end({ resumable: false });
  }
}

/** After collecting. The corpus's topics stay, and each new photo joins one or helps to start one. */
export function discoverInCorpus(
  workbench: Workbench,
  { corpusId, ledger, ...rest }: { corpusId: number; space: Space; ledger: Ledger; teaching?: string },
  work: Work,
): Promise<RunDetail> {
  const { library } = workbench;
  const extending = listRuns(library).find((run) => run.corpusId === corpusId && run.method !== 'xu')?.id;
  const photos = getPhotos(library, listPhotoIds(library, { corpusId }));
  const job = { commit: ledger.commit.bind(ledger) };
  return discoverAmong(
    workbench,
    { scope: { corpusId, keywordId: null }, photos, job, extending, ...rest },
    { method: 'default', seed: 0 },
    work,
  );
}

/** Proposes a keyword's senses, each as a split that replaces it on its photos. */
export async function findSenses(
  workbench: Workbench,
  { keyword, ...options }: DiscoveryOptions & { keyword: string },
  work: Work,
): Promise<RunDetail> {
  const { library } = workbench;
  const keywordId = findKeyword(library, keyword);
  const photos = keywordId === undefined ? [] : getPhotos(library, photoIdsWith(library, keywordId));
  if (keywordId === undefined || photos.length === 0)
    throw new UserError(`No photo has the keyword “${tidyKeyword(keyword)}”.`);
  const space = await readySpace(workbench, work);
  const job = new LeasedJob(library, {
    kind: 'discover',
    summary: 'Looked for senses',
    request: { keywordId },
  });
  try {
    return await discoverAmong(
      workbench,
      { scope: { corpusId: null, keywordId }, photos, space, job },
      options,
      work,
    );
  } finally {
    job.end({ resumable: false });
  }
}
