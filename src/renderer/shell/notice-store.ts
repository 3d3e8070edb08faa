import { useSyncExternalStore } from 'react';

export interface Notice {
  text: string;
  isProblem?: boolean;
  action?: { label: string; run: () => void };
}

const SHOWN_MS = 5000;

const listeners = new Set<() => void>();
let current: Notice | undefined;
let timer: number | undefined;

/** One at a time. A problem stays until it is dismissed or replaced. */
export function showNotice(notice: Notice | undefined): void {
  current = notice;
  clearTimeout(timer);
  if (notice && !notice.isProblem) timer = window.setTimeout(() => showNotice(undefined), SHOWN_MS);
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useNotice = (): Notice | undefined => useSyncExternalStore(subscribe, () => current);
