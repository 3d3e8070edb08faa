import { availableParallelism, totalmem } from 'node:os';
import { clamp } from '../maths/clamp.ts';

/** The window may have three sets of workers at once, and the rest of the machine needs memory too. */
const SHARE_OF_MEMORY = 0.3;

/** One for each core, as far as there is memory for workers of this size. */
export function workerCountFor(bytesEach: number): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return clamp(Math.floor((SHARE_OF_MEMORY * memory) / bytesEach), 1, availableParallelism());
}
