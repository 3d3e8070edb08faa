import type { Step, Skipped } from './domain.ts';
import type { Progress } from './work.ts';

export type JobKind =
  'import' | 'write' | 'export' | 'collect' | 'discover' | 'evaluate' | 'backup' | 'model' | 'words' | Step;

export interface JobView {
  id: number;
  kind: JobKind;
  title: string;
  isUnasked: boolean;
  state: 'running' | 'done' | 'failed';
  progress?: Progress;
  timeLeft?: string;
  outcome?: string;
  notes: string[];
  skipped: Skipped[];
  /** What happened to single photos that a person should know of. */
  notices: Skipped[];
  /** The corpus that it brought new pictures to. */
  corpusId?: number;
}

/** The word model's work may last for hours, but changes no record, so nothing waits for it. */
export const isInTheWay = ({ kind, state }: JobView): boolean => state === 'running' && kind !== 'words';
