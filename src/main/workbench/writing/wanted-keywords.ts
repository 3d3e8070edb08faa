import { exportedSynonyms } from '../../library/exported-synonyms.ts';
import type { Library } from '../../library/library.ts';
import { keywordsOfPhoto } from '../../library/photo-keywords.ts';
import { keywordsRead, needsWrite } from '../../library/photo-fields.ts';

export const isSameList = (a: string[], b: string[] = []): boolean =>
  a.length === b.length && a.every((item) => b.includes(item));

/** The keywords that a photo's files should have. A candidate is not handed out, and not taken from a file that has it. */
export const wantedKeywords = (library: Library, photoId: number): string[] =>
  keywordsOfPhoto(library, photoId).flatMap(({ keyword, state, isCandidate }) =>
    state === 'accepted' && (!isCandidate || keywordsRead(library, photoId)?.includes(keyword))
      ? keyword
      : [],
  );

/** Synonyms that another program wrote beside a keyword are no reason to write. */
export function isUnwritten(library: Library, photoId: number, wanted: string[]): boolean {
  if (needsWrite(library, photoId)) return true;
  const read = keywordsRead(library, photoId) ?? [];
  if (isSameList(wanted, read)) return false;
  const synonyms = read.length > wanted.length ? exportedSynonyms(library, read) : [];
  return !isSameList([...wanted, ...synonyms], read);
}
