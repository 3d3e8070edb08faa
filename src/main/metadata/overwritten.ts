// A file that has lost keywords was either edited on purpose, or overwritten by a program that never saw them.
import { XMP_FIELDS, changedFields, withoutEmpty, type Fields, type Metadata } from './fields.ts';
import { keywordsIn } from './keywords-in-fields.ts';

const keywordsOf = (fields: Fields) => new Set(keywordsIn([fields]));
const hasXmpKeywords = (fields: Fields) => XMP_FIELDS.some((name) => fields[name]);
const only = (fields: Fields, names: string[]): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([name]) => names.includes(name)));

/** ExifTool drops the whole XMP block with its last keyword, so a block that held one keyword proves nothing by going. */
function wasStripped(known: Fields, now: Metadata, hasNewPixels: boolean): boolean {
  const isEmpty = keywordsOf(now.fields).size === 0;
  if (now.isBare || (hasNewPixels && isEmpty)) return true;
  return !now.hasXmp && keywordsOf(known).size > 1 && (isEmpty || hasXmpKeywords(known));
}

/** The newest state from before one of our writes that the file has gone back to, perhaps with keywords of its own. */
function earlierState(
  known: Fields,
  now: Metadata,
  writes: { before: Fields; after: Fields }[],
): Fields | undefined {
  // darktable writes its own fields from its database, and leaves the rest as it finds them.
  const present = keywordsOf(now.isDarktables ? only(now.fields, ['subject', 'hierarchy']) : now.fields);
  const had = keywordsOf(known);
  let ours = new Set<string>();
  for (const { before, after } of writes) {
    const earlier = keywordsOf(before);
    ours = ours.union(earlier.symmetricDifference(keywordsOf(after)));
    const changes = earlier.symmetricDifference(had).intersection(ours);
    const isUndone =
      changes.size > 0 && changes.values().every((one) => present.has(one) === earlier.has(one));
    // A program that never saw our write has not seen what others added after it either.
    const sawLater = !had.difference(earlier).difference(ours).isDisjointFrom(present);
    if (isUndone && (now.isDarktables || (earlier.isSubsetOf(present) && !sawLater))) return before;
  }
  return undefined;
}

/**
 * If a file was stripped, or went back to what it was before one of our `writes` (the newest first): the fields that
 * the other program started from. Only what it changed in those is an edit. Otherwise undefined.
 */
export function startOfOverwrite(
  known: Fields,
  now: Metadata,
  { writes, hasNewPixels }: { writes: { before: Fields; after: Fields }[]; hasNewPixels: boolean },
): Fields | undefined {
  const changed = changedFields(known, now.fields);
  if (changed.length === 0 || Object.keys(known).length === 0) return undefined;
  if (wasStripped(known, now, hasNewPixels)) return only(known, Object.keys(now.fields));
  const earlier = earlierState(known, now, writes);
  return (
    earlier && withoutEmpty({ ...known, ...Object.fromEntries(changed.map((name) => [name, earlier[name]])) })
  );
}
