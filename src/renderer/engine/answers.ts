import { keepPreviousData, QueryClient, useQuery } from '@tanstack/react-query';
import type { JobView, RequestName } from '../../shared/contract.ts';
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

let refreshing: 'no' | 'yes' | 'again' = 'no';

/** One round at a time, or changes that come faster than the answers would swamp the engine. */
async function refreshAnswers(): Promise<void> {
  if (refreshing !== 'no') return void (refreshing = 'again');
  do {
    refreshing = 'yes';
    await Promise.race([
      queryClient.invalidateQueries({ predicate: ({ queryKey }) => queryKey[0] !== KEPT }),
      new Promise((resolve) => setTimeout(resolve, LONGEST_ROUND_MS)),
    ]);
  } while ((refreshing as string) === 'again');
  refreshing = 'no';
}

/** The answer to a request, asked again whenever the library changes. */
export const useAnswer = <Name extends RequestName>(...asking: Asking<Name>) =>
  useQuery(answerQuery<Name>(...asking));

/** The same, but the last answer stays on screen while one for a new payload is on its way. */
export const useSteadyAnswer = <Name extends RequestName>(...asking: Asking<Name>) =>
  useQuery({ ...answerQuery<Name>(...asking), placeholderData: keepPreviousData });

export function followLibrary(): void {
  bridge.listen((event) => {
    if (event.type === 'libraryChanged') void refreshAnswers();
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
      // A job may leave a result that is not in the library, such as an evaluation.
      if (running(event.jobs) < running(queryClient.getQueryData(queryKey)))
        void queryClient.invalidateQueries();
      queryClient.setQueryData(queryKey, event.jobs);
    }
  });
}
