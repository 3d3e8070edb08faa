import { without } from '../../../shared/lists.ts';
import type { HeldBack } from '../../../shared/writing.ts';
import { exportedSynonyms } from '../../library/exported-synonyms.ts';
import { keywordPath } from '../../library/keywords.ts';
import { listPhotoIds } from '../../library/search-photos.ts';
import type { Library } from '../../library/library.ts';
import { keywordsOfPhoto, proposedTaggings } from '../../library/photo-keywords.ts';
import { keywordsRead, needsWrite } from '../../library/photo-fields.ts';

export const isSameList = (a: string[], b: string[] = []): boolean =>
  a.length === b.length && without(a, b).length === 0;

/** The keywords that a photo's files should have. A proposed term is not handed out, and not taken from a file that has it. */
export function wantedKeywords(library: Library, photoId: number): string[] {
  const accepted = keywordsOfPhoto(library, photoId).filter(({ state }) => state === 'accepted');
  const read = new Set(accepted.some(({ isProposed }) => isProposed) ? keywordsRead(library, photoId) : []);
  return accepted.flatMap(({ keyword, isProposed }) => (!isProposed || read.has(keyword) ? keyword : []));
}

/** Synonyms that another program wrote beside a keyword are no reason to write. */
export function isUnwritten(library: Library, photoId: number, wanted: string[]): boolean {
  if (needsWrite(library, photoId)) return true;
  const read = keywordsRead(library, photoId) ?? [];
  if (isSameList(wanted, read)) return false;
  const synonyms = read.length > wanted.length ? exportedSynonyms(library, read) : [];
  return !isSameList([...wanted, ...synonyms], read);
}

/** The keywords of these photos that a write leaves out, since their terms are only proposed. */
export function heldBack(library: Library, photoIds?: number[]): HeldBack {
  const proposed = proposedTaggings(library);
  const asked = new Set(proposed.length > 0 ? (photoIds ?? listPhotoIds(library)) : []);
  const held = proposed
    .map(({ photoId, keywordId }) => ({ photoId, path: keywordPath(library, keywordId) }))
    .filter(({ photoId, path }) => asked.has(photoId) && !keywordsRead(library, photoId)?.includes(path));
  return {
    keywords: held.length,
    photos: new Set(held.map(({ photoId }) => photoId)).size,
    terms: [...new Set(held.map(({ path }) => path))],
  };
}
