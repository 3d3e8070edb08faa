import type { ComponentProps } from 'react';
import { typedKeywords } from '../../shared/keyword-path.ts';
import { leaveOn } from './use-keys.ts';

/** Enter hands over what was typed, parted at its semicolons, and empties the field for the next. */
export function AddField({ onAdd, ...rest }: { onAdd: (texts: string[]) => void } & ComponentProps<'input'>) {
  return (
    <input
      {...rest}
      onKeyDown={(event) => {
        const { key, currentTarget: field, nativeEvent } = event;
        leaveOn(event, 'Escape');
        const texts = typedKeywords(field.value);
        if (key !== 'Enter' || nativeEvent.isComposing || texts.length === 0) return;
        onAdd(texts);
        field.value = '';
      }}
    />
  );
}
