import { rm } from 'node:fs/promises';
import pMap from 'p-map';
import type { Appearance, Skipped } from '../../../shared/domain.ts';
import type { Work } from '../../../shared/work.ts';
import { collectedFrom, collectedWithHash, countTry, markSeen, MOST_TRIES } from '../../library/collected.ts';
import { sizeOfContent } from '../../library/contents.ts';
import { addCollectedAppearance } from '../../library/corpora.ts';
import type { Library } from '../../library/library.ts';
import { addPhoto, findPhoto, getPhoto, getPhotos, type StoredPhoto } from '../../library/photos.ts';
import { makeCollectedPlace } from '../../library/roots.ts';
import { dot } from '../../maths/rows.ts';
import type { Space } from '../../spaces/space.ts';
import { SPACES } from '../../spaces/spaces.ts';
import { WebError } from '../../web/client/web-error.ts';
import { filledIn, type Article, type Hit, type LoadPicture } from '../../web/hit.ts';
import { storeContent } from '../model/complete-descriptors.ts';
import { listPhotoIds } from '../../library/search-photos.ts';
import { examineFiles, type Examined } from '../folders/examine-files.ts';
import { storedVector } from '../pictures.ts';
import type { Workbench } from '../workbench.ts';
import { fetchPicture } from './fetch-picture.ts';

export interface Keeping {
  /** Commits changes to the corpus. If they bring no picture, they are not worth making a corpus or a decision for. */
  commit: <Result>(hasPictures: boolean, changes: (corpusId: number) => Result) => Result | undefined;
  isSeen: (address: string) => boolean;
  space: Space;
  byWatch: boolean;
  load: LoadPicture;
  failed: (address: string, error: unknown) => void;
  /** Something is left for the next time. */
  onUnfinished: () => void;
  /** Without it, a failure does not count against an item's tries. */
  onGivenUp?: (item: Skipped) => void;
}

export type Kept = Appearance & { photoId: number; file: string };

const DOWNLOADS_AT_ONCE = 6;
/** A picture with no description that is on this many of a site's pages is the site's own. */
const PAGES_OF_AN_EMBLEM = 5;
const RESIZED = { shape: 0.02, mostCompared: 2000 };

const isDescribed = ({ caption, alt }: Hit) => Boolean(caption) || (alt ?? '').includes(' ');

const emblemKey = ({ addresses }: Hit) => `emblem ${addresses[0]!.slice(0, 2000)}`;

function emblemsAmong(hits: Hit[]): string[] {
  const bare = hits.filter((hit) => !isDescribed(hit) && hit.page);
  return [...Map.groupBy(bare, (hit) => `${URL.parse(hit.page!)?.host} ${emblemKey(hit)}`).values()]
    .filter((same) => new Set(same.map(({ title }) => title)).size >= PAGES_OF_AN_EMBLEM)
    .map(([hit]) => emblemKey(hit!));
}

/** The same shape at another size, and the same to the model. Colour and texture alone cannot tell. */
function findResized(library: Library, contentId: number, others: StoredPhoto[]): StoredPhoto | undefined {
  const { width, height } = sizeOfContent(library, contentId);
  const vector = storedVector(library, contentId, SPACES.dinov2);
  if (!vector) return undefined;
  return others.findLast((other) => {
    const skew = (width * other.height) / (height * other.width) - 1;
    if (Math.abs(width / other.width - 1) < 0.1 || Math.abs(skew) > RESIZED.shape) return false;
    const otherVector = storedVector(library, other.contentId, SPACES.dinov2);
    return otherVector !== undefined && dot(vector, otherVector) >= SPACES.dinov2.likeness.copyWithSameShape;
  });
}

function photoFor(library: Library, file: string, picture: Examined, others: StoredPhoto[]): StoredPhoto {
  const contentId = storeContent(library, picture);
  const copy =
    collectedWithHash(library, picture.hash) ??
    findPhoto(library, file) ??
    findResized(library, contentId, others);
  if (copy) return copy;
  others.push(
    getPhoto(library, addPhoto(library, { ...makeCollectedPlace(library, file), ...picture, contentId })),
  );
  return others.at(-1)!;
}

