import type { Skipped } from '../../../shared/domain.ts';
import type { Check, Watch } from '../../../shared/sources.ts';
import type { Work } from '../../../shared/work.ts';
import { awaitsDiscovery, forgetTries } from '../../library/collected.ts';
import { keepRenewing } from '../../library/leases.ts';
import type { Library } from '../../library/library.ts';
import { getWatch, leaseWatch, listWatches, recordCheck, releaseWatch } from '../../library/watches.ts';
import type { Space } from '../../spaces/space.ts';
import { noDecision, type Ledger } from '../leased-job.ts';
import { readySpace } from '../model/ready-space.ts';
import { discoverInCorpus } from '../topics/discover-topics.ts';
import type { Workbench } from '../workbench.ts';
import { clearUnused, removeOrphans } from './clear-unused.ts';
import { readWebSource } from './read-web-source.ts';

const HOUR_MS = 3_600_000;
/** Checks in quick succession meet the same outage, so they count as one try. An hourly schedule is not exact. */
const BETWEEN_TRIES_MS = 0.9 * HOUR_MS;
const MOST_SKIPPED_KEPT = 200;

export type Choice = (watch: Watch) => boolean;

export const isActive: Choice = ({ isPaused }) => !isPaused;

/** One that failed is tried again within the hour. */
export const isDue: Choice = ({ isPaused, check, everyHours }) =>
  !isPaused && (!check || Date.now() >= check.at + HOUR_MS * (check.problem ? 1 : everyHours));

/** Not one that another process is checking, nor one whose server has asked for a pause. */
export const watchesToCheck = ({ library }: Workbench, isChosen: Choice): Watch[] =>
  listWatches(library).filter(
    (watch) => isChosen(watch) && !watch.isChecking && (watch.check?.notBefore ?? 0) <= Date.now(),
  );

class Unwatched extends Error {}

/** A check that is under way must not bring back the corpus of a watch that has just been undone. */
const whileWatched = (library: Library, { id }: Watch): Ledger => ({
  commit: (changes) =>
    noDecision(library).commit(() => {
      if (!listWatches(library).some((watch) => watch.id === id)) throw new Unwatched();
      return changes();
    }),
});

function passOverIfUnwatched(error: unknown): undefined {
  if (!(error instanceof Unwatched)) throw error;
}

async function checkWatch(
  workbench: Workbench,
  watch: Watch,
  space: Space,
  isRetry: boolean,
  work: Work,
): Promise<Check> {
  const { library } = workbench;
  const ledger = whileWatched(library, watch);
  if (isRetry) ledger.commit(() => forgetTries(library, watch.corpusId, watch.target));
  const { givenUp: earlier = [], triedAt = 0 } = (!isRetry && watch.check) || {};
  const isTry = Date.now() - triedAt >= BETWEEN_TRIES_MS;
  const givenUp: Skipped[] = [];
  const onGivenUp = ({ file, reason }: Skipped) =>
    givenUp.push({ file, reason: `${reason} It is given up until you retry.` });
  const { kept, skipped, problem, waitMs } = await readWebSource(
    workbench,
    watch,
    {
      corpus: { name: watch.corpus, id: watch.corpusId },
      ledger,
      space,
      byWatch: true,
      onGivenUp: isTry ? onGivenUp : undefined,
    },
    work,
  );
  return {
    at: Date.now(),
    added: new Set(kept.map(({ photoId }) => photoId)).size,
    problem,
    skipped: [...skipped, ...earlier].slice(0, MOST_SKIPPED_KEPT),
    notBefore: Date.now() + waitMs,
    givenUp: [...givenUp, ...earlier].slice(0, MOST_SKIPPED_KEPT),
    triedAt: isTry ? Date.now() : triedAt,
  };
}

/**
 * Fetches what is new, keeps to the budget, and proposes topics. It approves nothing, and is no decision. A retry
 * also asks for what was given up.
 */
export async function checkWatches(
  workbench: Workbench,
  isChosen: Choice,
  work: Work,
  { isRetry = false } = {},
): Promise<(Watch & { check: Check })[]> {
  const { library } = workbench;
  const ledger = noDecision(library);
  const chosen = ledger.commit(() => {
    const free = watchesToCheck(workbench, isChosen);
    for (const { id } of free) leaseWatch(library, id);
    return free;
  });
  if (chosen.length === 0) return [];
  const heartbeat = keepRenewing(() => chosen.forEach(({ id }) => leaseWatch(library, id)));
  try {
    const space = await readySpace(workbench, work);
    const checked = [];
    for (const watch of chosen) {
      const check = await checkWatch(workbench, watch, space, isRetry, work).catch(passOverIfUnwatched);
      if (!check) continue;
      ledger.commit(() => recordCheck(library, watch.id, check));
      checked.push({ ...watch, check });
    }
    await clearUnused(workbench);
    await removeOrphans(library);
    for (const watch of new Map(chosen.map((one) => [one.corpusId, one])).values()) {
      const options = { corpusId: watch.corpusId, space, ledger: whileWatched(library, watch) };
      if (awaitsDiscovery(library, watch.corpusId))
        await discoverInCorpus(workbench, options, work).catch(passOverIfUnwatched);
    }
    return checked;
  } finally {
    clearInterval(heartbeat);
    ledger.commit(() => chosen.forEach(({ id }) => releaseWatch(library, id)));
  }
}

export function retryWatch(workbench: Workbench, id: number, work: Work): ReturnType<typeof checkWatches> {
  const wanted = getWatch(workbench.library, id);
  return checkWatches(workbench, (watch) => watch.id === wanted.id, work, { isRetry: true });
}
