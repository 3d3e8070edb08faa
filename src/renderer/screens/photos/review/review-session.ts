// The list that a review works through, with its cursor and its answers. It outlives a visit to another screen.
import { useEffect, useMemo, useSyncExternalStore } from 'react';
import type { Scope } from '../../../../shared/queue.ts';
import type { Proposals } from '../../../../shared/review.ts';
import type { Answering } from '../../../engine/answer-marks.ts';
import { ask, bridge } from '../../../engine/requests.ts';
import { createStore } from '../../../shell/store.ts';

const FIRST_DEPTH = { candidates: 120, doubts: 240 };
const MOST_DEPTH = 20_000;

/** Without a keyword, it is of the keywords that look wrong. */
export interface ReviewOf extends Scope {
  keyword?: string;
  /** Only what waits in the queue. */
  isQueued?: boolean;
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

const isSameReview = (a: ReviewOf | undefined, b: ReviewOf) =>
  a !== undefined &&
  (['keyword', 'corpusId', 'folder', 'isQueued'] as const).every((name) => a[name] === b[name]);

export const keywordUnderReview = (): string | undefined => sessions.candidates.get()?.keyword;

function look(review: ReviewOf, depth: number): void {
  const { keyword, isQueued, ...scope } = review;
  const store = sessions[kindOf(review)];
  const session = { ...review, depth, cursor: 0, answerings: [] };
  const settle = (result: Partial<ReviewSession>) =>
    store.get() === session && store.set({ ...session, ...result });
  store.set(session);
  (keyword === undefined
    ? ask('doubts', { ...scope, depth })
    : isQueued
      ? ask('queuedFor', { ...scope, keyword })
      : ask('candidates', { ...scope, keyword, depth })
  ).then(
    (found) => settle({ found }),
    (error: Error) => settle({ error }),
  );
}

export function useReviewSession({ keyword, corpusId, folder, isQueued }: ReviewOf) {
  const review = useMemo(
    () => ({ keyword, corpusId, folder, isQueued }),
    [keyword, corpusId, folder, isQueued],
  );
  const kind = kindOf({ keyword });
  const store = sessions[kind];
  const stored = useSyncExternalStore(store.subscribe, store.get);
  useEffect(() => {
    const last = store.get();
    const isBegun = last && isSameReview(last, review) && last.cursor + last.answerings.length > 0;
    if (!isBegun) look(review, FIRST_DEPTH[kind]);
  }, [store, kind, review]);

  const session = isSameReview(stored, review) ? stored : undefined;
  const depth = session?.depth ?? FIRST_DEPTH[kind];
  return {
    session,
    change: (changes: (now: ReviewSession) => Partial<ReviewSession>): void => {
      const now = store.get();
      if (now && now.found === session?.found) store.set({ ...now, ...changes(now) });
    },
    lookAgain: () => look(review, depth),
    lookFurther: () => look(review, Math.min(4 * depth, MOST_DEPTH)),
  };
}

/** The queue's list of a keyword is not gone back to, since answers elsewhere may have overtaken it. */
export function forgetQueuedReview(): void {
  if (sessions.candidates.get()?.isQueued) sessions.candidates.set(undefined);
}
