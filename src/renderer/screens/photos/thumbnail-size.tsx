import { useSyncExternalStore } from 'react';
import { useKeys } from '../../controls/use-keys.ts';
import { createStore } from '../../shell/store.ts';

/** The narrowest that a cell of the grid may be. */
const WIDTHS = [90, 110, 145, 200, 290, 420];
const USUAL = 2;
const KEY = 'thumbnail size';

const store = createStore(Number(localStorage.getItem(KEY) ?? USUAL));

function setStep(step: number): void {
  if (!(step in WIDTHS)) return;
  store.set(step);
  localStorage.setItem(KEY, String(step));
}

export const useCellWidth = (): number =>
  WIDTHS[useSyncExternalStore(store.subscribe, store.get)] ?? WIDTHS[USUAL]!;

export function ThumbnailSize() {
  const step = WIDTHS.indexOf(useCellWidth());
  useKeys({ '-': () => setStep(step - 1), '+': () => setStep(step + 1), '=': () => setStep(step + 1) });
  return (
    <input
      type="range"
      className="thumbnail-size"
      aria-label="Thumbnail size"
      title="Thumbnail size (− and +)"
      min={0}
      max={WIDTHS.length - 1}
      value={step}
      onChange={({ target }) => setStep(target.valueAsNumber)}
      onPointerUp={({ currentTarget }) => currentTarget.blur()}
    />
  );
}
