import { existsSync } from 'node:fs';
import type { ImportSummary } from '../../shared/domain.ts';
import type { Work } from '../../shared/work.ts';
import { addContent, addVector } from '../library/contents.ts';
import { addCorpus, findCorpus, setAppearances } from '../library/corpora.ts';
import { addKeyword } from '../library/keywords.ts';
import type { Library } from '../library/library.ts';
import { offerKeyword } from '../library/photo-keywords.ts';
import { addPhoto, findPhoto, photosWithContent, updatePhoto } from '../library/photos.ts';
import { isInside, makePlace } from '../library/roots.ts';
import { DINOV2 } from '../vision/model/dinov2.ts';
import { examineFiles, isSameState, type Examined } from './examine-files.ts';
import type { LeasedJob } from './leased-job.ts';
import type { Source, SourceEntry } from './read-source.ts';
import type { Workbench } from './workbench.ts';

const COMMIT_EVERY_MS = 250;
const MOST_IN_A_COMMIT = 2000;

type Outcome = 'added' | 'updated' | 'unchanged';

function storeContent(library: Library, picture: Examined): number {
  if ('contentId' in picture) return picture.contentId;
  const { width, height, vector } = picture.description;
  const contentId = addContent(library, { hash: picture.hash, width, height });
  addVector(library, contentId, DINOV2, vector);
  return contentId;
}

function storePhoto(
  library: Library,
  folder: string,
  file: string,
  picture: Examined,
): [id: number, Outcome] {
  const contentId = storeContent(library, picture);
  const known = findPhoto(library, file);
  if (known?.contentId === contentId && isSameState(known, picture)) return [known.id, 'unchanged'];

  const photo = {
    ...makePlace(library, file, folder),
    contentId,
    size: picture.size,
    modifiedAt: picture.modifiedAt,
  };
  // Only within the folder being read is a missing twin known to have moved: elsewhere its drive may be unplugged.
  const earlier =
    known ??
    photosWithContent(library, contentId).find(
      (twin) => isInside(folder, twin.file) && !existsSync(twin.file),
    );
  if (!earlier) return [addPhoto(library, photo), 'added'];
  updatePhoto(library, earlier.id, photo);
  return [earlier.id, 'updated'];
}

type Entry = SourceEntry & { source: Source };

const oneForEachFile = (source: Source): Entry[] =>
  [...Map.groupBy(source.entries, ({ file }) => file)].map(([file, same]) => ({
    source,
    file,
    appearances: same.flatMap(({ appearances }) => appearances),
    keywords: same.flatMap(({ keywords }) => keywords),
  }));

/** Puts sources' photos in the library and in their corpora, committing as it goes. Cancelling keeps what is done. */
export async function storePhotos(
  workbench: Workbench,
  sources: Source[],
  job: LeasedJob,
  work: Work,
): Promise<ImportSummary> {
  const { library } = workbench;
  const entries = sources.flatMap(oneForEachFile);
  const counts = { added: 0, updated: 0, unchanged: 0, keywords: 0 };
  const skipped = sources.flatMap((source) => source.skipped);
  const waiting: { entry: Entry; picture: Examined }[] = [];
  let committedAt = Date.now();

  function commit(): void {
    if (waiting.length === 0) return;
    job.commit(() => {
      for (const { entry, picture } of waiting.splice(0)) {
        const { source } = entry;
        const corpusId = addCorpus(library, source.corpusSource, source.names);
        const [photoId, outcome] = storePhoto(library, source.folder, entry.file, picture);
        counts[outcome]++;
        setAppearances(library, corpusId, photoId, entry.appearances);
        for (const keyword of entry.keywords) {
          const keywordId = addKeyword(library, keyword);
          if (offerKeyword(library, { photoId, keywordId, state: 'accepted', origin: 'table' }))
            counts.keywords++;
        }
      }
    });
    committedAt = Date.now();
  }

  let done = 0;
  let cancelled = false;
  try {
    for await (const result of examineFiles(workbench, entries, { thumbnails: true }, work)) {
      if ('picture' in result) waiting.push(result);
      else skipped.push({ file: result.entry.file, reason: result.reason });
      if (Date.now() - committedAt > COMMIT_EVERY_MS || waiting.length >= MOST_IN_A_COMMIT) {
        commit();
        // A rescan never waits for the disk, and would otherwise keep the window's requests waiting.
        await new Promise(setImmediate);
      }
      work.report({ stage: 'Reading photos', done: ++done, total: entries.length });
    }
  } catch (error) {
    if (!work.signal.aborted) throw error;
    cancelled = true;
  } finally {
    commit();
  }
  return {
    corpus: findCorpus(library, 'source', sources[0]!.corpusSource) ?? null,
    ...counts,
    skipped,
    cancelled,
  };
}
