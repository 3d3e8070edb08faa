import { useEffect, useEffectEvent } from 'react';

const isTyping = (target: EventTarget | null) =>
  target instanceof HTMLElement && target.matches('input:not([type=checkbox]), textarea, select');

/** Handles keys such as "a", "arrowleft" and "mod+z", unless someone is typing or a dialog is open. */
export function useKeys(actions: Record<string, (() => void) | undefined>): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.altKey || event.shiftKey || isTyping(event.target) || document.querySelector('dialog[open]'))
      return;
    const action = actions[`${event.ctrlKey || event.metaKey ? 'mod+' : ''}${event.key.toLowerCase()}`];
    if (!action) return;
    event.preventDefault();
    // A key that is held down may move, but must not make one decision after another.
    if (!event.repeat || event.key.startsWith('Arrow')) action();
  });
  useEffect(() => {
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, []);
}
