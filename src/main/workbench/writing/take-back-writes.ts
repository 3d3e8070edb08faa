import type { Skipped } from '../../../shared/domain.ts';
import { reasonOf } from '../../../shared/user-error.ts';
import type { Work } from '../../../shared/work.ts';
import { stateOf } from '../../files/file-state.ts';
import { isOffline } from '../../files/is-offline.ts';
import { siblingFinder } from '../../files/siblings.ts';
import { fileWritesOf, removeFileWrite, type FileWrite } from '../../library/file-writes.ts';
import { getPhotos, type StoredPhoto } from '../../library/photos.ts';
import { carriedBy, markUnread, setCarried } from '../../library/readings.ts';
import { listRoots } from '../../library/roots.ts';
import { readCarriers } from '../../metadata/carriers.ts';
import { reversed } from '../../metadata/fields-for-keywords.ts';
import { changedFields } from '../../metadata/fields.ts';
import type { Workbench } from '../workbench.ts';
import { applyEdit } from './apply-edit.ts';
import { NEVER_WRITE_HERE, protectionTest } from './plan-write.ts';

const IN_A_COMMIT = 50;

/** Reverses a write's keyword changes, in each file as it is now. Returns the files where that failed, which stay noted. */
export async function takeBackWrites(
  workbench: Workbench,
  decisionId: number,
  work: Work,
): Promise<Skipped[]> {
  const { library, exifTool } = workbench;
  const [writes, siblingsOf, isProtected] = [
    fileWritesOf(library, decisionId),
    siblingFinder(),
    protectionTest(library),
  ];
  const offlineRoots = new Set(listRoots(library).flatMap(({ id, path }) => (isOffline(path) ? id : [])));
  const failures: Skipped[] = [];

  /** Before the file changes, or a rescan in between would take our reversal for another program's edit. */
  function forget({ photoId, role, before, after }: FileWrite): void {
    const known = carriedBy(library, photoId)[role];
    if (known) setCarried(library, photoId, role, reversed(before, after, { fields: known }));
    markUnread(library, photoId);
  }

  async function takeBack(photo: StoredPhoto, { role, isNew, before, after }: FileWrite): Promise<void> {
    if (offlineRoots.has(photo.rootId)) throw new Error('Its folder is offline');
    const carrier = (await readCarriers(exifTool, photo.file, siblingsOf(photo.file))).carriers.find(
      (one) => one.role === role,
    );
    if (!carrier || !stateOf(carrier.file))
      return work.note(`Nothing to take back for ${photo.file}: the file that was written is gone.`);
    if (carrier.problem) throw new Error(carrier.problem);
    if (isProtected(carrier.file)) throw new Error(NEVER_WRITE_HERE);
    const fields = reversed(before, after, carrier.metadata!);
    if (changedFields(carrier.metadata!.fields, fields).length > 0)
      await applyEdit(workbench, photo, { carrier, fields, mayVanish: isNew });
  }

  for (let done = 0; done < writes.length; done += IN_A_COMMIT) {
    work.signal.throwIfAborted();
    work.report({ stage: 'Taking keywords back', done, total: writes.length });
    const [some, finished] = [writes.slice(done, done + IN_A_COMMIT), [] as FileWrite[]];
    library.write(null, () => some.forEach(forget));
    for (const write of some) {
      const [photo] = getPhotos(library, [write.photoId]);
      try {
        if (photo) await takeBack(photo, write);
        finished.push(write);
      } catch (error) {
        failures.push({ file: photo!.file, reason: reasonOf(error) });
      }
    }
    library.write(null, () => {
      for (const write of finished) {
        forget(write);
        removeFileWrite(library, write.id);
      }
    });
  }
  return failures;
}
