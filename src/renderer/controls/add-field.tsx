import type { ComponentProps } from 'react';
import { leaveOn } from './use-keys.ts';

/** Enter hands over what was typed, and empties the field for the next. */
export function AddField({ onAdd, ...rest }: { onAdd: (text: string) => void } & ComponentProps<'input'>) {
  return (
    <input
      {...rest}
      onKeyDown={(event) => {
        const { key, currentTarget: field, nativeEvent } = event;
        leaveOn(event, 'Escape');
        if (key !== 'Enter' || nativeEvent.isComposing || !field.value.trim()) return;
        onAdd(field.value);
        field.value = '';
      }}
    />
  );
}
