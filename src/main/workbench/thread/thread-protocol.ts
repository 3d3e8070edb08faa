// What passes between the engine and its thread for long sums.
import type { Progress } from '../../../shared/work.ts';

export interface ThreadData {
  name: string;
  input: unknown;
  /** The thread stops itself, because ending it inside native code can take the whole process down. */
  cancelled: Int32Array;
}

export type ThreadMessage = { progress: Progress } | { result: unknown };
