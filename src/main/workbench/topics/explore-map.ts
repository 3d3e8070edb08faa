import { basename, dirname } from 'node:path';
import { daysOf } from '../../../shared/dates.ts';
import type { Facets, LikenessBy, Nothing, Spot } from '../../../shared/exploration.ts';
import type { Work } from '../../../shared/work.ts';
import { facetsOfRun, getRun, photosOfRun, runMadeAt } from '../../library/runs.ts';
import { keywordPath } from '../../library/keywords.ts';
import { currentSpace } from '../model/choose-space.ts';
import { runOnThread } from '../thread/run-on-thread.ts';
import type { Workbench } from '../workbench.ts';
import { remember } from './remember.ts';
import { materialOf } from './run-material.ts';

/** The map is kept until the run's photos change or it is made again, so that it holds still under the analyst's edits. */
export function likenessSpots(
  workbench: Workbench,
  { runId, by }: { runId: number; by: LikenessBy },
  work: Work,
): Promise<Spot[] | Nothing> {
  const { library } = workbench;
  const { corpusId, seed } = getRun(library, runId);
  const photos = photosOfRun(library, runId);
  const space = currentSpace(workbench);
  const dependsOn = [
    runMadeAt(library, runId),
    space.likeness,
    photos.map(({ id, contentId }) => [id, contentId]),
  ];
  return remember(workbench, `map ${runId} ${by}`, dependsOn, async () => {
    const { groups, texts, vectors } = library.read(() => materialOf(library, corpusId, photos, space));
    const placed = await runOnThread('likenessMap', { texts, vectors, by, seed }, work, [
      vectors.data.buffer as ArrayBuffer,
    ]);
    if (placed.length === 0)
      return {
        nothing:
          by === 'words'
            ? 'Too few of these photos have words in common for a map by words.'
            : 'There are too few photos for this map.',
      };
    return placed.flatMap(({ index, x, y, nearest }) =>
      groups[index]!.map(({ id }) => ({ id, x, y, nearest: nearest.map((other) => groups[other]![0]!.id) })),
    );
  });
}

export function photoFacets({ library }: Workbench, runId: number): Record<number, Facets> {
  const files = new Map(photosOfRun(library, runId).map(({ id, file }) => [id, file]));
  const rows = facetsOfRun(library, runId);
  const paths = new Map(
    [...new Set(rows.flatMap(({ keywordIds }) => keywordIds))].map((id) => [id, keywordPath(library, id)]),
  );
  return Object.fromEntries(
    rows.map(({ id, keywordIds, page, date }) => [
      id,
      {
        keywords: keywordIds.map((keywordId) => paths.get(keywordId)!),
        source: URL.parse(page ?? '')?.host || basename(dirname(files.get(id)!)),
        day: daysOf(date ?? '')?.[0],
      },
    ]),
  );
}
