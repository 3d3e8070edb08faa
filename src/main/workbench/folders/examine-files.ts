import { statSync } from 'node:fs';
import { pMapIterable } from 'p-map';
import { reasonOf } from '../../../shared/user-error.ts';
import type { Work } from '../../../shared/work.ts';
import type { Descriptor } from '../../descriptors/descriptor.ts';
import { isSameState, stateIn, type LiveState } from '../../files/file-state.ts';
import type { Siblings } from '../../files/siblings.ts';
import { readCarriers, type PhotoMetadata } from '../../metadata/carriers.ts';
import { hashFile } from '../../files/hash-file.ts';
import { findContent, hasVector } from '../../library/contents.ts';
import { isAsRecorded } from '../../library/file-identities.ts';
import { findPhoto } from '../../library/photos.ts';
import type { Description } from '../../vision/vision-pool.ts';
import { UnreadablePicture } from '../../vision/worker/protocol.ts';
import type { Workbench } from '../workbench.ts';

/** A readable picture. The description has whichever descriptors the library lacks. */
export type Examined = LiveState & {
  hash: string;
  contentId?: number;
  description?: Description;
  inFiles?: PhotoMetadata;
};

const MOST_BYTES = 8e9;
/** Files in flight for each worker: enough that one slow picture does not leave the others idle. */
const LOOK_AHEAD = 8;

function unreadable(error: unknown): never {
  throw new UnreadablePicture(reasonOf(error));
}

function checkedState(file: string): LiveState {
  try {
    const stats = statSync(file);
    if (!stats.isFile()) throw new Error('It is not an ordinary file');
    if (stats.size === 0) throw new Error('The file is empty');
    if (stats.size > MOST_BYTES) throw new Error(`It is larger than ${MOST_BYTES / 1e9} GB`);
    return stateIn(stats);
  } catch (error) {
    return unreadable(error);
  }
}

/**
 * Examines files on all cores and yields them in their given order. It does the least that it can: an unchanged
 * file is not read, and known content is not decoded. It changes nothing in the library.
 */
export function examineFiles<Entry extends { file: string }>(
  workbench: Workbench,
  entries: Iterable<Entry>,
  {
    descriptors,
    thumbnails,
    siblingsOf,
  }: {
    descriptors: Descriptor[];
    thumbnails?: boolean;
    /** With this, their metadata is read too. */ siblingsOf?: (entry: Entry) => Siblings | undefined;
  },
  work: Work,
): AsyncIterable<{ entry: Entry; picture: Examined } | { entry: Entry; reason: string }> {
  const { library, vision } = workbench;

  async function examine(file: string): Promise<Examined> {
    const state = checkedState(file);
    const known = findPhoto(library, file);
    const hash =
      known?.file === file && isAsRecorded(library, known, state)
        ? known.hash
        : await hashFile(file).catch(unreadable);
    const contentId = findContent(library, hash);
    const lacking = descriptors.filter(
      (descriptor) => contentId === undefined || !hasVector(library, contentId, descriptor),
    );
    if (lacking.length === 0) return { ...state, hash, contentId };

    const thumbnailFile = thumbnails ? workbench.thumbnailFile(hash) : undefined;
    const description = await vision.describe(
      { file, kinds: lacking.map(({ kind }) => kind), thumbnailFile },
      work,
    );
    // The hash and the description must be of the same bytes.
    if (!isSameState(state, checkedState(file)))
      throw new UnreadablePicture('It changed while it was being read');
    return { ...state, hash, contentId, description };
  }

  return pMapIterable(
    entries,
    async (entry) => {
      work.signal.throwIfAborted();
      try {
        const picture = await examine(entry.file);
        const siblings = siblingsOf?.(entry);
        return {
          entry,
          picture: {
            ...picture,
            inFiles: siblings && (await readCarriers(workbench.exifTool, entry.file, siblings)),
          },
        };
      } catch (error) {
        work.signal.throwIfAborted();
        if (error instanceof UnreadablePicture) return { entry, reason: error.message };
        throw error;
      }
    },
    { concurrency: vision.size * LOOK_AHEAD },
  );
}
