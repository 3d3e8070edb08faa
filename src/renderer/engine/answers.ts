import { keepPreviousData, QueryClient, useQuery } from '@tanstack/react-query';
import type { RequestName } from '../../shared/contract/contract.ts';
import type { JobView } from '../../shared/jobs.ts';
import { showNotice } from '../shell/notice-store.ts';
import { ask, bridge, type Asking } from './requests.ts';

export const queryClient = new QueryClient({
  defaultOptions: { queries: { staleTime: Infinity, retry: false, networkMode: 'always', gcTime: 30_000 } },
});

export const answerQuery = <Name extends RequestName>(...asking: Asking<Name>) => ({
  queryKey: [asking[0], asking[1]],
  queryFn: () => ask<Name>(...asking),
});

const KEPT = 'kept';
const LONGEST_ROUND_MS = 1500;

/** For a slow answer, or a list that is being worked through. It is asked again only after an undo or a job. */
export const keptQuery = <Name extends RequestName>(...asking: Asking<Name>) => ({
  ...answerQuery<Name>(...asking),
  queryKey: [KEPT, asking[0], asking[1]],
  gcTime: 0,
});

export const refreshKept = (): void => void queryClient.invalidateQueries({ queryKey: [KEPT] });

const stale = new Set<unknown>();
let isRefreshing = false;

/** One round at a time, or changes that come faster than the answers would swamp the engine. */
async function askAgain(names: RequestName[]): Promise<void> {
  for (const name of names) stale.add(name);
  if (isRefreshing) return;
  isRefreshing = true;
  while (stale.size > 0) {
    const round = new Set(stale);
    stale.clear();
    await Promise.race([
      queryClient.invalidateQueries({ predicate: ({ queryKey }) => round.has(queryKey[0]) }),
      new Promise((resolve) => setTimeout(resolve, LONGEST_ROUND_MS)),
    ]);
  }
  isRefreshing = false;
}

/** The answer to a request, asked again whenever what it depends on changes. */
export const useAnswer = <Name extends RequestName>(...asking: Asking<Name>) =>
  useQuery(answerQuery<Name>(...asking));

/** The same, but the last answer stays on screen while one for a new payload is on its way. */
export const useSteadyAnswer = <Name extends RequestName>(...asking: Asking<Name>) =>
  useQuery({ ...answerQuery<Name>(...asking), placeholderData: keepPreviousData });

export function followLibrary(): void {
  bridge.listen((event) => {
    if (event.type === 'changed') void askAgain(event.stale);
    if (event.type === 'engineRestarted') void queryClient.invalidateQueries();
    if (event.type === 'undone') refreshKept();
    if (event.type === 'libraryOpened') {
      // Its Undo was for the other library.
      showNotice(undefined);
      void queryClient.resetQueries();
    }
    if (event.type === 'jobs') {
      const { queryKey } = answerQuery('jobs');
      const running = (jobs: JobView[] = []) =>
        jobs.filter(({ state, isUnasked }) => state === 'running' && !isUnasked).length;
      if (running(event.jobs) < running(queryClient.getQueryData(queryKey))) refreshKept();
      queryClient.setQueryData(queryKey, event.jobs);
    }
  });
}
