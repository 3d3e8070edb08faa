export interface Progress {
  stage: string;
  done?: number;
  total?: number;
}

/** What long work is given: a way to be cancelled, to say how far it is, and to say what the user should know. */
export interface Work {
  signal: AbortSignal;
  report: (progress: Progress) => void;
  note: (text: string) => void;
}

/** Returns a function that puts each report's time left in words, once there is enough to go by. */
export function timeLeftEstimator(now = Date.now): (progress: Progress) => string | undefined {
  let start = { stage: '', done: 0, at: 0 };
  return ({ stage, done = 0, total }) => {
    if (stage !== start.stage) start = { stage, done, at: now() };
    const elapsed = (now() - start.at) / 1000;
    if (!total || done <= start.done || elapsed < 1) return undefined;
    const seconds = Math.ceil((elapsed * (total - done)) / (done - start.done));
    return seconds < 90 ? `${seconds} s left` : `${Math.round(seconds / 60)} min left`;
  };
}

/** For work that nobody watches or cancels. */
export const unattended = (): Work => ({
  signal: new AbortController().signal,
  report: () => {},
  note: () => {},
});

const LONGEST_BREATH_MS = 15;

/** For a long loop that never waits: awaited on each turn, it lets requests and a cancellation through. */
export function breather(signal?: AbortSignal): () => Promise<void> | void {
  let lastAt = performance.now();
  return () => {
    signal?.throwIfAborted();
    if (performance.now() - lastAt < LONGEST_BREATH_MS) return undefined;
    return new Promise(setImmediate).then(() => void (lastAt = performance.now()));
  };
}
