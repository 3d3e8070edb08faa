// The three-way merge of a photo's files with the library.
import { basename } from 'node:path';
import { stampOf } from '../../files/file-state.ts';
import { addKeyword, findNamed, keywordPath } from '../../library/keywords.ts';
import type { Library } from '../../library/library.ts';
import { keywordsOfPhoto, setKeyword } from '../../library/photo-keywords.ts';
import type { StoredPhoto } from '../../library/photos.ts';
import { carriedBy, keywordsRead, markUnread, saveReading } from '../../library/readings.ts';
import type { Reading } from '../../metadata/carriers.ts';
import { keywordsIn } from '../../metadata/keywords-in-fields.ts';
import { outsideEdits } from '../../metadata/outside-edits.ts';

/** What the library must add and remove to follow its files, by the keywords' present paths. */
export function editsToFollow(
  library: Library,
  photoId: number,
  { carried }: Reading,
): { add: string[]; remove: string[] } {
  const base = carriedBy(library, photoId);
  const { added, removed } = outsideEdits(base, carried);
  if (added.length + removed.length === 0) return { add: [], remove: [] };
  const pathNow = (path: string) => {
    const id = findNamed(library, path);
    return id === undefined ? path : keywordPath(library, id);
  };
  const decided = new Map(keywordsOfPhoto(library, photoId).map(({ keyword, state }) => [keyword, state]));
  const kept = keywordsIn(Object.values({ ...base, ...carried }))
    .filter((path) => !removed.includes(path))
    .map(pathNow);
  // What a file had all along does not overrule a person.
  const isFirstReading = keywordsRead(library, photoId) === undefined;
  return {
    add: [...new Set(added.map(pathNow))].filter((path) =>
      isFirstReading ? !decided.has(path) : decided.get(path) !== 'accepted',
    ),
    remove: [...new Set(removed.map(pathNow))].filter(
      (path) => decided.get(path) === 'accepted' && !kept.includes(path),
    ),
  };
}

/** Returns how many keywords it added and removed. A reading that a later write has overtaken is left out. */
export function takeInReading(
  library: Library,
  { id, file }: Pick<StoredPhoto, 'id' | 'file'>,
  reading: Reading,
): { added: number; removed: number } {
  const isCurrent = reading.carriers.every((carrier) => stampOf(carrier.file) === carrier.stamp);
  const companion = reading.carriers.find(({ picture }) => picture !== file)?.picture;
  if (!isCurrent) {
    markUnread(library, id);
    return { added: 0, removed: 0 };
  }
  const { add, remove } = editsToFollow(library, id, reading);
  for (const [paths, state] of [
    [add, 'accepted'],
    [remove, 'rejected'],
  ] as const) {
    for (const path of paths)
      setKeyword(library, { photoId: id, keywordId: addKeyword(library, path), state, origin: 'file' });
  }
  saveReading(library, id, {
    carried: { ...carriedBy(library, id), ...reading.carried },
    keywords: keywordsIn(Object.values(reading.carried)),
    stamp: reading.stamp,
    companion: companion ? basename(companion) : null,
  });
  return { added: add.length, removed: remove.length };
}
