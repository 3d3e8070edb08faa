import { useEffect, useState } from 'react';
import type { ViewState } from '../../../shared/exploration.ts';
import { bridge } from '../../engine/requests.ts';

let left: { runId: number; latestId: number; state: ViewState } | undefined;
bridge.listen(({ type }) => {
  if (type === 'libraryOpened') left = undefined;
});

/** The run that was last explored, unless another has been discovered since. */
export const runLeft = (latestId?: number): number | undefined =>
  left?.latestId === latestId ? left?.runId : undefined;

export type ChangeView = (changes: ViewState) => void;

/** What the analyst has chosen. It is still there after a visit to another screen. */
export function useViewState(runId: number, latestId: number): [ViewState, ChangeView] {
  const [state, setState] = useState(left?.runId === runId ? left.state : {});
  useEffect(() => {
    left = { runId, latestId, state };
  }, [runId, latestId, state]);
  return [state, (changes) => setState((earlier) => ({ ...earlier, ...changes }))];
}
