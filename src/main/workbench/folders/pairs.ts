// A RAW file and a JPEG of one name are one photo only if they show one picture: counters start again, and cameras share them.
import { basename, dirname, join } from 'node:path';
import pMap from 'p-map';
import type { Work } from '../../../shared/work.ts';
import { stampOf, stateOf } from '../../files/file-state.ts';
import { isRawName, type Siblings } from '../../files/siblings.ts';
import { isAsRecorded } from '../../library/file-identities.ts';
import { findPhoto } from '../../library/photos.ts';
import { hasStamp } from '../../metadata/carriers.ts';
import { readBlocks } from '../../metadata/read-metadata.ts';
import type { Workbench } from '../workbench.ts';
import { bareEntry, type Source } from './read-source.ts';
import { overlaps, SAME_PICTURE } from './same-picture.ts';

/** A camera whose clock was never set starts at midnight on New Year's Day. */
const UNSET_CLOCK = /-01-01T00:0/;

export function otherHalfOf(siblings: Siblings, file: string): string | undefined {
  const name = siblings.companionOf(basename(file));
  return name && join(dirname(file), name);
}

async function showOnePicture(workbench: Workbench, halves: [string, string], work: Work): Promise<boolean> {
  const [one, other] = await Promise.all(
    halves.map((file) =>
      readBlocks(workbench.exifTool, file).then(
        ({ exif }) => exif?.DateTimeOriginal,
        () => undefined,
      ),
    ),
  );
  // This spares nearly every pair a decode of its RAW file.
  if (one && one === other && !UNSET_CLOCK.test(one)) return true;
  return (await overlaps(workbench, halves, SAME_PICTURE.inPlace, work)) ?? (!one || !other);
}

/** Tells `siblings` if a file and its namesake are no pair. */
export async function partStrangers(
  workbench: Workbench,
  file: string,
  siblings: Siblings,
  work: Work,
): Promise<void> {
  const { library } = workbench;
  const otherHalf = otherHalfOf(siblings, file);
  if (!otherHalf) return;
  const [raw, developed] = isRawName(file) ? [file, otherHalf] : [otherHalf, file];
  const ofRaw = findPhoto(library, raw);
  const ofDeveloped = findPhoto(library, developed);
  const isKnownPair =
    ofDeveloped?.file === developed &&
    isAsRecorded(library, ofDeveloped, stateOf(developed)) &&
    hasStamp(ofDeveloped.carriersStamp, 'raw inside', stampOf(raw));
  const areTwoPhotos =
    ofDeveloped?.file === developed && ofRaw?.file === raw && isAsRecorded(library, ofRaw, stateOf(raw));
  if (areTwoPhotos || !(isKnownPair || (await showOnePicture(workbench, [raw, developed], work))))
    siblings.part(basename(file));
}

/** Parts a source's false pairs. A scan of a folder looks at a pair through its JPEG, so their RAW files are added. */
export async function settlePairs(workbench: Workbench, source: Source, work: Work): Promise<void> {
  const listed = new Set(source.entries.map(({ file }) => file));
  const pairs = [...listed].flatMap((file) => {
    const otherHalf = otherHalfOf(source.siblingsOf(file), file);
    return otherHalf && !(isRawName(file) && listed.has(otherHalf)) ? { file, otherHalf } : [];
  });
  let done = 0;
  async function settle({ file }: { file: string }): Promise<void> {
    await partStrangers(workbench, file, source.siblingsOf(file), work);
    work.report({ stage: 'Pairing RAW files', done: ++done, total: pairs.length });
  }
  await pMap(pairs, settle, { concurrency: 2 * workbench.vision.size, signal: work.signal });
  if (source.corpusSource !== source.folder) return;
  for (const { file, otherHalf } of pairs)
    if (!listed.has(otherHalf) && !otherHalfOf(source.siblingsOf(file), file))
      source.entries.push(bareEntry(otherHalf));
}
