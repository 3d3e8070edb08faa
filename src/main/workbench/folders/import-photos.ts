import { statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import type { ImportRequest, ImportSummary, InterruptedImport } from '../../../shared/domain.ts';
import { whatWasPickedUp } from '../../../shared/import-outcome.ts';
import { lossesInWords } from '../../../shared/outside-changes.ts';
import { plural } from '../../../shared/plural.ts';
import { UserError } from '../../../shared/user-error.ts';
import type { Work } from '../../../shared/work.ts';
import { isOffline } from '../../files/is-offline.ts';
import { siblingFinder } from '../../files/siblings.ts';
import { findCorpus } from '../../library/corpora.ts';
import { dropIfEmpty } from '../../library/decisions.ts';
import { listJobs, removeJob } from '../../library/jobs.ts';
import { rememberTable } from '../../library/settings.ts';
import { LeasedJob } from '../leased-job.ts';
import { currentSpace } from '../model/choose-space.ts';
import { readySpace } from '../model/ready-space.ts';
import { indexIfMany } from '../suggesting/prepare-annotator.ts';
import type { Workbench } from '../workbench.ts';
import { applyKeywordTable } from './apply-keyword-table.ts';
import { bringBack } from './forget-photos.ts';
import { settlePairs } from './pairs.ts';
import { corpusNamed, isCorpusFile, readSource, type Source } from './read-source.ts';
import { Rescan } from './rescan.ts';
import { knownPathOf, noteInodes, recogniseRoot } from './roots.ts';
import { storePhotos } from './store-photos.ts';

function isFile(path: string): boolean {
  try {
    return !statSync(path).isDirectory();
  } catch {
    return isCorpusFile(path);
  }
}

/**
 * Adds a source's photos, or rescans them. Their own keywords, and those of its table or its lines, become training
 * examples. A rescan that `isUnasked` is no decision. The history lists it if it changed something that a person
 * would notice.
 */
export async function importPhotos(
  workbench: Workbench,
  { isUnasked, ...given }: ImportRequest & { isUnasked?: boolean },
  work: Work,
): Promise<ImportSummary> {
  const { library } = workbench;
  if (corpusNamed(library, given.source)?.isCollected)
    throw new UserError(`“${given.source}” was collected.`, {
      commandHint: '"tagwright collect" brings it up to date.',
    });
  const paths = [given.source, ...(given.alongside ?? [])].map(
    (source) => corpusNamed(library, source)?.source ?? knownPathOf(library, resolve(source)),
  );
  const [source, ...alongside] = paths as [string, ...string[]];
  const { keywordTable, separator, columns, sheet } = given;
  const request: ImportRequest = {
    source,
    alongside,
    keywordTable: keywordTable && resolve(keywordTable),
    separator,
    columns,
    sheet,
  };
  const name = `“${basename(source)}”${alongside.length > 0 ? ` and ${alongside.length} more` : ''}`;
  const folders = paths.map((path) => (isFile(path) ? dirname(path) : path));
  const job = new LeasedJob(library, {
    kind: 'import',
    summary: `Imported ${name} in part`,
    request,
    folders,
    isUnasked,
  });
  const rescans: Rescan[] = [];

  async function read(path: string): Promise<Source> {
    if (isFile(path)) return readSource(path, work);
    if (!isOffline(path)) recogniseRoot(library, path, job, work.note);
    const rescan = new Rescan(library, path, { skipsUnchanged: keywordTable === undefined });
    rescans.push(rescan);
    if (!isOffline(path) || rescan.unseenIds.length === 0) return readSource(path, work, rescan.isWanted);
    work.note(`${path} is offline. Its photos stay as they are. If it has moved, relink it.`);
    return {
      corpusSource: path,
      names: [],
      folder: path,
      entries: [],
      skipped: [],
      siblingsOf: siblingFinder(),
    };
  }

  try {
    if (!isUnasked) bringBack(library, paths, job);
    const sources: Source[] = [];
    for (const path of paths) sources.push(await read(path));
    for (const one of sources) await settlePairs(workbench, one, work);
    const table = request.keywordTable;
    if (table)
      for (const note of await applyKeywordTable(library, sources[0]!, table, request)) work.note(note);
    const space = sources.some(({ entries }) => entries.length > 0)
      ? await readySpace(workbench, work)
      : currentSpace(workbench);
    const stored = await storePhotos(
      workbench,
      {
        sources,
        space,
        job,
        teaches: true,
        unsettledIds: rescans.flatMap(({ unsettledIds }) => unsettledIds),
      },
      work,
    );
    const unchanged = rescans.reduce((sum, rescan) => sum + rescan.unchanged, stored.unchanged);
    const forgotten = rescans.reduce((sum, rescan) => sum + rescan.forgotten, stored.forgotten);
    const offline = stored.cancelled ? 0 : rescans.reduce((sum, rescan) => sum + rescan.finish(job), 0);
    const summary = { ...stored, unchanged, forgotten, offline };
    if (isUnasked) job.finish(whatWasPickedUp(name, summary));
    if (stored.cancelled) return summary;

    if (table)
      job.commit(() =>
        rememberTable(library, { table, source: sources[0]!.folder, separator, columns, sheet }),
      );
    const { added, updated } = stored;
    const verb = added === 0 && unchanged + updated + offline > 0 ? 'Rescanned' : 'Imported';
    if (!isUnasked)
      job.finish(
        `${verb} ${name} (${plural(added + updated + unchanged, 'photo')})${lossesInWords(stored.losses)}`,
      );
    noteInodes(library, paths);
    await indexIfMany(workbench, added + updated, work);
    return { ...summary, corpus: stored.corpus && findCorpus(library, 'id', stored.corpus.id)! };
  } finally {
    job.end({ resumable: !isUnasked });
  }
}

export function interruptedImports({ library }: Workbench): InterruptedImport[] {
  return listJobs(library).flatMap(({ id, request, running }) => {
    const { kind, isUnasked, ...rest } = JSON.parse(request) as ImportRequest & {
      kind: string;
      isUnasked?: boolean;
    };
    return kind === 'import' && !running && !isUnasked ? [{ jobId: id, ...rest }] : [];
  });
}

/** Stops offering to resume an import. What it brought in stays. */
export function dismissImport({ library }: Workbench, jobId: number): void {
  library.write(null, () => {
    const job = listJobs(library).find(({ id, running }) => id === jobId && !running);
    if (!job) return;
    removeJob(library, job.id);
    dropIfEmpty(library, job.decisionId);
  });
}