/** Fetches the pictures of some articles and stores them in one commit. Copies of a picture become one photo. */
export async function keepArticles(
  workbench: Workbench,
  articles: Article[],
  keeping: Keeping,
  work: Work,
): Promise<Kept[]> {
  const { library } = workbench;
  const { space, byWatch, failed, isSeen, onGivenUp } = keeping;
  const emblems = emblemsAmong(articles.flatMap(({ hits }) => hits));
  const errors = new Map(articles.map((article) => [article, article.error]));
  const wanted = articles.flatMap((article) =>
    article.hits
      .filter((hit) => isDescribed(hit) || !(emblems.includes(emblemKey(hit)) || isSeen(emblemKey(hit))))
      .map((hit) => ({ article, hit })),
  );

  const fetched = await pMap(
    Map.groupBy(wanted, ({ hit }) => hit.addresses[0]!),
    async ([first, same]) => {
      const { article, hit } = same[0]!;
      const known = article.load ? undefined : collectedFrom(library, hit.addresses);
      try {
        const got = known
          ? { file: known.file, address: first }
          : await fetchPicture(library, hit.addresses, article.load ?? keeping.load);
        return got ? [{ ...got, same }] : [];
      } catch (error) {
        if (!(error instanceof WebError)) throw error;
        failed(first, error);
        if (error.mayMend || error.isPassing) for (const one of same) errors.set(one.article, error);
        return [];
      }
    },
    { concurrency: DOWNLOADS_AT_ONCE, signal: work.signal },
  );
  const results = await Array.fromAsync(
    examineFiles(workbench, fetched.flat(), { descriptors: space.descriptors, thumbnails: true }, work),
  );
  for (const result of results)
    if ('reason' in result) failed(result.entry.address, new WebError(result.reason));
  const readable = results.filter((result) => 'picture' in result);

  const unfinished = new Set(
    [...errors].flatMap(([{ key }, error]) => (key && (error?.isPassing || error?.mayMend) ? key : [])),
  );
  const kept = keeping.commit(readable.length > 0, (corpusId) => {
    const others = getPhotos(library, listPhotoIds(library, { corpusId }).slice(-RESIZED.mostCompared));
    // The largest files first, so that a resized copy joins its original.
    const bySize = readable.toSorted((a, b) => b.picture.size - a.picture.size);
    const photos = new Map(
      bySize.map(({ entry, picture }) => [entry, photoFor(library, entry.file, picture, others)]),
    );
    for (const emblem of emblems) markSeen(library, corpusId, emblem);
    for (const [{ key, hits }, error] of errors) {
      if (key === undefined || error?.isPassing) continue;
      if (error?.mayMend) {
        if (!onGivenUp || countTry(library, corpusId, key) < MOST_TRIES) continue;
        onGivenUp({ file: hits[0]?.page ?? key, reason: error.message });
      }
      markSeen(library, corpusId, key);
      unfinished.delete(key);
    }
    const showings = readable.flatMap(({ entry }) =>
      entry.same.map(({ hit }): Kept => {
        const { id: photoId, file } = photos.get(entry)!;
        return {
          ...hit,
          address: entry.address.startsWith('data:') ? hit.page : entry.address,
          photoId,
          file,
        };
      }),
    );
    // A feed and its page may show one picture from two addresses, with the caption at only one.
    return [...Map.groupBy(showings, ({ photoId, page }) => `${photoId} ${page}`).values()]
      .map((same) => same.reduce(filledIn))
      .filter((one) => addCollectedAppearance(library, { corpusId, photoId: one.photoId, byWatch }, one));
  });
  if (unfinished.size > 0) keeping.onUnfinished();
  for (const { entry } of results) if (!findPhoto(library, entry.file)) await rm(entry.file, { force: true });
  return kept ?? [];
}
