import type { Skipped } from '../../../shared/domain.ts';
import { reasonOf } from '../../../shared/user-error.ts';
import type { Work } from '../../../shared/work.ts';
import { isSameState, stateOf } from '../../files/file-state.ts';
import { hashFile } from '../../files/hash-file.ts';
import { findContent } from '../../library/contents.ts';
import { siblingFinder } from '../../files/siblings.ts';
import { fileWritesOf, removeFileWrite, type FileWrite } from '../../library/file-writes.ts';
import { getPhotos, photosWithContent } from '../../library/photos.ts';
import { carriedBy, markUnread, setCarried } from '../../library/readings.ts';
import { readCarriers } from '../../metadata/carriers.ts';
import { reversed } from '../../metadata/fields-for-keywords.ts';
import { changedFields } from '../../metadata/fields.ts';
import { writeFields } from '../../metadata/write-metadata.ts';
import type { Workbench } from '../workbench.ts';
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
  const failures: Skipped[] = [];

  /** Before the file changes, or a rescan in between would take our reversal for another program's edit. */
  function forget({ photoId, role, before, after }: FileWrite): void {
    const known = carriedBy(library, photoId)[role];
    if (known) setCarried(library, photoId, role, reversed(before, after, { fields: known }));
    markUnread(library, photoId);
  }

  /** Files may have traded names since. Other bytes alone are only an edit. */
  async function isAnotherPhoto({ photoId, file }: FileWrite): Promise<boolean> {
    const contentId = findContent(library, await hashFile(file));
    const owners = contentId === undefined ? [] : photosWithContent(library, contentId);
    return owners.length > 0 && !owners.some(({ id }) => id === photoId);
  }

  async function takeBack(write: FileWrite): Promise<void> {
    const [{ photoId, file, role, isNew, before, after }, state] = [write, stateOf(write.file)];
    if (!state) throw new Error('The photo is offline, has moved or is gone. Plug its drive in, or rescan');
    if (!isSameState(state, getPhotos(library, [photoId])[0]) && (await isAnotherPhoto(write)))
      throw new Error('Another photo has taken its name. Rescan its folder');
    const carrier = (await readCarriers(exifTool, file, siblingsOf(file))).carriers.find(
      (one) => one.role === role,
    );
    if (!carrier) return work.note(`Nothing to take back for ${file}: the file that was written is gone.`);
    if (carrier.problem) throw new Error(carrier.problem);
    if (isProtected(carrier.file)) throw new Error(NEVER_WRITE_HERE);
    const fields = reversed(before, after, carrier.metadata!);
    if (changedFields(carrier.metadata!.fields, fields).length > 0)
      await writeFields(exifTool, carrier, fields, { mayVanish: isNew });
  }

  for (let done = 0; done < writes.length; done += IN_A_COMMIT) {
    work.signal.throwIfAborted();
    work.report({ stage: 'Taking keywords back', done, total: writes.length });
    const [some, finished] = [writes.slice(done, done + IN_A_COMMIT), [] as FileWrite[]];
    library.write(null, () => some.forEach(forget));
    for (const write of some) {
      try {
        await takeBack(write);
        finished.push(write);
      } catch (error) {
        failures.push({ file: write.file, reason: reasonOf(error) });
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
