import { basename } from 'node:path';
import type { Handlers, Payload } from '../../../shared/contract/contract.ts';
import type { FOLDER_REQUESTS } from '../../../shared/contract/folder-requests.ts';
import type { ImportRequest, Skipped } from '../../../shared/domain.ts';
import { importOutcome, whatWasPickedUp } from '../../../shared/import-outcome.ts';
import { type JobKind, isInTheWay } from '../../../shared/jobs.ts';
import { outsideChangesInWords } from '../../../shared/outside-changes.ts';
import { plural } from '../../../shared/plural.ts';
import { UserError } from '../../../shared/user-error.ts';
import { unattended } from '../../../shared/work.ts';
import { exportOutcome } from '../../../shared/writing.ts';
import { dismissImport, importPhotos, interruptedImports } from '../../workbench/folders/import-photos.ts';
import { previewTable } from '../../workbench/folders/preview-table.ts';
import { protectFolder, relinkRoot, rootCopiedTo, rootPath, roots } from '../../workbench/folders/roots.ts';
import { removeFolder } from '../../workbench/folders/remove-folder.ts';
import { watchFolders } from '../../workbench/folders/watch-folders.ts';
import { Busy } from '../../workbench/leased-job.ts';
import type { Workbench } from '../../workbench/workbench.ts';
import { exportCatalogue, exportCatalogueTo } from '../../workbench/writing/export-catalogue.ts';
import { countOwnTable, exportOwnTable, ownTables } from '../../workbench/writing/export-own-table.ts';
import type { ExportTarget } from '../../workbench/writing/export-target.ts';
import { previewWrite, writeKeywords } from '../../workbench/writing/write-keywords.ts';
import type { JobBoard, Task } from './job-board.ts';

export function folderHandlers(workbench: Workbench, jobs: JobBoard) {
  let stopWatching: (() => Promise<void>) | undefined;
  let preview: AbortController | undefined;

  /** What the user asks for goes before a rescan that nobody asked for. */
  const start = (kind: JobKind, title: string, task: Task) =>
    jobs.start(kind, title, (work) => jobs.cancelUnasked().then(() => task(work)));

  function startImport(request: ImportRequest): void {
    start('import', `Import “${basename(request.source)}”`, async (work) => {
      const summary = await importPhotos(workbench, request, work);
      return { outcome: importOutcome(summary), skipped: summary.skipped, notices: summary.notices };
    });
  }

  async function rescanUnasked(source: string): Promise<boolean> {
    if (jobs.views.some(isInTheWay)) return false;
    // One that the user cancelled waits for them to resume it.
    if (interruptedImports(workbench).some((one) => one.source === source)) return true;
    let isBusy = false;
    const hasRun = await jobs.runUnasked('import', `Changes in “${basename(source)}”`, async (work) => {
      try {
        const summary = await importPhotos(workbench, { source, isUnasked: true }, work);
        const { added, keywords, notices } = summary;
        const outcome = whatWasPickedUp(`“${basename(source)}”`, summary);
        return outcome && added + keywords + notices.length > 0
          ? { outcome: `${outcome}.`, notices }
          : undefined;
      } catch (error) {
        isBusy = error instanceof Busy;
        if (!isBusy) throw error;
        return undefined;
      }
    });
    return hasRun && !isBusy;
  }

  /** The user's own table keeps its own separator. */
  function ownTableIn({ format, form, photoIds, filter }: Payload<'countExport'>) {
    if (typeof format !== 'number') return undefined;
    const table = ownTables(workbench)[format];
    if (!table) throw new UserError('Choose that table again.');
    return { table, form, photoIds, filter };
  }

  const forWindow = {
    importedTables: () => ownTables(workbench),
    countExport: async (request) => {
      const own = ownTableIn(request);
      return own
        ? countOwnTable(workbench, own, unattended())
        : { rows: await exportCatalogue(workbench, request, () => Promise.resolve(false), unattended()) };
    },
    roots: () => roots(workbench),
    rescanRoot: (id) => startImport({ source: rootPath(workbench, id) }),
    removeFolder: (folder) => jobs.cancelUnasked().then(() => removeFolder(workbench, folder)),
    protectRoot: ({ id, isProtected }) => protectFolder(workbench, rootPath(workbench, id), isProtected),
    interruptedImports: () => interruptedImports(workbench),
    resumeImport: (id) =>
      interruptedImports(workbench)
        .filter(({ jobId }) => jobId === id)
        .forEach(startImport),
    dismissImport: (id) => dismissImport(workbench, id),
    previewWrite: (request) => {
      preview?.abort(new UserError('A later preview has taken its place.'));
      return previewWrite(workbench, request, {
        ...unattended(),
        signal: (preview = new AbortController()).signal,
      });
    },
    write: (request) =>
      start('write', 'Write keywords', async (work) => {
        const failed: Skipped[] = [];
        const notices: Skipped[] = [];
        let written = 0;
        for await (const { file, target, status, reason, outside } of writeKeywords(
          workbench,
          request,
          work,
        )) {
          const notice = outside && outsideChangesInWords(outside, { isWriting: true });
          if (notice) notices.push({ file, reason: notice });
          if (status === 'written') written++;
          if (status === 'failed') failed.push({ file: target, reason: reason! });
        }
        const rest =
          failed.length > 0 ? ` ${plural(failed.length, 'file')} not written, and still queued.` : '';
        return { outcome: `Wrote ${plural(written, 'file')}.${rest}`, skipped: failed, notices };
      }),
  } satisfies Handlers<typeof FOLDER_REQUESTS>;

  const forMain = {
    startImport,
    rootCopiedTo: (folder: string) => rootCopiedTo(workbench, folder),
    previewTable: (request: ImportRequest) => previewTable(workbench, request),
    relinkRoot: ({ id, folder }: { id: number; folder: string }) =>
      void relinkRoot(workbench, rootPath(workbench, id), folder),
    protectFolder: (folder: string) => void protectFolder(workbench, folder, true),
    saveCatalogue: (request: Payload<'exportCatalogue'> & ExportTarget) =>
      jobs.start('export', 'Export', async (work) => {
        const { file, overwrite } = request;
        const own = ownTableIn(request);
        const counts = own
          ? await exportOwnTable(workbench, { ...own, file, overwrite }, work)
          : { rows: await exportCatalogueTo(workbench, request, work) };
        return { outcome: `${exportOutcome(counts, basename(file))}.` };
      }),
  };
  async function setWatching(isOn: boolean): Promise<void> {
    const stop = isOn ? undefined : stopWatching;
    stopWatching = isOn ? (stopWatching ?? watchFolders(workbench, rescanUnasked)) : undefined;
    await stop?.();
  }
  return { forWindow, forMain, setWatching };
}
