import type { ImportSummary, Skipped } from '../../../shared/domain.ts';
import { outsideChangesInWords, lossesIn } from '../../../shared/outside-changes.ts';
import { breather, type Work } from '../../../shared/work.ts';
import { describePhoto } from '../../library/descriptions.ts';
import { isRawName, siblingFinder } from '../../files/siblings.ts';
import { addCorpus, findCorpus, keepOnlyAppearancesOf, setAppearances } from '../../library/corpora.ts';
import { isAsRecorded } from '../../library/file-identities.ts';
import { updateForgotten } from '../../library/forgotten-files.ts';
import { findPhoto } from '../../library/photos.ts';
import { keywordsRead } from '../../library/photo-fields.ts';
import { keywordsIn } from '../../metadata/keywords-in-fields.ts';
import type { Space } from '../../spaces/space.ts';
import type { LeasedJob } from '../leased-job.ts';
import { storeContent } from '../model/complete-descriptors.ts';
import type { Workbench } from '../workbench.ts';
import { giveTableKeywords } from './apply-keyword-table.ts';
import { examineFiles, type Examined } from './examine-files.ts';
import { followPictures, placePhoto, type Match } from './follow-pictures.ts';
import { ownMetadata } from './left-sidecars.ts';
import { otherHalfOf } from './pairs.ts';
import type { Source, SourceEntry } from './read-source.ts';
import { takeInMetadata } from './take-in-metadata.ts';
import { isForgotten, Whereabouts, type FoundFile, type Suspects } from './whereabouts.ts';

const COMMIT_EVERY_MS = 250;
const MOST_IN_A_COMMIT = 500;

type Entry = SourceEntry & { source: Source };
type Found = FoundFile & { entry: Entry };

const otherHalfIn = ({ siblingsOf }: Source, file: string) => otherHalfOf(siblingsOf(file), file);

/** A RAW and JPEG pair is read as its JPEG. */
function oneForEachPhoto(source: Source): Entry[] {
  const photoOf = ({ file }: SourceEntry) => (isRawName(file) && otherHalfIn(source, file)) || file;
  return [...Map.groupBy(source.entries, photoOf)].map(([file, same]) => ({
    source,
    file,
    appearances: source.isList ? same.flatMap(({ appearances }) => appearances) : [{}],
    keywords: same.flatMap(({ keywords }) => keywords),
    catalogued: same.find(({ catalogued }) => catalogued)?.catalogued,
  }));
}

/**
 * Puts sources' photos in the library and in their corpora, committing as it goes. Cancelling keeps what is done.
 * Unless it `teaches`, their keywords are only words that came with them. `unsettledIds` are the photos whose files
 * the scan found changed or gone.
 */
