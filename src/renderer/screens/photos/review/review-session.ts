// The list that a review works through, with its cursor and its answers. It outlives a visit to another screen.
import { useEffect, useSyncExternalStore } from 'react';
import type { Proposals } from '../../../../shared/review.ts';
import type { Answering } from '../../../engine/answer-marks.ts';
import { ask, bridge } from '../../../engine/requests.ts';
import { createStore } from '../../../shell/store.ts';

const FIRST_DEPTH = { candidates: 120, doubts: 240 };
const MOST_DEPTH = 20_000;

/** Without a keyword, it is of the keywords that look wrong. */
export interface ReviewOf {
  keyword?: string;
  corpusId?: number;
}

export interface ReviewSession extends ReviewOf {
  depth: number;
  /** Neither is there while it is looking. */
  found?: Proposals;
  error?: Error;
  cursor: number;
  answerings: Answering[];
}

const sessions = {
  candidates: createStore<ReviewSession | undefined>(undefined),
  doubts: createStore<ReviewSession | undefined>(undefined),
};
bridge.listen(
  ({ type }) => type === 'libraryOpened' && Object.values(sessions).forEach(({ set }) => set(undefined)),
);

const kindOf = ({ keyword }: ReviewOf) => (keyword === undefined ? 'doubts' : 'candidates');

export const keywordUnderReview = (): string | undefined => sessions.candidates.get()?.keyword;

function look({ keyword, corpusId }: ReviewOf, depth: number): void {
  const store = sessions[kindOf({ keyword })];
  const session = { keyword, corpusId, depth, cursor: 0, answerings: [] };
  const settle = (result: Partial<ReviewSession>) =>
    store.get() === session && store.set({ ...session, ...result });
  store.set(session);
  (keyword === undefined
    ? ask('doubts', { corpusId, depth })
    : ask('candidates', { keyword, corpusId, depth })
  ).then(
    (found) => settle({ found }),
    (error: Error) => settle({ error }),
  );
}

export function useReviewSession({ keyword, corpusId }: ReviewOf) {
  const kind = kindOf({ keyword });
  const store = sessions[kind];
  const stored = useSyncExternalStore(store.subscribe, store.get);
  useEffect(() => {
    const last = store.get();
    const isBegun =
      last &&
      last.keyword === keyword &&
      last.corpusId === corpusId &&
      last.cursor + last.answerings.length > 0;
    if (!isBegun) look({ keyword, corpusId }, FIRST_DEPTH[kind]);
  }, [store, kind, keyword, corpusId]);

  const session = stored?.keyword === keyword && stored?.corpusId === corpusId ? stored : undefined;
  const depth = session?.depth ?? FIRST_DEPTH[kind];
  return {
    session,
    change: (changes: (now: ReviewSession) => Partial<ReviewSession>): void => {
      const now = store.get();
      if (now && now.found === session?.found) store.set({ ...now, ...changes(now) });
    },
    lookAgain: () => look({ keyword, corpusId }, depth),
    lookFurther: () => look({ keyword, corpusId }, Math.min(4 * depth, MOST_DEPTH)),
  };
}
