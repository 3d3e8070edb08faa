// Which of the files that a scan found show the pictures that the library knew, after any renames, swaps and edits.
import { basename, dirname, parse } from 'node:path';

/** What tells a picture's file from others, as the library last saw it or as it is now. */
export interface Fingerprint {
  file: string;
  /** The other half of its RAW and JPEG pair. */
  otherHalf?: string;
  hash: string;
  /** The same for files that differ in their metadata alone. */
  pixels: string;
  identity?: string;
  modifiedAt: number;
  date?: string;
  /** What its sidecars say, in any form that can be compared. */
  sidecars: string;
}

export interface Evidence<Recorded, Found> {
  /** Whether the two share the half of a pair, and that has not changed. */
  shareHalf: (recorded: Recorded, found: Found) => boolean;
  /** Whether one is the other after an edit. A picture that has also moved needs a closer fit. */
  isEdit: (recorded: Recorded, found: Found, hasMoved: boolean) => Promise<boolean>;
  /** Those that a file may be an edit of, under another name. */
  resembling: (found: Found) => Recorded[];
}

const pathsOf = ({ file, otherHalf }: Fingerprint) => (otherHalf ? [file, otherHalf] : [file]);

/** The strongest evidence goes first, and each picture is matched at most once. */
export async function matchPictures<Recorded extends Fingerprint, Found extends Fingerprint>(
  allRecorded: Recorded[],
  allFound: Found[],
  { shareHalf, isEdit, resembling }: Evidence<Recorded, Found>,
): Promise<Map<Found, Recorded>> {
  const matches = new Map<Found, Recorded>();
  const recorded = new Set(allRecorded);
  const found = new Set(allFound);
  const knownAt = Map.groupBy(
    allRecorded.flatMap((one) => pathsOf(one).map((path) => ({ path, one }))),
    ({ path }) => path,
  );
  const formerlyAt = (one: Found) =>
    pathsOf(one).flatMap((path) => knownAt.get(path)?.map((at) => at.one) ?? []);

  function match(one: Found, picture: Recorded): void {
    matches.set(one, picture);
    recorded.delete(picture);
    found.delete(one);
  }

  /** Matches those that have the same key. Unless it is the `last` resort, only where that singles one of each out. */
  function byKey(
    keyOf: (one: Fingerprint, isKnown: boolean) => string | undefined,
    { last = false } = {},
  ): void {
    const recordedBy = Map.groupBy(recorded, (one) => keyOf(one, true));
    for (const [key, same] of Map.groupBy(found, (one) => keyOf(one, false))) {
      const others = (key !== undefined && recordedBy.get(key)) || [];
      if (last || (same.length === 1 && others.length === 1))
        others.slice(0, same.length).forEach((picture, i) => match(same[i]!, picture));
    }
  }

  /** Bytes that are another picture's are no edit of this one. */
  async function byTest(
    candidatesOf: (one: Found) => Recorded[],
    test: (picture: Recorded, one: Found) => Promise<boolean> | boolean,
  ): Promise<void> {
    const owned = new Set(recorded.values().map(({ hash }) => hash));
    const passes = await Promise.all(
      [...found].flatMap((one) =>
        candidatesOf(one)
          .filter((picture) => recorded.has(picture) && (picture.hash === one.hash || !owned.has(one.hash)))
          .map(async (picture) => ((await test(picture, one)) ? [{ one, picture }] : [])),
      ),
    );
    for (const { one, picture } of passes.flat())
      if (found.has(one) && recorded.has(picture)) match(one, picture);
  }

  /** Copies of one picture are told apart by where their neighbours went, and then by whatever else differs. */
  function amongCopies(sameOf: (one: Fingerprint) => string): void {
    byKey(sameOf);
    const movedTo = new Map([...matches].map(([one, picture]) => [dirname(picture.file), dirname(one.file)]));
    const folderOf = (one: Fingerprint, isKnown: boolean) =>
      (isKnown && movedTo.get(dirname(one.file))) || dirname(one.file);
    byKey((one, isKnown) => `${sameOf(one)} ${folderOf(one, isKnown)} ${basename(one.file)}`);
    byKey((one) => `${sameOf(one)} ${one.modifiedAt}`);
    byKey((one) => `${sameOf(one)} ${one.sidecars}`);
    byKey((one, isKnown) => `${sameOf(one)} ${folderOf(one, isKnown)}`);
    byKey((one) => `${sameOf(one)} ${parse(one.file).name}`);
    byKey(sameOf, { last: true });
  }

  // A program that edits metadata may keep the old file under another name.
  await byTest(formerlyAt, (picture, one) => picture.pixels === one.pixels && picture.hash !== one.hash);
  byKey(({ hash, identity }) => identity && `${hash} ${identity}`);
  await byTest(formerlyAt, (picture, one) => picture.hash === one.hash || shareHalf(picture, one));
  // A copy that was put by before retouching does not take the record along.
  await byTest(formerlyAt, (picture, one) => picture.date === one.date && isEdit(picture, one, false));
  amongCopies(({ hash }) => hash);
  amongCopies(({ pixels }) => pixels);
  await byTest(formerlyAt, (picture, one) => picture.date !== one.date && isEdit(picture, one, false));
  await byTest(
    resembling,
    (picture, one) => (picture.date ?? one.date) === (one.date ?? picture.date) && isEdit(picture, one, true),
  );
  return matches;
}
