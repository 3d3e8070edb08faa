import { useRef, type ReactNode } from 'react';
import { leave, leaveOn } from './use-keys.ts';

interface SelectProps {
  label: string;
  value: string | number;
  onChoose: (value: string) => void;
  children: ReactNode;
}

/** It keeps the keys after a choice only if the keys made it, since each arrow is a choice. */
export function Select({ label, value, onChoose, children }: SelectProps) {
  const isByPointer = useRef(false);
  return (
    <select
      aria-label={label}
      title={label}
      value={value}
      onPointerDown={() => (isByPointer.current = true)}
      onKeyDown={(event) => {
        isByPointer.current = false;
        leaveOn(event, 'Escape');
      }}
      onChange={({ currentTarget }) => {
        onChoose(currentTarget.value);
        if (isByPointer.current) leave(currentTarget);
      }}
    >
      {children}
    </select>
  );
}

interface Props<Key extends string> {
  label: string;
  /** Each value with its name. */
  options: Record<Key, string>;
  value: Key;
  onChoose: (value: Key) => void;
}

export function Choice<Key extends string>({ label, options, value, onChoose }: Props<Key>) {
  return (
    <Select label={label} value={value} onChoose={(key) => onChoose(key as Key)}>
      {Object.entries<string>(options).map(([key, name]) => (
        <option key={key} value={key}>
          {name}
        </option>
      ))}
    </Select>
  );
}
