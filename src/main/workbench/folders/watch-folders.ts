import { isAtOrInside, isInside } from '../../files/is-inside.ts';
import { isOffline } from '../../files/is-offline.ts';
import { logError } from '../../files/log.ts';
import { listCorpora } from '../../library/corpora.ts';
import type { Workbench } from '../workbench.ts';
import { isCorpusFile } from './read-source.ts';
import { realPathOf } from './roots.ts';

const LOOK_EVERY_MS = 1000;
/** A file that is being copied must come to rest first. */
const QUIET_MS = 1500;
/** Network shares send no events, and a folder may be too large to watch. */
const RESCAN_EVERY_MS = 900_000;

interface Watched {
  isOffline: boolean;
  dueAt: number;
  subscription?: Promise<{ unsubscribe: () => Promise<void> } | undefined>;
}

/**
 * Calls `rescan` for an imported folder soon after the start, whenever it changes, and when its drive comes or goes.
 * That returns false if it must be tried again. The result stops the watching.
 */
export function watchFolders(
  { library }: Workbench,
  rescan: (folder: string) => Promise<boolean>,
): () => Promise<void> {
  const watched = new Map<string, Watched>();
  const ownFolder = realPathOf(library.folder);
  let folders = [] as string[];
  let seenChange = -1;
  let isBusy = false;
  let isStopped = false;

  const unsubscribe = async ({ subscription }: Watched) =>
    (await subscription)?.unsubscribe().catch(() => {});

  function subscribe(folder: string): Watched {
    const state: Watched = { isOffline: isOffline(folder), dueAt: Date.now() + QUIET_MS };
    const real = realPathOf(folder);
    const changed = () => void (state.dueAt = Date.now() + QUIET_MS);
    const ignore = isInside(real, ownFolder) ? [ownFolder] : [];
    if (!state.isOffline && real !== ownFolder)
      state.subscription = import('@parcel/watcher')
        .then((watcher) => watcher.subscribe(real, changed, { ignore }))
        .catch(() => undefined);
    return state;
  }

  async function look(): Promise<void> {
    if (seenChange !== library.changeCount) {
      seenChange = library.changeCount;
      folders = listCorpora(library).flatMap(({ source, isImported }) =>
        source && isImported && !isCorpusFile(source) && !isAtOrInside(library.folder, source) ? source : [],
      );
    }
    for (const [folder, state] of watched) {
      if (folders.includes(folder) && state.isOffline === isOffline(folder)) continue;
      watched.delete(folder);
      await unsubscribe(state);
    }
    if (isStopped) return;
    for (const folder of folders) if (!watched.has(folder)) watched.set(folder, subscribe(folder));
    for (const [folder, state] of watched) {
      if (isStopped || state.dueAt > Date.now()) continue;
      state.dueAt = Date.now() + RESCAN_EVERY_MS;
      if (await rescan(folder)) continue;
      // Whatever went before this folder goes before the others too.
      state.dueAt = Date.now() + QUIET_MS;
      return;
    }
  }

  const timer = setInterval(() => {
    if (isBusy) return;
    isBusy = true;
    look()
      .catch((error: unknown) => logError('Watching folders', error))
      .finally(() => (isBusy = false));
  }, LOOK_EVERY_MS);
  return async () => {
    clearInterval(timer);
    isStopped = true;
    await Promise.all(watched.values().map(unsubscribe));
  };
}
