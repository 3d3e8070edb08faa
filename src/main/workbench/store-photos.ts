import type { ImportSummary } from '../../shared/domain.ts';
import type { Work } from '../../shared/work.ts';
import { DESCRIPTORS_OF_SIGHT, type Sight } from '../descriptors/sight.ts';
import { addCorpus, findCorpus, keepOnlyAppearancesOf, setAppearances } from '../library/corpora.ts';
import { addKeyword } from '../library/keywords.ts';
import { offerKeyword } from '../library/photo-keywords.ts';
import { findPhoto } from '../library/photos.ts';
import { storeContent } from './complete-descriptors.ts';
import { examineFiles, type Examined } from './examine-files.ts';
import type { LeasedJob } from './leased-job.ts';
import { placePhoto } from './place-photo.ts';
import type { Source, SourceEntry } from './read-source.ts';
import type { Workbench } from './workbench.ts';

const COMMIT_EVERY_MS = 250;
const MOST_IN_A_COMMIT = 2000;

type Entry = SourceEntry & { source: Source };
type Result = { entry: Entry; picture: Examined };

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
  { sources, sight, job }: { sources: Source[]; sight: Sight; job: LeasedJob },
  work: Work,
): Promise<ImportSummary> {
  const { library } = workbench;
  const entries = sources.flatMap(oneForEachFile);
  const counts = { added: 0, updated: 0, unchanged: 0, keywords: 0 };
  const skipped = sources.flatMap((source) => source.skipped);
  const corpusIds = new Map<Source, number>();
  const [waiting, putOff]: [Result[], Result[]] = [[], []];
  let committedAt = Date.now();

  function store({ entry, picture }: Result, allAreSeen: boolean): void {
    const { source, file } = entry;
    const contentId = storeContent(library, picture);
    const placed = placePhoto(library, { ...picture, contentId, file, folder: source.folder }, allAreSeen);
    if (!placed)
      return void putOff.push({ entry, picture: { ...picture, contentId, description: undefined } });

    const [photoId, outcome] = placed;
    counts[outcome]++;
    if (!corpusIds.has(source)) corpusIds.set(source, addCorpus(library, source.corpusSource, source.names));
    setAppearances(library, corpusIds.get(source)!, photoId, entry.appearances);
    for (const keyword of entry.keywords) {
      const keywordId = addKeyword(library, keyword);
      if (offerKeyword(library, { photoId, keywordId, state: 'accepted', origin: 'table' }))
        counts.keywords++;
    }
  }

  function commit(): void {
    if (waiting.length > 0) job.commit(() => waiting.splice(0).forEach((result) => store(result, false)));
    committedAt = Date.now();
  }

  function finish(): void {
    for (const result of putOff) store(result, true);
    for (const [source, corpusId] of corpusIds) {
      if (!source.isList || source.skipped.length > 0) continue;
      keepOnlyAppearancesOf(
        library,
        corpusId,
        source.entries.flatMap(({ file }) => findPhoto(library, file)?.id ?? []),
      );
    }
  }

  let done = 0;
  let cancelled = false;
  try {
    for await (const result of examineFiles(
      workbench,
      entries,
      { names: DESCRIPTORS_OF_SIGHT[sight], thumbnails: true },
      work,
    )) {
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
  if (!cancelled) job.commit(finish);
  const [corpusId] = corpusIds.values();
  return { corpus: corpusId ? findCorpus(library, 'id', corpusId)! : null, ...counts, skipped, cancelled };
}
