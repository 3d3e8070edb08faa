// What the annotator knows, in outline, so that the queue can tell which keywords it has learnt more about.
import { crc32 } from 'node:zlib';
import type { IndexView } from '../../annotation/knowledge.ts';
import type { Entry } from '../words/meanings.ts';
import { hasDrifted } from './calibration-cache.ts';

export interface Lessons {
  /** How many pictures the word model has seen. */
  seen: number;
  /** By id: a checksum of how it is named and marked, and how many pictures have it and were refused it. */
  keywords: Record<number, [naming: number, accepted: number, rejected: number]>;
}

export async function lessonsIn(
  { index, vocabulary, names, pause }: IndexView,
  entries: Entry[],
): Promise<Lessons> {
  const named = new Set(await names?.allowedAmong(names.ids, pause));
  const rejections = new Map<number, number>();
  for (const row of index.rowsWhere((one) => index.rejected.lengthAt(one) > 0))
    for (const id of index.rejected.at(row)) rejections.set(id, (rejections.get(id) ?? 0) + 1);
  const keywords: Lessons['keywords'] = {};
  for (const { id, path, kind, synonyms } of entries) {
    if (!vocabulary.maySuggest(id)) continue;
    const naming = crc32(JSON.stringify([path, kind, synonyms, named.has(id)]));
    keywords[id] = [naming, index.groups.countOf(id), rejections.get(id) ?? 0];
  }
  return { seen: names ? index.words.count : 0, keywords };
}

/** The keywords that are new or renamed, or whose examples or rejections have grown or shrunk by a good part. */
export const keywordsLearnt = (before: Lessons, now: Lessons): number[] =>
  Object.entries(now.keywords).flatMap(([id, [naming, accepted, rejected]]) => {
    const old = before.keywords[Number(id)];
    const isAsItWas = old?.[0] === naming && !hasDrifted(old[1], accepted) && !hasDrifted(old[2], rejected);
    return isAsItWas ? [] : Number(id);
  });
