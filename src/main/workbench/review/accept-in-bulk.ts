// Accepting each photo's own sure suggestions, as one decision.
import pMap from 'p-map';
import type { Decided } from '../../../shared/domain.ts';
import { plural } from '../../../shared/plural.ts';
import { breather, type Work } from '../../../shared/work.ts';
import { decide } from '../../library/decisions.ts';
import { keywordExists, keywordPath } from '../../library/keywords.ts';
import type { Library } from '../../library/library.ts';
import { IN_BULK, offerKeyword, stateOfKeyword } from '../../library/photo-keywords.ts';
import { getPhotos } from '../../library/photos.ts';
import { sureFrom } from '../../library/settings.ts';
import { rowsFrom } from '../../maths/rows.ts';
import { readySpace } from '../model/ready-space.ts';
import { prepareAnnotator } from '../suggesting/prepare-annotator.ts';
import { scorePhotos } from '../suggesting/score-photos.ts';
import { SLOTS, type Scored } from '../suggesting/suggestion-table.ts';
import { prepareWords } from '../words/prepare-words.ts';
import type { Workbench } from '../workbench.ts';

const SCORED_AT_ONCE = 64;

export interface SureRequest {
  photoIds: number[];
  /** By default, the probability that the library calls sure. */
  above?: number;
  /** By default, all. */
  keywordIds?: number[];
}

/** Worked out afresh, as `annotate` would give them. */
export async function sureSuggestions(
  workbench: Workbench,
  { photoIds, above = sureFrom(workbench.library), keywordIds }: SureRequest,
  work: Work,
): Promise<Scored[]> {
  const { library } = workbench;
  const space = await readySpace(workbench, work);
  await prepareWords(workbench, work);
  const annotator = await prepareAnnotator(
    workbench,
    { space, waitsFor: 'everything', many: { expected: photoIds.length } },
    work,
  );
  const breathe = breather(work.signal);
  const starts = rowsFrom(0, Math.ceil(photoIds.length / SCORED_AT_ONCE)).map((i) => i * SCORED_AT_ONCE);
  async function sureFromHere(done: number): Promise<Scored[]> {
    await breathe();
    work.report({ stage: 'Looking at photos', done, total: photoIds.length });
    const scored = await scorePhotos(library, annotator, photoIds.slice(done, done + SCORED_AT_ONCE), SLOTS);
    return [...scored].flatMap(([photoId, scores]) =>
      scores.flatMap(({ keywordId, confidence }) => {
        const isWanted = confidence >= above && (keywordIds?.includes(keywordId) ?? true);
        return isWanted && !stateOfKeyword(library, photoId, keywordId)
          ? { photoId, keywordId, confidence }
          : [];
      }),
    );
  }
  return (await pMap(starts, sureFromHere, { concurrency: workbench.threads.size + 1 })).flat();
}

/** The keyword with the most first. */
export const byKeyword = (library: Library, scored: Scored[]): [keyword: string, scored: Scored[]][] =>
  [...Map.groupBy(scored, ({ keywordId }) => keywordId)]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([id, some]) => [keywordPath(library, id), some]);

export function acceptanceInWords(library: Library, scored: Scored[]): string {
  const groups = byKeyword(library, scored);
  const photos = plural(new Set(scored.map(({ photoId }) => photoId)).size, 'photo');
  return groups.length === 1
    ? `“${groups[0]![0]}” on ${photos}`
    : `${plural(scored.length, 'suggestion')} on ${photos}`;
}

/** Whatever has been decided for a photo meanwhile stands. Those that a spot check found `wrong` are rejected. */
export function acceptInBulk(
  { library }: Workbench,
  scored: Scored[],
  wrong = new Set<Scored>(),
): Decided & { accepted: number } {
  let accepted: Scored[] = [];
  const decided = decide(library, 'tag', () => {
    const ids = [...new Set(scored.map(({ photoId }) => photoId))];
    const present = new Set(getPhotos(library, ids).map(({ id }) => id));
    const given = scored.filter(
      (one) =>
        present.has(one.photoId) &&
        keywordExists(library, one.keywordId) &&
        offerKeyword(library, {
          ...one,
          origin: 'suggestion',
          ...(wrong.has(one)
            ? { state: 'rejected', method: 'default' }
            : { state: 'accepted', method: IN_BULK }),
        }),
    );
    accepted = given.filter((one) => !wrong.has(one));
    const rejected = given.length - accepted.length;
    return `Accepted ${acceptanceInWords(library, accepted)} in bulk${rejected > 0 ? `, and rejected ${rejected}` : ''}`;
  });
  return { ...decided, accepted: accepted.length };
}
