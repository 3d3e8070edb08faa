// The queue of work, read from the suggestions that have been worked out so far.
import { dirname, resolve, sep } from 'node:path';
import { plainPhoto, type Photo } from '../../../shared/domain.ts';
import {
  WAITS_FROM,
  type FolderProgress,
  type Queue,
  type Scope,
  type WaitingKeyword,
} from '../../../shared/queue.ts';
import type { Proposal, Proposals } from '../../../shared/review.ts';
import { isInside } from '../../files/is-inside.ts';
import { byName } from '../../files/scan-folder.ts';
import { keywordPath } from '../../library/keywords.ts';
import type { Library } from '../../library/library.ts';
import { getPhotos } from '../../library/photos.ts';
import { photosByFolder } from '../../library/queue-inputs.ts';
import { listPhotoIds } from '../../library/search-photos.ts';
import { sureFrom } from '../../library/settings.ts';
import { keywordIdOf } from '../keywords/vocabulary.ts';
import type { QueueCache } from '../suggesting/queue-cache.ts';
import type { Scored } from '../suggesting/suggestion-table.ts';
import type { Workbench } from '../workbench.ts';

const MOST_KEYWORDS = 200;
const MOST_PROPOSALS = 2000;
export const PHOTOS_SHOWN = 6;

/** `bar` is the confidence that a photo must pass to be among the `best`. */
type Tally = Record<'sure' | 'waiting' | 'longShots' | 'worth' | 'bar', number> & { best: Scored[] };

type Visit = (keywordId: number, confidence: number, isSure: boolean) => unknown;

/** Returns a function that visits a photo's waiting suggestions, less those of keywords that are gone or barred. */
export async function waitingReader({ library, meanings }: Workbench, cache: QueueCache) {
  const table = await cache.current();
  const { entries, vocabulary } = meanings;
  // Millions of look-ups by id are several times quicker in an array than in a set or a map.
  const allowed = new Uint8Array(entries.reduce((most, { id }) => Math.max(most, id), 0) + 1);
  for (const { id } of entries) allowed[id] = Number(vocabulary.maySuggest(id));
  // The table keeps single precision.
  const least = Math.fround(sureFrom(library));
  return (photoId: number, visit: Visit): void =>
    table.forEachWaiting(
      photoId,
      (keywordId, confidence) =>
        allowed[keywordId] === 1 && visit(keywordId, confidence, confidence >= least),
    );
}

export const photosOf = (library: Library, scored: Scored[]): Photo[] =>
  getPhotos(
    library,
    scored.map(({ photoId }) => photoId),
  ).map(plainPhoto);

/** Each folder counts with the one that it is under: the scope's next level or, where there are several, its root. */
function progressOf(library: Library, ids: number[], within: string | undefined, sure: Map<number, number>) {
  const groups = photosByFolder(library, ids);
  const roots = new Set(groups.map(({ root }) => root));
  const top = within ?? (roots.size === 1 ? resolve(library.folder, groups[0]!.root) : undefined);
  const folders = new Map<string, FolderProgress>();
  for (const { root, under, ids: photoIds, keyworded } of groups) {
    let folder = resolve(library.folder, root, top === undefined ? '' : under);
    while (top !== undefined && isInside(top, folder) && dirname(folder) !== top) folder = dirname(folder);
    const progress = folders.get(folder) ?? { folder, photoCount: 0, done: 0, sure: 0 };
    progress.photoCount += photoIds.length;
    progress.done += keyworded.filter((id) => !sure.has(id)).length;
    for (const id of photoIds) progress.sure += sure.get(id) ?? 0;
    folders.set(folder, progress);
  }
  return [...folders.values()].sort((a, b) => byName(a.folder + sep, b.folder + sep));
}

