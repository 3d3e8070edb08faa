import { useEffect } from 'react';

interface OnScreen {
  shown: number[];
  selected: number[];
}

let current: (() => OnScreen) | undefined;

/** The photos that the grid shows now, with all that its stacks hide. Undefined where there is no grid. */
export const photosOnScreen = (): OnScreen | undefined => current?.();

/** Lets the export dialog, which opens from anywhere, ask what the grid shows. */
export function useOfferForExport(ids: number[], stacks: Map<number, number[]>, selected: number[]): void {
  useEffect(() => {
    current = () => ({ shown: ids.flatMap((id) => stacks.get(id) ?? id), selected });
    return () => void (current = undefined);
  }, [ids, stacks, selected]);
}
