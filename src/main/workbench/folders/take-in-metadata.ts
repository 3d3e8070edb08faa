// The three-way merge of a photo's files with the library.
import { basename } from 'node:path';
import { without } from '../../../shared/lists.ts';
import type { OutsideChanges } from '../../../shared/outside-changes.ts';
import { stampOf } from '../../files/file-state.ts';
import { exportedSynonyms } from '../../library/exported-synonyms.ts';
import { fileWritesFor, type FileWrite } from '../../library/file-writes.ts';
import { addKeyword, findNamed, keywordPath } from '../../library/keywords.ts';
import type { Library } from '../../library/library.ts';
import { putPairHalf } from '../../library/pair-halves.ts';
import { keywordsOfPhoto, setKeyword } from '../../library/photo-keywords.ts';
import type { StoredPhoto } from '../../library/photos.ts';
import { carriedBy, keywordsRead, markUnread, saveFields } from '../../library/photo-fields.ts';
import { insideRoleOf, isSidecar, type Carrier } from '../../metadata/carriers.ts';
import { saidBefore } from '../../metadata/fields-for-keywords.ts';
import { KEYWORD_FIELDS, keywordsIn, mentions } from '../../metadata/keywords-in-fields.ts';
import { outsideEdits, type Carried } from '../../metadata/outside-edits.ts';
import { startOfOverwrite } from '../../metadata/overwritten.ts';
import type { OwnMetadata } from './left-sidecars.ts';
import { takeInPeople } from './take-in-people.ts';

/** `hasNewPixels` if its picture was edited since the last reading. */
type Target = Pick<StoredPhoto, 'id' | 'file' | 'contentId'> & { hasNewPixels?: boolean };

/** For each file that was overwritten, by its role: the fields that the other program started from. */
function overwrittenIn(library: Library, photo: Target, known: Carried, { carriers }: OwnMetadata): Carried {
  const allWrites = fileWritesFor(library, photo.id);
  const starts = carriers.flatMap((carrier) => {
    const { role, metadata } = carrier;
    const original =
      allWrites.findLast((write) => write.role === insideRoleOf(role))?.before ?? known[insideRoleOf(role)];
    const writes = allWrites
      .filter((write) => write.role === role)
      .map((write) => ({ before: saidBefore(write, original), after: write.after }));
    const hasNewPixels = Boolean(photo.hasNewPixels) && carrier.file === photo.file;
    const start = metadata && startOfOverwrite(known[role] ?? {}, metadata, { writes, hasNewPixels });
    return start ? [[role, start] as const] : [];
  });
  return Object.fromEntries(starts);
}

/** What other programs did to a photo's files, and so what the library must add and remove, by the keywords' present paths. */
export function outsideChanges(library: Library, photo: Target, inFiles: OwnMetadata): OutsideChanges {
  const { carried, carriers } = inFiles;
  const known = { ...carriedBy(library, photo.id), ...inFiles.inherited };
  const starts = overwrittenIn(library, photo, known, inFiles);
  const base = { ...known, ...starts };
  const overwritten = carriers.flatMap(({ role, file }) => (role in starts ? file : []));
  const { added, removed } = outsideEdits(base, carried);
  if (added.length + removed.length === 0) return { added, removed, overwritten };

  const pathNow = (path: string) => {
    const id = findNamed(library, path, photo.contentId);
    return id === undefined ? path : keywordPath(library, id);
  };
  const decided = new Map(keywordsOfPhoto(library, photo.id).map(({ keyword, state }) => [keyword, state]));
  const kept = without(keywordsIn(Object.values({ ...base, ...carried })), removed).map(pathNow);
  // What a file had all along does not overrule a person. Nor do categories alone, which few programs keep in step.
  const isFirstReading = keywordsRead(library, photo.id) === undefined;
  const overrules = (path: string) =>
    !isFirstReading &&
    Object.values(carried).some((fields) =>
      KEYWORD_FIELDS.some((name) => name !== 'categories' && mentions(fields, name, path)),
    );
  const isNews = (path: string) =>
    overrules(path) ? decided.get(pathNow(path)) !== 'accepted' : !decided.has(pathNow(path));
  const synonyms = exportedSynonyms(library, kept);
  return {
    added: without([...new Set(added.filter(isNews).map(pathNow))], synonyms),
    removed: without([...new Set(removed.map(pathNow))], kept).filter(
      (path) => decided.get(path) === 'accepted',
    ),
    overwritten,
  };
}

/** Other programs read a sidecar in place of its picture, so one that we have written must have all of these keywords. */
export function isOutOfStep(carrier: Carrier, keywords: string[], writes: FileWrite[]): boolean {
  const { role, metadata, isOutdated, isTooOpen } = carrier;
  if (!isSidecar(carrier) || !metadata) return false;
  const { fields, copied } = metadata;
  const has = (keyword: string) =>
    (mentions(fields, 'subject', keyword) || mentions(fields, 'hierarchy', keyword)) &&
    (!fields.tagsList || mentions(fields, 'tagsList', keyword));
  const isOurs = copied !== undefined || writes.some((write) => write.role === role);
  return Boolean(isOutdated || isTooOpen) || (isOurs && !keywords.every(has));
}

/** Follows what other programs did, and returns that. A reading that a later write has overtaken is left out. */
export function takeInMetadata(library: Library, photo: Target, inFiles: OwnMetadata): OutsideChanges {
  const { id, file } = photo;
  if (inFiles.carriers.some((carrier) => stampOf(carrier.file) !== carrier.stamp)) {
    markUnread(library, id);
    return { added: [], removed: [], overwritten: [] };
  }
  const changes = outsideChanges(library, photo, inFiles);
  for (const [paths, state] of [
    [changes.added, 'accepted'],
    [changes.removed, 'rejected'],
  ] as const) {
    for (const path of paths)
      setKeyword(library, { photoId: id, keywordId: addKeyword(library, path), state, origin: 'file' });
  }
  changes.added = [...changes.added, ...takeInPeople(library, photo, inFiles.carriers)];
  const keywords = keywordsIn(Object.values(inFiles.carried));
  const companion = inFiles.carriers.find(({ picture }) => picture !== file)?.picture;
  const writes = fileWritesFor(library, id);
  inFiles.record();
  for (const carrier of companion ? inFiles.carriers : [])
    if (!isSidecar(carrier)) putPairHalf(library, { ...carrier, photoId: id });
  saveFields(library, id, {
    carried: { ...carriedBy(library, id), ...inFiles.carried },
    keywords,
    stamp: inFiles.stamp,
    companion: companion ? basename(companion) : null,
    needsWrite:
      inFiles.elsewhere.length + inFiles.foreign.length > 0 ||
      inFiles.carriers.some((carrier) => isOutOfStep(carrier, keywords, writes)),
  });
  return changes;
}
