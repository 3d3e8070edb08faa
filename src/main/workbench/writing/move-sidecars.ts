// A write first renames the sidecars that their pictures left behind, so that each keeps its captions and edits too.
import { existsSync } from 'node:fs';
import { cp, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { errorCode, reasonOf } from '../../../shared/user-error.ts';
import type { Work } from '../../../shared/work.ts';
import { stampOf, stateOf } from '../../files/file-state.ts';
import { nameAside } from '../../files/name-aside.ts';
import { renamePatiently } from '../../files/rename-patiently.ts';
import { checkReplaceable } from '../../files/replace-file.ts';
import { siblingFinder } from '../../files/siblings.ts';
import { isAsRecorded } from '../../library/file-identities.ts';
import {
  addSidecarMove,
  leftSidecarAt,
  listLeftSidecars,
  putLeftSidecar,
  removeLeftSidecar,
  removeSidecarMove,
  sidecarMovesOf,
  type LeftSidecar,
  type SidecarMove,
} from '../../library/left-sidecars.ts';
import type { Library } from '../../library/library.ts';
import { findPhoto, getPhotos } from '../../library/photos.ts';
import { markUnread } from '../../library/photo-fields.ts';
import { insideRoleOf, listCarriers, roleOf } from '../../metadata/carriers.ts';
import { keywordsIn } from '../../metadata/keywords-in-fields.ts';
import { sidecarAt } from '../folders/left-sidecars.ts';
import type { LeasedJob } from '../leased-job.ts';
import { NEVER_WRITE_HERE, protectionTest } from './protection.ts';

export interface PlannedMove extends SidecarMove {
  left: LeftSidecar;
  /** It goes to lie beside its picture. Otherwise it only gets out of another's way. */
  isHome: boolean;
  /** The photo that it lay beside, and is not the sidecar of. */
  besideId?: number;
  /** The keywords that programs found at `to` before. */
  displaced: string[];
}

/** Where a left sidecar belongs. Undefined if its picture is not there, or has got another. */
function homeOf(
  library: Library,
  { photoId, role }: LeftSidecar,
  siblingsOf = siblingFinder(),
): string | undefined {
  const [photo] = getPhotos(library, [photoId]);
  if (!photo || !isAsRecorded(library, photo, stateOf(photo.file))) return undefined;
  const name = [basename(photo.file), photo.companion].find(
    (one) => one && roleOf(one, 'inside') === insideRoleOf(role),
  );
  const home =
    name && join(dirname(photo.file), siblingsOf(photo.file).newSidecarOf(name, role.endsWith('short')));
  return home && (!existsSync(home) || leftSidecarAt(library, home)?.stamp === stampOf(home))
    ? home
    : undefined;
}

/** The moves for the sidecars of these photos and for those in their way, in an order that never overwrites one. */
export function planMoves(library: Library, photoIds: number[] | undefined): PlannedMove[] {
  const siblingsOf = siblingFinder();
  const isProtected = protectionTest(library);
  const wanted = photoIds && new Set(photoIds);
  const isWanted = (id: number | undefined) => id !== undefined && (wanted?.has(id) ?? true);
  const lefts = new Map(
    listLeftSidecars(library)
      .filter(({ file, stamp }) => stampOf(file) === stamp)
      .map((left) => [left.file, { ...left, home: homeOf(library, left, siblingsOf) }]),
  );
  const strangerBeside = ({ file, photoId }: LeftSidecar) =>
    siblingsOf(file)
      .picturesOf(basename(file))
      .map((name) => findPhoto(library, join(dirname(file), name))?.id)
      .find((id) => id !== photoId && isWanted(id));

  const moves: PlannedMove[] = [];
  const targets = new Set<string>();
  function move(left: LeftSidecar, from: string, home?: string): string {
    const isFree = (path: string) => !targets.has(`${path}.xmp`) && !existsSync(`${path}.xmp`);
    const to = home ?? `${nameAside(from.slice(0, -'.xmp'.length), isFree)}.xmp`;
    const displaced = keywordsIn([lefts.get(to)?.metadata.fields ?? {}]);
    moves.push({
      ...left,
      left,
      from,
      to,
      isHome: home !== undefined,
      displaced,
      besideId: home ? undefined : strangerBeside(left),
    });
    targets.add(to);
    return to;
  }

  const seen = new Set<LeftSidecar>();
  for (const first of lefts.values()) {
    if (first.home === first.file || !((first.home && isWanted(first.photoId)) || strangerBeside(first)))
      continue;
    // Each waits for the one that lies where it belongs.
    const chain: (typeof first)[] = [];
    for (
      let next: typeof first | undefined = first;
      next && !seen.has(next);
      next = lefts.get(next.home ?? '')
    ) {
      seen.add(next);
      chain.push(next);
    }
    const paths = chain.flatMap(({ file, home }) => [file, home ?? file]);
    if (chain.length === 0 || paths.some(isProtected)) continue;
    const start = chain.at(-1)!.home === first.file ? move(first, first.file) : first.file;
    for (const left of chain.toReversed()) move(left, left === first ? start : left.file, left.home);
  }
  return moves;
}

async function moveFile(from: string, to: string): Promise<void> {
  if (existsSync(to)) throw new Error('Another file is in the way');
  await checkReplaceable(from);
  await checkReplaceable(to);
  await renamePatiently(from, to).catch(async (error: unknown) => {
    if (errorCode(error) !== 'EXDEV') throw error;
    await cp(from, to, { preserveTimestamps: true });
    await rm(from);
  });
}

/** Returns those that were made. Each is committed before the next may take its old name. */
export async function makeMoves(
  library: Library,
  moves: PlannedMove[],
  job: LeasedJob,
  work: Work,
): Promise<PlannedMove[]> {
  const made: PlannedMove[] = [];
  for (const [done, move] of moves.entries()) {
    const { photoId, from, to, left, isHome } = move;
    work.signal.throwIfAborted();
    work.report({ stage: 'Moving sidecars to their photos', done, total: moves.length });
    const noteId = job.commit(() => addSidecarMove(library, job.decisionId, move));
    try {
      await moveFile(from, to);
    } catch (error) {
      work.note(`${from} could not be moved to ${to}: ${reasonOf(error)}.`);
      job.commit(() => removeSidecarMove(library, noteId));
      continue;
    }
    job.commit(() => {
      removeLeftSidecar(library, from);
      if (!isHome) putLeftSidecar(library, { ...left, file: to, stamp: stampOf(to) });
      markUnread(library, photoId);
    });
    made.push(move);
  }
  return made;
}

/** Puts a write's sidecars back where it found them. One that has since gone its own way stays. */
export async function takeBackMoves(library: Library, decisionId: number, work: Work): Promise<void> {
  const isProtected = protectionTest(library);
  const isItsOwn = ({ photoId, to }: SidecarMove) =>
    (leftSidecarAt(library, to)?.photoId ??
      getPhotos(library, [photoId]).find(
        (photo) =>
          isAsRecorded(library, photo, stateOf(photo.file)) &&
          listCarriers(photo.file, siblingFinder()(photo.file)).some(({ file }) => file === to),
      )?.id) === photoId;

  for (const move of sidecarMovesOf(library, decisionId)) {
    const { id, photoId, role, from, to } = move;
    try {
      if ([from, to].some(isProtected)) throw new Error(NEVER_WRITE_HERE);
      const sidecar = isItsOwn(move) && (await sidecarAt(to, role));
      if (!sidecar) throw new Error('It has been moved or removed since');
      // Noted first, so that after a crash it is never read as the neighbour's.
      if (!existsSync(from))
        library.write(null, () => putLeftSidecar(library, { ...sidecar, photoId, file: from }));
      await moveFile(to, from);
    } catch (error) {
      work.note(`${to} was not moved back: ${reasonOf(error)}.`);
    }
    library.write(null, () => {
      if (!existsSync(to)) removeLeftSidecar(library, to);
      removeSidecarMove(library, id);
    });
  }
}
