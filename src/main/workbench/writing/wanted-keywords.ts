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

export const isUnwritten = (library: Library, photoId: number, wanted: string[]): boolean =>
  needsWrite(library, photoId) || !isSameList(wanted, keywordsRead(library, photoId));
