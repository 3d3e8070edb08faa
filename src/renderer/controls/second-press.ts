// A key that has just closed a dialog or moved a queue on, and is pressed again, was not meant for what shows now.

const SEEN_AFTER_MS = 700;

let last = { key: '', at: -Infinity };

export function restKey(key: string): void {
  last = { key, at: performance.now() };
}

export const isResting = (key: string): boolean =>
  key === last.key && performance.now() - last.at < SEEN_AFTER_MS;
