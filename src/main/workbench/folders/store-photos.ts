import { basename, dirname, join } from 'node:path';
import type { ImportSummary } from '../../../shared/domain.ts';
import { breather, type Work } from '../../../shared/work.ts';
import { DESCRIPTORS_OF_SIGHT, type Sight } from '../../descriptors/sight.ts';
import { isRawName } from '../../files/siblings.ts';
import { addCorpus, findCorpus, keepOnlyAppearancesOf, setAppearances } from '../../library/corpora.ts';
import { findPhoto } from '../../library/photos.ts';
import { describePhoto, keywordsRead } from '../../library/readings.ts';
import { keywordsIn } from '../../metadata/keywords-in-fields.ts';
import type { LeasedJob } from '../leased-job.ts';
import { storeContent } from '../model/complete-descriptors.ts';
import type { Workbench } from '../workbench.ts';
import { giveTableKeywords } from './apply-keyword-table.ts';
import { examineFiles, type Examined } from './examine-files.ts';
import { lookalikeFinder } from './lookalikes.ts';
import { placePhoto } from './place-photo.ts';
import type { Source, SourceEntry } from './read-source.ts';
import { takeInReading } from './take-in-reading.ts';

const COMMIT_EVERY_MS = 250;
const MOST_IN_A_COMMIT = 500;

type Entry = SourceEntry & { source: Source };
type Result = { entry: Entry; picture: Examined };

function otherHalfOf({ siblingsOf }: Source, file: string): string | undefined {
  const name = siblingsOf(file).companionOf(basename(file));
  return name && join(dirname(file), name);
}

/** A RAW and JPEG pair is read as its JPEG. */
function oneForEachPhoto(source: Source): Entry[] {
  const photoOf = ({ file }: SourceEntry) => (isRawName(file) && otherHalfOf(source, file)) || file;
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
 * Unless it `teaches`, their keywords are only words that came with them.
 */
export async function storePhotos(
  workbench: Workbench,
  {
    sources,
    sight,
    job,
    teaches,
    vanishedIds = [],
  }: { vanishedIds?: number[]; sources: Source[]; sight: Sight; job: LeasedJob; teaches: boolean },
  work: Work,
): Promise<Omit<ImportSummary, 'offline'>> {
  const { library } = workbench;
  const entries = sources.flatMap(oneForEachPhoto);
  const counts = { added: 0, updated: 0, unchanged: 0, keywords: 0, removed: 0 };
  const skipped = sources.flatMap((source) => source.skipped);
  const lookalikesOf = lookalikeFinder(library, vanishedIds, sight);
  const corpusIds = new Map<Source, number>();
  const [waiting, putOff]: [Result[], Result[]] = [[], []];
  let [committedAt, done] = [Date.now(), 0];

  function store({ entry, picture }: Result, allAreSeen: boolean): void {
    const [{ source, file }, reading] = [entry, picture.reading!];
    const contentId = storeContent(library, picture);
    const found = {
      ...picture,
      contentId,
      file,
      folder: source.folder,
      otherHalf: otherHalfOf(source, file),
      lookalikes: () => lookalikesOf(contentId),
    };
    const placed = placePhoto(library, found, allAreSeen);
    if (!placed)
      return void putOff.push({ entry, picture: { ...picture, contentId, description: undefined } });
    const [id, outcome] = placed;
    const { title, caption, date, problems } = reading;
    skipped.push(...problems);
    describePhoto(library, id, { title, caption, date }, entry.catalogued);

    const isUnread = !teaches && !source.isList && keywordsRead(library, id) === undefined;
    const tags = isUnread ? keywordsIn(Object.values(reading.carried)).join('\n') : '';
    if (!corpusIds.has(source)) corpusIds.set(source, addCorpus(library, source.corpusSource, source.names));
    setAppearances(library, corpusIds.get(source)!, id, tags ? [{ tags }] : entry.appearances);

    const { added, removed } = teaches
      ? takeInReading(library, { id, file }, reading)
      : { added: 0, removed: 0 };
    counts[outcome === 'unchanged' && added + removed > 0 ? 'updated' : outcome]++;
    counts.keywords += added + (teaches ? giveTableKeywords(library, id, entry.keywords) : 0);
    counts.removed += removed;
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

  /** Returns the RAW halves of the pairs whose JPEG cannot be read. */
  async function read(some: Entry[]): Promise<Entry[]> {
    const [standIns, breathe] = [[] as Entry[], breather(work.signal)];
    const options = {
      names: DESCRIPTORS_OF_SIGHT[sight],
      thumbnails: true,
      siblingsOf: ({ source, file }: Entry) => source.siblingsOf(file),
    };
    for await (const result of examineFiles(workbench, some, options, work)) {
      const { entry } = result;
      const raw = 'reason' in result && !isRawName(entry.file) && otherHalfOf(entry.source, entry.file);
      if (raw) standIns.push({ ...entry, file: raw });
      if ('picture' in result) waiting.push(result);
      else skipped.push({ file: entry.file, reason: result.reason });
      if (Date.now() - committedAt > COMMIT_EVERY_MS || waiting.length >= MOST_IN_A_COMMIT) commit();
      work.report({ stage: 'Reading photos', done: Math.min(++done, entries.length), total: entries.length });
      await breathe();
    }
    return standIns;
  }

  let cancelled = false;
  try {
    await read(await read(entries));
  } catch (error) {
    if (!work.signal.aborted) throw error;
    cancelled = true;
  } finally {
    commit();
  }
  if (!cancelled && entries.length > 0) job.commit(finish);
  const [corpusId] = corpusIds.values();
  const corpus = corpusId
    ? findCorpus(library, 'id', corpusId)
    : findCorpus(library, 'source', sources[0]!.corpusSource ?? '');
  return { corpus: corpus ?? null, ...counts, skipped, cancelled };
}
