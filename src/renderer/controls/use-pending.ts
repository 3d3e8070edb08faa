import { useState } from 'react';

/** Items that have been answered, until the engine's answer shows it. So a second key press goes to the next one. */
export function usePending(): [
  isPending: (key: string) => boolean,
  during: (keys: string[], work: Promise<unknown>) => void,
] {
  const [pending, setPending] = useState<string[]>([]);
  return [
    (key) => pending.includes(key),
    (keys, work) => {
      setPending((earlier) => [...earlier, ...keys]);
      void work.finally(() => setPending((earlier) => earlier.filter((key) => !keys.includes(key))));
    },
  ];
}
