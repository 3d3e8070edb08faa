import { useKeys } from './use-keys.ts';

/** A button that a key presses too, and that shows which. */
export function KeyButton({
  label,
  shortcut,
  onPress,
  isPrimary,
  inDialog,
}: {
  label: string;
  shortcut: string;
  onPress: () => void;
  isPrimary?: boolean;
  inDialog?: boolean;
}) {
  useKeys({ [shortcut]: onPress }, { inDialog });
  return (
    <button
      className={isPrimary ? 'button primary' : 'button'}
      aria-keyshortcuts={shortcut}
      onClick={onPress}
    >
      {label} <kbd aria-hidden>{shortcut.toUpperCase()}</kbd>
    </button>
  );
}