export async function storePhotos(
  workbench: Workbench,
  {
    sources,
    space,
    job,
    teaches,
    unsettledIds = [],
  }: { unsettledIds?: number[]; sources: Source[]; space: Space; job: LeasedJob; teaches: boolean },
  work: Work,
): Promise<Omit<ImportSummary, 'offline'>> {
  const { library } = workbench;
  const entries = sources.flatMap(oneForEachPhoto);
  const counts = {
    added: 0,
    updated: 0,
    unchanged: 0,
    keywords: 0,
    removed: 0,
    overwritten: 0,
    forgotten: 0,
  };
  const skipped = sources.flatMap((source) => source.skipped);
  const notices: Skipped[] = [];
  const losses: string[] = [];
  const whereabouts = new Whereabouts(library, space, unsettledIds);
  const corpusIds = new Map<Source, number>();
  const waiting: { entry: Entry; picture: Examined }[] = [];
  /** Which picture such a file is cannot be told until all have been seen. */
  const putOff = new Map<Found, Suspects>();
  const breathe = breather(work.signal);
  let committedAt = Date.now();
  let done = 0;

  function store(found: Found, { was, hasNewPixels }: Partial<Match> = {}): void {
    const { entry, file, contentId } = found;
    const { source } = entry;
    if (was && isForgotten(was)) {
      counts.forgotten++;
      return updateForgotten(library, { ...was, ...found });
    }
    const [id, outcome] = placePhoto(library, found, was);
    const inFiles = ownMetadata(library, id, found.inFiles);
    const { title, caption, date, problems } = inFiles;
    skipped.push(...problems);
    describePhoto(library, id, { title, caption, date }, entry.catalogued);

    const isUnread = !teaches && !source.isList && keywordsRead(library, id) === undefined;
    const tags = isUnread ? keywordsIn(Object.values(inFiles.carried)).join('\n') : '';
    if (!corpusIds.has(source)) corpusIds.set(source, addCorpus(library, source.corpusSource, source.names));
    setAppearances(library, corpusIds.get(source)!, id, tags ? [{ tags }] : entry.appearances);
    if (!teaches) {
      counts[outcome]++;
      return;
    }

    const changes = takeInMetadata(library, { id, file, contentId, hasNewPixels }, inFiles);
    const { added, removed, overwritten } = changes;
    counts[
      outcome === 'unchanged' && added.length + removed.length + overwritten.length > 0 ? 'updated' : outcome
    ]++;
    counts.keywords += added.length + giveTableKeywords(library, { id, contentId }, entry.keywords);
    counts.removed += removed.length;
    counts.overwritten += overwritten.length;
    losses.push(...lossesIn(file, changes));
    const reason = outsideChangesInWords(changes);
    if (reason) notices.push({ file, reason });
  }

  function storeOrPutOff({ entry, picture }: (typeof waiting)[number]): void {
    const { file, source } = entry;
    const { description: _, ...examined } = picture;
    const found: Found = {
      ...examined,
      entry,
      file,
      otherHalf: otherHalfIn(source, file),
      folder: source.folder,
      contentId: storeContent(library, picture),
      inFiles: picture.inFiles!,
    };
    const occupant = findPhoto(library, file);
    if (
      occupant?.file === file &&
      occupant.contentId === found.contentId &&
      isAsRecorded(library, occupant, found)
    )
      return store(found, { was: occupant });
    const suspects = whereabouts.suspectsFor(found);
    if (suspects.all.length > 0) putOff.set(found, suspects);
    else store(found);
  }

  function commit(): void {
    if (waiting.length > 0) job.commit(() => waiting.splice(0).forEach(storeOrPutOff));
    committedAt = Date.now();
  }

  /** Returns the RAW halves of the pairs whose JPEG cannot be read. */
  async function read(some: Entry[]): Promise<Entry[]> {
    const standIns: Entry[] = [];
    const options = {
      descriptors: space.descriptors,
      thumbnails: true,
      siblingsOf: ({ source, file }: Entry) => source.siblingsOf(file),
    };
    for await (const result of examineFiles(workbench, some, options, work)) {
      const { entry } = result;
      const raw = 'reason' in result && !isRawName(entry.file) && otherHalfIn(entry.source, entry.file);
      if (raw) standIns.push({ ...entry, file: raw });
      if ('picture' in result) waiting.push(result);
      else skipped.push({ file: entry.file, reason: result.reason });
      if (Date.now() - committedAt > COMMIT_EVERY_MS || waiting.length >= MOST_IN_A_COMMIT) commit();
      work.report({
        stage: 'Reading photos',
        done: Math.min(++done, entries.length),
        total: entries.length,
      });
      await breathe();
    }
    return standIns;
  }

  async function storePutOff(): Promise<void> {
    work.report({ stage: 'Following moved and edited photos' });
    const following = { space, ledger: job, siblingsOf: siblingFinder() };
    const { matches, displaced } = await followPictures(workbench, putOff, following, work);
    notices.push(...displaced);
    // From here it is not cancelled, since photos that trade names have been set aside for the moment.
    const files = [...putOff.keys()];
    const pause = breather();
    while (files.length > 0) {
      job.commit(() =>
        files.splice(0, MOST_IN_A_COMMIT).forEach((found) => store(found, matches.get(found))),
      );
      await pause();
    }
  }

  function dropUnlisted(): void {
    for (const [source, corpusId] of corpusIds) {
      if (!source.isList || source.skipped.length > 0) continue;
      const listedIds = source.entries.flatMap(({ file }) => findPhoto(library, file)?.id ?? []);
      keepOnlyAppearancesOf(library, corpusId, listedIds);
    }
  }

  let cancelled = false;
  try {
    await read(await read(entries));
    commit();
    if (putOff.size > 0) await storePutOff();
  } catch (error) {
    if (!work.signal.aborted) throw error;
    cancelled = true;
  } finally {
    commit();
  }
  if (!cancelled && entries.length > 0) job.commit(dropUnlisted);
  const [corpusId] = corpusIds.values();
  const corpus = corpusId
    ? findCorpus(library, 'id', corpusId)
    : findCorpus(library, 'source', sources[0]!.corpusSource ?? '');
  return { corpus: corpus ?? null, ...counts, skipped, notices, losses, cancelled };
}
