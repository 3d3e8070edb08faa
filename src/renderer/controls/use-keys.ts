import { useEffect, useEffectEvent, type KeyboardEvent as FieldKeyEvent } from 'react';
import { isResting, restKey } from './second-press.ts';

export const isTextField = (target: EventTarget | null): boolean =>
  target instanceof HTMLElement && target.matches('input:not([type=checkbox], [type=radio]), textarea');

const isTyping = (target: EventTarget | null) => isTextField(target) || target instanceof HTMLSelectElement;

/** Gives the keys back to the screen. A dialog's fields keep them. */
export function leave(field: HTMLElement): void {
  if (!field.closest('dialog')) field.blur();
}

export function leaveOn(event: FieldKeyEvent<HTMLElement>, ...keys: string[]): void {
  if (keys.includes(event.key) && !event.nativeEvent.isComposing) leave(event.currentTarget);
}

/** A shifted sign, such as "/" on many keyboards, is a key of its own. */
const nameOf = ({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent) =>
  `${ctrlKey || metaKey ? 'mod+' : ''}${shiftKey && /^[a-z]+$/i.test(key) ? 'shift+' : ''}${key.toLowerCase()}`;

/**
 * Handles keys such as "a", "shift+arrowleft" and "mod+z". They rest while a dialog is open, unless they are its own,
 * and while someone is typing, unless they work `anywhere`.
 */
export function useKeys(
  actions: Record<string, (() => void) | undefined>,
  { inDialog = false, anywhere = false } = {},
): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (
      event.altKey ||
      (!anywhere && isTyping(event.target)) ||
      inDialog !== Boolean(document.querySelector('dialog[open]'))
    )
      return;
    const name = nameOf(event);
    const action = actions[name];
    if (!action) return;
    event.preventDefault();
    if (!inDialog && isResting(name)) return;
    if (inDialog && /^[a-z]$/.test(name)) restKey(name);
    // A key that is held down may move, but must not make one decision after another.
    if (!event.repeat || /^(Arrow|Page)/.test(event.key)) action();
  });
  useEffect(() => {
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, []);
}
