import type { Skipped } from '../../../shared/domain.ts';
import { within } from '../../../shared/lists.ts';
import { reasonOf } from '../../../shared/user-error.ts';
import type { Work } from '../../../shared/work.ts';
import { stampOf } from '../../files/file-state.ts';
import { siblingFinder } from '../../files/siblings.ts';
import { fileWritesOf, removeFileWrite, type FileWrite } from '../../library/file-writes.ts';
import { putLeftSidecar, sidecarsLeftBy } from '../../library/left-sidecars.ts';
import { getPhotos, type StoredPhoto } from '../../library/photos.ts';
import { carriedBy, markUnread, setCarried } from '../../library/photo-fields.ts';
import { insideRoleOf, readCarriers, type Carrier } from '../../metadata/carriers.ts';
import { fieldsFor, reversed, saidBefore } from '../../metadata/fields-for-keywords.ts';
import { changedFields } from '../../metadata/fields.ts';
import { keywordsIn } from '../../metadata/keywords-in-fields.ts';
import { reversedTexts } from '../../metadata/record-texts.ts';
import { removeSidecar, writeFields } from '../../metadata/write-metadata.ts';
import { ownMetadata, sidecarAt } from '../folders/left-sidecars.ts';
import { partStrangers } from '../folders/pairs.ts';
import { whatIsAt } from '../folders/same-picture.ts';
import type { Workbench } from '../workbench.ts';
import { takeBackMoves } from './move-sidecars.ts';
import { NAME_TAKEN } from './plan-write.ts';
import { NEVER_WRITE_HERE, protectionTest } from './protection.ts';
import { wantedKeywords } from './wanted-keywords.ts';

const OFFLINE = 'The photo is offline, has moved or is gone. Plug its drive in, or rescan';
const IN_A_COMMIT = 50;

/** Reverses a write's changes, in each file as it is now. Returns the files where that failed, which stay noted. */
export async function takeBackWrites(
  workbench: Workbench,
  decisionId: number,
  work: Work,
): Promise<Skipped[]> {
  const { library, exifTool } = workbench;
  const writes = fileWritesOf(library, decisionId);
  const siblingsOf = siblingFinder();
  const isProtected = protectionTest(library);
  const failures: Skipped[] = [];

  /** Before the file changes, or a rescan in between would take our reversal for another program's edit. */
  function forget({ photoId, role, before, after }: FileWrite): void {
    const known = carriedBy(library, photoId)[role];
    if (known) setCarried(library, photoId, role, reversed(before, after, { fields: known }));
    markUnread(library, photoId);
  }

  /** The file that was written, as it is now. A sidecar that a lost photo left behind is reached without the photo. */
  async function writtenTo({ photoId, file, role }: FileWrite, photo: StoredPhoto) {
    const found = await whatIsAt(workbench, { ...photo, file }, work);
    if (found === 'nothing' || found === 'another picture') {
      const left = sidecarsLeftBy(library, photoId).find(
        (one) => one.role === role && stampOf(one.file) === one.stamp,
      );
      if (!left) throw new Error(found === 'nothing' ? OFFLINE : NAME_TAKEN);
      const carrier: Carrier = { ...left, picture: file };
      return { carrier, carried: carriedBy(library, photoId), isLeft: true };
    }
    await partStrangers(workbench, file, siblingsOf(file), work);
    const { carriers, carried, elsewhere } = ownMetadata(
      library,
      photoId,
      await readCarriers(exifTool, file, siblingsOf(file)),
    );
    const carrier = carriers.find((one) => one.role === role);
    return carrier && { carrier, carried, isLeft: elsewhere.includes(carrier.file) };
  }

  /** It comes first, so that a sidecar which the write made is again no more than a copy, and can go. */
  async function takeBackTexts(write: FileWrite, photo: StoredPhoto): Promise<void> {
    const { carrier, isLeft } = (await writtenTo(write, photo)) ?? {};
    if (!carrier?.metadata || carrier.problem || isProtected(carrier.file)) return;
    const texts = reversedTexts(write.texts!, carrier.metadata.record);
    if (Object.keys(texts).length === 0) return;
    await writeFields(exifTool, carrier, carrier.metadata.fields, texts);
    if (isLeft) await noteLeft(carrier, photo.id);
  }

  async function noteLeft({ file, role }: Carrier, photoId: number): Promise<void> {
    const left = await sidecarAt(file, role);
    if (left) library.write(null, () => putLeftSidecar(library, { ...left, photoId }));
  }

  async function takeBack(write: FileWrite): Promise<void> {
    const { photoId, file, role, isNew, after } = write;
    const [photo] = getPhotos(library, [photoId]);
    if (!photo) return;
    if (write.texts) await takeBackTexts(write, photo);
    const written = await writtenTo(write, photo);
    if (!written) return work.note(`Nothing to take back for ${file}: the file that was written is gone.`);
    const { carrier, carried, isLeft } = written;
    if (carrier.problem) throw new Error(carrier.problem);
    if (isProtected(carrier.file)) throw new Error(NEVER_WRITE_HERE);

    const metadata = carrier.metadata!;
    const original = carried[insideRoleOf(role)] ?? {};
    const fields = reversed(saidBefore(write, original), after, metadata);
    const addsNothing = new Set(keywordsIn([fields])).isSubsetOf(new Set(keywordsIn([original])));
    if (isNew && metadata.copied !== undefined && addsNothing) return removeSidecar(carrier);
    if (isNew) {
      // Another program has added to it, so it stays. The library must know it for this photo's, should the photo move.
      const wanted = wantedKeywords(library, photoId);
      const known = fieldsFor(within(keywordsIn([fields]), wanted), { fields });
      library.write(null, () => setCarried(library, photoId, role, known));
    }
    if (changedFields(metadata.fields, fields).length === 0) return;
    await writeFields(exifTool, carrier, fields);
    if (isLeft) await noteLeft(carrier, photoId);
  }

  for (let done = 0; done < writes.length; done += IN_A_COMMIT) {
    work.signal.throwIfAborted();
    work.report({ stage: 'Taking keywords back', done, total: writes.length });
    const some = writes.slice(done, done + IN_A_COMMIT);
    const finished: FileWrite[] = [];
    library.write(null, () => some.forEach(forget));
    for (const write of some) {
      try {
        await takeBack(write);
        finished.push(write);
      } catch (error) {
        work.signal.throwIfAborted();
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
  if (failures.length === 0) await takeBackMoves(library, decisionId, work);
  return failures;
}
