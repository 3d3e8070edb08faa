import { basename } from 'node:path';
import pMap from 'p-map';
import { lossesIn, lossesInWords } from '../../../shared/outside-changes.ts';
import { plural } from '../../../shared/plural.ts';
import { reasonOf } from '../../../shared/user-error.ts';
import { breather, type Work } from '../../../shared/work.ts';
import type { WriteLine, WritePreview } from '../../../shared/writing.ts';
import { stampOf } from '../../files/file-state.ts';
import { siblingFinder } from '../../files/siblings.ts';
import { countEdited } from '../../library/descriptions.ts';
import { addFileWrite, failedWriteIds, removeFileWrite, setWriteFailure } from '../../library/file-writes.ts';
import { getPhoto, getPhotos } from '../../library/photos.ts';
import { setCarried } from '../../library/photo-fields.ts';
import { listRoots } from '../../library/roots.ts';
import { listPhotoIds } from '../../library/search-photos.ts';
import { readCarriers } from '../../metadata/carriers.ts';
import { ownMetadata } from '../folders/left-sidecars.ts';
import { takeInMetadata } from '../folders/take-in-metadata.ts';
import { LeasedJob } from '../leased-job.ts';
import type { Workbench } from '../workbench.ts';
import { applyEdit } from './apply-edit.ts';
import { makeMoves, planMoves, type PlannedMove } from './move-sidecars.ts';
import { writePlanner, type Edit, type Plan } from './plan-write.ts';
import { NEVER_WRITE_HERE } from './protection.ts';
import { heldBack } from './wanted-keywords.ts';

export interface WriteRequest {
  /** Inside the pictures, where their format allows it. */
  embed: boolean;
  /** The titles, captions, dates and identifiers that a person has edited, too. */
  withTexts?: boolean;
  /** By default, all the user's own. */
  photoIds?: number[];
}

const PLANNED_AT_ONCE = 200;
const FILES_AT_ONCE = 4;
const MOST_PREVIEWED = 300;

async function* plans(
  workbench: Workbench,
  request: WriteRequest & { moves: PlannedMove[] },
  stage: string,
  work: Work,
  siblingsOf = siblingFinder(),
): AsyncIterable<Plan[]> {
  const { library } = workbench;
  const ids = request.photoIds ?? listPhotoIds(library);
  const plan = writePlanner(workbench, { ...request, siblingsOf }, work);
  const breathe = breather(work.signal);
  for (let done = 0; done < ids.length; done += PLANNED_AT_ONCE) {
    work.report({ stage, done, total: ids.length });
    await breathe();
    const photos = getPhotos(library, ids.slice(done, done + PLANNED_AT_ONCE)).filter(
      ({ credit }) => !credit,
    );
    yield await pMap(photos, plan, { concurrency: FILES_AT_ONCE });
  }
}

/** What `writeKeywords` would do. Neither a file nor the library is changed. */
export async function* plannedWrites(
  workbench: Workbench,
  request: WriteRequest,
  work: Work,
): AsyncIterable<WriteLine> {
  const moves = planMoves(workbench.library, request.photoIds);
  for await (const some of plans(workbench, { ...request, moves }, 'Comparing with the files', work))
    yield* some.flatMap(({ lines }) => lines);
}

export async function previewWrite(
  workbench: Workbench,
  request: WriteRequest,
  work: Work,
): Promise<WritePreview> {
  const counts = { sidecars: 0, originals: 0, failed: 0, protected: 0, followed: 0 };
  const shown: Record<string, WriteLine[]> = { failed: [], unchanged: [], planned: [] };
  for await (const line of plannedWrites(workbench, request, work)) {
    if (line.reason === NEVER_WRITE_HERE) counts.protected++;
    if (line.status === 'unchanged' && !line.outside?.removed.length && !line.outside?.overwritten.length)
      continue;
    const changing = line.isOriginal ? 'originals' : 'sidecars';
    counts[line.status === 'failed' ? 'failed' : line.status === 'unchanged' ? 'followed' : changing]++;
    if (shown[line.status]!.length < MOST_PREVIEWED) shown[line.status]!.push(line);
  }
  const { library } = workbench;
  return {
    counts,
    lines: Object.values(shown).flat(),
    heldBack: heldBack(library, request.photoIds),
    editedCount: countEdited(library),
  };
}

