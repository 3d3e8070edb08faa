import { useRef } from 'react';
import { leaveOn, useKeys } from './use-keys.ts';

interface Props {
  label: string;
  hint?: string;
  placeholder?: string;
  value: string;
  onChange: (text: string) => void;
}

export function SearchField({ label, hint, placeholder = label, value, onChange }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const focus = () => field.current?.focus();
  useKeys({ '/': focus, 'mod+f': focus });
  return (
    <input
      ref={field}
      type="search"
      aria-label={label}
      placeholder={placeholder}
      title={hint}
      value={value}
      onChange={(event) => onChange(event.target.value)}
      onKeyDown={(event) => leaveOn(event, 'Enter', 'Escape', 'ArrowDown')}
    />
  );
}
