import { basename, resolve } from 'node:path';
import type { ImportRequest, ImportSummary, InterruptedImport } from '../../shared/domain.ts';
import { plural } from '../../shared/plural.ts';
import { UserError } from '../../shared/user-error.ts';
import type { Work } from '../../shared/work.ts';
import { dropIfEmpty } from '../library/decisions.ts';
import { listJobs, removeJob } from '../library/jobs.ts';
import { applyKeywordTable } from './apply-keyword-table.ts';
import { LeasedJob } from './leased-job.ts';
import { corpusNamed, readSource, type Source } from './read-source.ts';
import { readySight } from './ready-sight.ts';
import { storePhotos } from './store-photos.ts';
import type { Workbench } from './workbench.ts';

/** Adds a source's photos, or rescans them. The keywords of its table or its lines become training examples. */
export async function importPhotos(
  workbench: Workbench,
  given: ImportRequest,
  work: Work,
): Promise<ImportSummary> {
  if (corpusNamed(workbench.library, given.source)?.isCollected)
    throw new UserError(`“${given.source}” was collected. "tagwright collect" brings it up to date.`);
  const paths = [given.source, ...(given.alongside ?? [])].map(
    (source) => corpusNamed(workbench.library, source)?.source ?? resolve(source),
  );
  const sources: Source[] = [];
  for (const path of paths) sources.push(await readSource(path, work));
  const { keywordTable, separator } = given;
  if (keywordTable !== undefined) await applyKeywordTable(sources[0]!, keywordTable, separator);

  const [source, ...alongside] = paths as [string, ...string[]];
  const request: ImportRequest = {
    source,
    alongside,
    keywordTable: keywordTable && resolve(keywordTable),
    separator,
  };
  const name = `“${basename(source)}”${alongside.length > 0 ? ` and ${alongside.length} more` : ''}`;
  const sight = await readySight(workbench, work);
  const job = new LeasedJob(
    workbench.library,
    'import',
    `Imported ${name} in part`,
    request,
    sources.map(({ folder }) => folder),
  );
  try {
    const summary = await storePhotos(workbench, { sources, sight, job }, work);
    const { added, updated, unchanged, cancelled } = summary;
    const count = plural(added + updated + unchanged, 'photo');
    if (!cancelled)
      job.finish(`${added === 0 && unchanged > 0 ? 'Rescanned' : 'Imported'} ${name} (${count})`);
    return summary;
  } finally {
    job.end({ resumable: true });
  }
}

export function interruptedImports({ library }: Workbench): InterruptedImport[] {
  return listJobs(library).flatMap(({ id, request, running }) => {
    const { kind, ...rest } = JSON.parse(request) as ImportRequest & { kind: string };
    return kind === 'import' && !running ? [{ jobId: id, ...rest }] : [];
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