/** Keywords are ranked by how many of their suggestions are likely to be right. */
export async function queueOf(workbench: Workbench, cache: QueueCache, scope: Scope): Promise<Queue> {
  const { library } = workbench;
  const visitWaiting = await waitingReader(workbench, cache);
  const ids = listPhotoIds(library, scope);
  const tallies = [] as (Tally | undefined)[];
  const sureByPhoto = new Map<number, number>();
  for (const photoId of ids) {
    visitWaiting(photoId, (keywordId, confidence, isSure) => {
      const tally = (tallies[keywordId] ??= {
        sure: 0,
        waiting: 0,
        longShots: 0,
        worth: 0,
        bar: 0,
        best: [],
      });
      if (isSure || confidence >= WAITS_FROM) tally.waiting++;
      else tally.longShots++;
      // Squared, so that a few sure ones come before a heap of long shots.
      tally.worth += confidence ** 2;
      if (confidence > tally.bar) {
        tally.best = [...tally.best, { photoId, keywordId, confidence }]
          .sort((a, b) => b.confidence - a.confidence)
          .slice(0, PHOTOS_SHOWN);
        tally.bar = tally.best[PHOTOS_SHOWN - 1]?.confidence ?? 0;
      }
      if (!isSure) return;
      tally.sure++;
      sureByPhoto.set(photoId, (sureByPhoto.get(photoId) ?? 0) + 1);
    });
  }
  const ranked = tallies
    .flatMap((tally, id) => (tally ? [[id, tally] as const] : []))
    .sort(([, a], [, b]) => Math.sign(b.waiting) - Math.sign(a.waiting) || b.worth - a.worth);
  return {
    ...cache.readinessOf(ids),
    keywords: ranked.slice(0, MOST_KEYWORDS).map(([id, { sure, waiting, longShots, best }]) => ({
      keyword: keywordPath(library, id),
      sure,
      waiting,
      longShots,
      photos: photosOf(library, best),
    })),
    keywordCount: ranked.filter(([, { waiting }]) => waiting > 0).length,
    sure: ranked.reduce((sum, [, { sure }]) => sum + sure, 0),
    waiting: ranked.reduce((sum, [, { waiting }]) => sum + waiting, 0),
    folders: progressOf(library, ids, scope.folder, sureByPhoto),
  };
}

/** Less those whose photo has left the library. */
export function asProposals(library: Library, scored: Scored[]): Proposal[] {
  const photos = new Map(photosOf(library, scored).map((photo) => [photo.id, photo]));
  const least = Math.fround(sureFrom(library));
  return scored.flatMap(({ photoId, keywordId, confidence }) => {
    const photo = photos.get(photoId);
    const keyword = keywordPath(library, keywordId);
    return photo ? { photo, photoIds: [photoId], keyword, confidence, sure: confidence >= least } : [];
  });
}

/** The photos for which a keyword waits, the surest first. */
export async function queuedFor(
  workbench: Workbench,
  cache: QueueCache,
  { keyword, ...scope }: Scope & { keyword: string },
): Promise<Proposals> {
  const visitWaiting = await waitingReader(workbench, cache);
  const wanted = keywordIdOf(workbench, keyword);
  const found: Scored[] = [];
  for (const photoId of listPhotoIds(workbench.library, scope))
    visitWaiting(
      photoId,
      (keywordId, confidence) => keywordId === wanted && found.push({ photoId, keywordId, confidence }),
    );
  found.sort((a, b) => b.confidence - a.confidence);
  return {
    proposals: asProposals(workbench.library, found.slice(0, MOST_PROPOSALS)),
    mayBeMore: found.length > MOST_PROPOSALS,
  };
}

export async function waitingOn(
  workbench: Workbench,
  cache: QueueCache,
  photoIds: number[],
): Promise<WaitingKeyword[][]> {
  const visitWaiting = await waitingReader(workbench, cache);
  return photoIds.map((photoId) => {
    const waiting: WaitingKeyword[] = [];
    visitWaiting(
      photoId,
      (id, confidence, sure) =>
        (sure || confidence >= WAITS_FROM) &&
        waiting.push({ keyword: keywordPath(workbench.library, id), sure }),
    );
    return waiting;
  });
}

/** Has the suggestions for these photos worked out again, with all that has been taught since. */
export async function renewQueue({ library }: Workbench, cache: QueueCache, scope: Scope): Promise<void> {
  const table = await cache.current();
  for (const id of listPhotoIds(library, scope)) table.outdate(id);
}
