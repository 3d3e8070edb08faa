import { useSyncExternalStore } from 'react';
import { createStore } from './store.ts';

export interface Notice {
  text: string;
  isProblem?: boolean;
  action?: { label: string; run: () => void };
}

const SHOWN_MS = 5000;

const store = createStore<Notice | undefined>(undefined);
let timer: number | undefined;

/** One at a time. A problem stays until it is dismissed or replaced. */
export function showNotice(notice: Notice | undefined): void {
  store.set(notice);
  clearTimeout(timer);
  if (notice && !notice.isProblem) timer = window.setTimeout(() => showNotice(undefined), SHOWN_MS);
}

/** For when the user has gone on to something else. */
export function dismissProblem(): void {
  if (store.get()?.isProblem) showNotice(undefined);
}

export const useNotice = (): Notice | undefined => useSyncExternalStore(store.subscribe, store.get);