/**
 * Writes the library's keywords to the photos' files, as one decision. A photo that fails stays to be written.
 * It is a decision even if it wrote nothing, so that an Undo that is meant for it takes back nothing else.
 */
export async function* writeKeywords(
  workbench: Workbench,
  { redoes, ...request }: WriteRequest & { redoes?: number },
  work: Work,
): AsyncIterable<WriteLine> {
  const { library, exifTool } = workbench;
  const folders = listRoots(library).map(({ path }) => path);
  const job = new LeasedJob(library, {
    kind: 'write',
    summary: 'Wrote keywords in part',
    request: {},
    folders,
    redoes,
  });
  const failedBefore = new Set(failedWriteIds(library));
  const siblingsOf = siblingFinder();
  const losses: string[] = [];
  let written = 0;
  let isWhole = false;

  /** Returns what to record of it. */
  async function carryOut({ photo, edits }: Plan, noteIds: Map<Edit, number>): Promise<() => void> {
    const records: ((() => void) | undefined)[] = [];
    for (const edit of edits) {
      const { line, carrier, fields } = edit;
      try {
        work.signal.throwIfAborted();
        records.push(await applyEdit(workbench, photo, edit), () =>
          setCarried(library, photo.id, carrier.role, fields),
        );
        if (!carrier.stamp) siblingsOf(carrier.file).add(basename(carrier.file));
        line.status = 'written';
      } catch (error) {
        Object.assign(line, {
          status: 'failed',
          reason: work.signal.aborted ? 'Writing was cancelled' : reasonOf(error),
        });
        if (stampOf(carrier.file) === carrier.stamp)
          records.push(() => removeFileWrite(library, noteIds.get(edit)!));
      }
    }
    return () => records.forEach((record) => record?.());
  }

  try {
    const moves = await makeMoves(library, planMoves(library, request.photoIds), job, work);
    for await (const all of plans(workbench, { ...request, moves }, 'Writing keywords', work, siblingsOf)) {
      const some = all.filter(
        ({ inFiles, photo, lines }) => inFiles || lines[0]!.reason || failedBefore.has(photo.id),
      );
      // Each change is noted before it is made, so that one cut short by a crash can still be undone.
      const noteIds = new Map<Edit, number>();
      if (some.length > 0) {
        job.commit(() => {
          for (const { photo, inFiles, edits } of some) {
            if (inFiles) takeInMetadata(library, photo, inFiles);
            for (const edit of edits) {
              const { role, stamp, metadata } = edit.carrier;
              noteIds.set(
                edit,
                addFileWrite(library, job.decisionId, {
                  photoId: photo.id,
                  file: photo.file,
                  role,
                  isNew: !stamp,
                  before: metadata!.fields,
                  after: edit.fields,
                  texts: edit.texts,
                }),
              );
            }
          }
        });
        const records = await pMap(some, (plan) => carryOut(plan, noteIds), { concurrency: FILES_AT_ONCE });
        const readBack = await pMap(
          some,
          ({ photo, edits }) =>
            edits.length > 0 ? readCarriers(exifTool, photo.file, siblingsOf(photo.file)) : undefined,
          { concurrency: FILES_AT_ONCE },
        );
        job.commit(() =>
          some.forEach(({ photo, lines }, i) => {
            records[i]!();
            if (readBack[i])
              takeInMetadata(
                library,
                getPhoto(library, photo.id),
                ownMetadata(library, photo.id, readBack[i]),
              );
            setWriteFailure(library, photo.id, lines.find(({ status }) => status === 'failed')?.reason);
          }),
        );
      }
      const lines = all.flatMap((plan) => plan.lines);
      // All that is still planned is a sidecar that had only to be moved.
      for (const line of lines) if (line.status === 'planned') line.status = 'written';
      written += lines.filter(({ status }) => status === 'written').length;
      losses.push(...lines.flatMap(({ file, outside }) => (outside ? lossesIn(file, outside) : [])));
      yield* lines;
    }
    isWhole = true;
  } finally {
    try {
      const files = written > 0 ? plural(written, 'file') : 'no file';
      job.finish(`Wrote keywords to ${files}${isWhole ? '' : ', and was cut short'}${lossesInWords(losses)}`);
    } finally {
      job.end({ resumable: false });
    }
  }
}
