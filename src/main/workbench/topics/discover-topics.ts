import { basename, resolve } from 'node:path';
import { TEXT_FIELDS, type Corpus, type Skipped, type TopicWithPhotos } from '../../shared/domain.ts';
import type { DiscoveryMethod } from '../../shared/methods.ts';
import { plural } from '../../shared/plural.ts';
import { UserError } from '../../shared/user-error.ts';
import type { Work } from '../../shared/work.ts';
import type { Discovery } from '../discovery/discover.ts';
import { appearancesOfPhoto, findCorpus } from '../library/corpora.ts';
import type { Library } from '../library/library.ts';
import { keywordsOfPhoto } from '../library/photo-keywords.ts';
import { getPhotos, listPhotoIds, type StoredPhoto } from '../library/photos.ts';
import {
  addDiscovery,
  addTopic,
  carryTopicOver,
  photosOfTopic,
  topicsOfCorpus,
  topicsOfDiscovery,
} from '../library/topics.ts';
import { stackRows } from '../maths/rows.ts';
import { LeasedJob } from './leased-job.ts';
import { corpusNamed, readSource } from './read-source.ts';
import { withPhotos } from './review-topics.ts';
import { runOnThread } from './run-on-thread.ts';
import { readySight } from './ready-sight.ts';
import { storedVector, textsOf } from './pictures.ts';
import type { Sight } from '../descriptors/sight.ts';
import { pagesByKeyword } from '../annotation/xu/training-heuristic.ts';
import { storePhotos } from './store-photos.ts';
import type { Workbench } from './workbench.ts';

export interface DiscoverRequest {
  /** A source as on the command line, or a corpus's id. */
  source: string | number;
  seed: number;
  method: DiscoveryMethod;
}

/** What came with identical photos, and the keywords that people gave them. */
function textOf(library: Library, corpusId: number, twins: StoredPhoto[]): string {
  const texts = twins.flatMap(({ id }) => [
    ...keywordsOfPhoto(library, id)
      // A topic's keywords would only make discovery find that topic again.
      .filter(({ state, origin }) => state === 'accepted' && origin !== 'topic')
      .map(({ keyword }) => keyword),
    ...appearancesOfPhoto(library, id, corpusId).flatMap((appearance) =>
      TEXT_FIELDS.flatMap((field) => appearance[field]?.split('\n') ?? []),
    ),
  ]);
  return [...new Set(texts)].join('\n');
}

const setOf = (photoIds: number[]) => photoIds.toSorted((a, b) => a - b).join();

function storeTopics(
  library: Library,
  corpusId: number,
  discoveryId: number,
  found: Pick<Discovery, 'topics'>,
  groups: StoredPhoto[][],
) {
  const earlier = new Map(
    topicsOfCorpus(library, corpusId).map(({ id }) => [
      setOf(photosOfTopic(library, id).map((photo) => photo.id)),
      id,
    ]),
  );
  for (const { photos, ...topic } of found.topics) {
    const photoIds = photos.flatMap((index) => groups[index]!.map(({ id }) => id));
    const same = earlier.get(setOf(photoIds));
    if (same === undefined) addTopic(library, { ...topic, discoveryId, photoIds });
    else carryTopicOver(library, same, discoveryId, topic);
  }
}

async function discoverIn(
  { library }: Workbench,
  corpus: Corpus,
  photos: StoredPhoto[],
  { seed, method, sight }: DiscoverRequest & { sight: Sight },
  job: LeasedJob,
  work: Work,
): Promise<TopicWithPhotos[]> {
  // Identical files count once. In the order of their hashes, neither names nor the order of import matter.
  const groups = [...Map.groupBy(photos, ({ hash }) => hash)]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, twins]) => twins);
  const byClustering = () => {
    const vectors = groups.map(([photo]) => storedVector(library, photo!.contentId, sight)!);
    const texts = groups.map((twins) => textOf(library, corpus.id, twins));
    return runOnThread('discover', { texts, vectors: stackRows(vectors, vectors[0]!.length), seed }, work);
  };
  const byNaming = () => {
    const pages = groups.map((twins) =>
      textsOf(
        twins[0]!.file,
        twins.flatMap(({ id }) => appearancesOfPhoto(library, id, corpus.id)),
      ),
    );
    const topics = [...pagesByKeyword(pages)].map(([name, members], cluster) => ({
      cluster,
      name,
      keywords: [],
      photos: members,
    }));
    return { topics, graph: null, settings: {} };
  };
  const found = method === 'xu' ? byNaming() : await byClustering();

  return job.commit(() => {
    const { graph, settings } = found;
    const discoveryId = addDiscovery(library, { corpusId: corpus.id, method, seed, settings, graph });
    storeTopics(library, corpus.id, discoveryId, found, groups);
    job.finish(`Discovered ${plural(found.topics.length, 'topic')} in “${corpus.name}”`);
    return topicsOfDiscovery(library, discoveryId).map((topic) => withPhotos(library, topic));
  });
}

/** Proposes topics for a corpus, which is read first if it is a file or a folder. The training set is not touched. */
export async function discoverTopics(
  workbench: Workbench,
  request: DiscoverRequest,
  work: Work,
): Promise<{ topics: TopicWithPhotos[]; skipped: Skipped[] }> {
  const { library } = workbench;
  const given = request.source;
  const known = typeof given === 'number' ? findCorpus(library, 'id', given) : corpusNamed(library, given);
  if (!known && typeof given === 'number') throw new UserError('That corpus is no longer in the library.');
  const source = known ? undefined : await readSource(String(given), work);

  const path = known ? (known.source ?? known.name) : resolve(String(given));
  const sight = await readySight(workbench, work);
  const job = new LeasedJob(
    library,
    'discover',
    `Read “${basename(path)}” for discovery`,
    { source: path },
    source ? [source.folder] : [],
  );
  try {
    const entries = source?.entries.map((entry) => ({ ...entry, keywords: [] })) ?? [];
    const read =
      source && (await storePhotos(workbench, { sources: [{ ...source, entries }], sight, job }, work));
    work.signal.throwIfAborted();

    const corpus = known ?? read?.corpus;
    const skipped = read?.skipped ?? [];
    // The corpus may hold photos that its source no longer lists.
    const wanted = source && new Set(entries.map(({ file }) => file));
    const all = corpus ? getPhotos(library, listPhotoIds(library, { corpusId: corpus.id })) : [];
    const photos = all.filter(
      ({ file, contentId }) => (wanted?.has(file) ?? true) && storedVector(library, contentId, sight),
    );
    if (!corpus || photos.length === 0) {
      const why = skipped[0] ? ` ${skipped[0].file}: ${skipped[0].reason}.` : '';
      throw new UserError(`There is no readable picture in ${path}.${why}`);
    }
    return { topics: await discoverIn(workbench, corpus, photos, { ...request, sight }, job, work), skipped };
  } finally {
    job.end({ resumable: false });
  }
}
